"""What a page may ask without changing anything."""

from typing import Annotated

from msgspec import Meta, Struct

from party.game.pencil import doubt_about, pencil_in
from party.game.phrase import MAX_BOXES, check_size, to_boxes
from party.game.refusal import Refusal
from party.locales import LANGUAGES, say
from party.room.album.chapters import hidden_from
from party.room.album.contents import is_on_show, kept_in
from party.room.album.keeping import as_shown, by_author, offered
from party.room.context import Actor, Context
from party.room.plan import checking
from party.room.plan.state import Plan, SentIn
from party.room.state import Language, Party
from party.room.themes.deck import some_of
from party.room.themes.index import index_of
from party.room.themes.offers import every_theme, on_offer
from party.room.themes.theme import CELEBRATION, OWN, Pack
from party.room.values import replace
from party.session import Session
from party.views import album as album_view
from party.views import plan as plan_view
from party.views.wire import Answer, Refused
from party.web.passes import Passes
from party.web.protocol import parse, refusal_answer


class Preview(Struct):
    text: str
    board: str | None = None
    # With a board: `typed_on` of the last answer, the letters tried, and the wrong guesses.
    typed_on: str | None = None
    tried: str = ""
    wrong: tuple[str, ...] = ()


def preview(message: object) -> Answer:
    """Lays a draft into boxes: a phrase on a blank sheet, or a guess on the asker's `board`."""
    draft = parse(message, Preview)
    if draft.board is None:
        boxes = to_boxes(draft.text)
        check_size(boxes)
        return {"ok": True, "boxes": boxes, "left": MAX_BOXES - len(boxes)}
    if len(draft.board) > MAX_BOXES:
        raise Refusal("malformed")
    pencilled = pencil_in(draft.board, draft.text, draft.typed_on)
    answer: Answer = {
        "ok": True,
        "boxes": pencilled.boxes,
        "text": pencilled.text,
        "typed_on": pencilled.typed_on,
        "missing": pencilled.missing,
    }
    if doubt := doubt_about(draft.board, pencilled.boxes, draft.tried, draft.wrong):
        answer["doubt"], answer["letter"] = doubt
    return answer


class Browse(Struct):
    language: Language
    # Whether to include the packs that the host has not picked too.
    all: bool = False


def themes(session: Session, message: object) -> Answer:
    """The title of every theme on offer, by pack."""
    asked = parse(message, Browse)
    packs: dict[Pack, list[str]] = {}
    for theme in (every_theme if asked.all else on_offer)(session.party, session.themes):
        if theme.pack != CELEBRATION:
            packs.setdefault(theme.pack, []).append(theme.text[_known(asked.language)].title)
    return {"ok": True, "packs": packs}


def _known(language: Language) -> Language:
    if language not in LANGUAGES:
        raise Refusal("malformed")
    return language


def own_themes(session: Session, actor: Actor) -> Answer:
    """The titles of all the host's own themes, which are too many for the desk's view."""
    require_the_host(actor)
    return {"ok": True, "titles": [theme.title for theme in session.party.host.themes]}


def ideas(session: Session, message: object) -> Answer:
    """A few themes at random, for a circle."""
    language = parse(message, Browse).language
    offered = on_offer(session.party, session.themes)
    picked = some_of(offered, session.facts.dice)
    return {"ok": True, "ideas": [theme.text[_known(language)].title for theme in picked]}


class OnTheme(Struct):
    theme: str
    language: Language = "es"


def starters(session: Session, message: object) -> Answer:
    """An example that suits the theme, and for a learner, ways to begin in the theme's language."""
    party, asked = session.party, parse(message, OnTheme)
    theme = index_of(party, session.themes).titled(asked.theme)
    pack = CELEBRATION if party.act_spec and party.act_spec.honoree_name else theme and theme.pack
    return {
        "ok": True,
        "starters": theme.starters_under(asked.theme) if theme else (),
        "example": say(_known(asked.language), f"example.{pack or OWN}"),
    }


class Pasted(Struct):
    text: Annotated[str, Meta(max_length=8000)]


def pasted(message: object) -> Answer:
    """Offers a story or a dedication without the marks of the chat that it was copied from."""
    # Imported late: the rules of mending would add a twentieth to the server's start.
    from party.mending.chats import bare_words

    text = parse(message, Pasted).text
    return {"ok": True} if (bare := bare_words(text)) == text else {"ok": True, "suggestion": bare}


def time_left(session: Session) -> Answer:
    """The seconds left on the clock that the screens are showing."""
    floor, call = session.party.floor, session.party.call
    if call and call.ends:
        return {"ok": True, "seconds": max(0, call.ends - session.facts.awake)}
    deadline = floor.clock(session.party.settings.pace) if floor else None
    return {"ok": True, "seconds": deadline.left(session.facts.now) if deadline else 0}


def plan(real: Party, actor: Actor) -> Answer:
    """The saved plan's playable part, and its unfinished entries."""
    require_the_host(actor)
    if (saved := real.host.plan) is None:
        return {"ok": True, "plan": None, "unfinished": []}
    unfinished: list[SentIn] = [e for e in saved.sent_in if checking.fault_in(e) and not e.is_blank]
    return {"ok": True, "plan": checking.finished_part(real, saved), "unfinished": unfinished}


def set_up(session: Session, actor: Actor) -> Answer:
    """The plan as the pages edit it. Each unfinished entry comes with the ways to mend it."""
    require_the_host(actor)
    party, faults = session.party, dict[str, Refused]()
    for entry in party.host.plan.sent_in if party.host.plan else ():
        if fault := checking.fault_in(entry):
            faults[entry.key] = refusal_answer(
                fault, {"text": entry.phrase}, party.settings.language
            )
    return {"ok": True, "set_up": plan_view.set_up(party, session.themes, faults)}


def programme(session: Session, actor: Actor, message: object) -> Answer:
    """Previews the programme of the plan in the message, without saving that plan."""
    require_the_host(actor)
    asked = parse(message, Plan)
    checked = checking.whole(session.party, asked)
    return {"ok": True, "programme": plan_view.programme(session.party, checked, session.themes)}


def require_the_host(actor: Actor) -> None:
    if not actor.host:
        raise Refusal("not_allowed")


def told(session: Session, passes: Passes, actor: Actor) -> Answer:
    """The phrases that the asker may keep, with their recordings, and those still in play."""
    party, asker = session.party, session.party.seats.get(actor.seat or "")
    own = (each for each in offered(party) if each.author == asker)
    under = f"/album/{passes.of(party, actor)}"
    shown = [replace(as_shown(party, w), voice=w.voice and f"{under}/{w.voice}") for w in own]
    sealed = (w for w in by_author(party).get(asker or "", ()) if w.status == "sealed")
    return {"ok": True, "told": shown, "in_play": [as_shown(party, each) for each in sealed]}


class AlbumPage(Struct):
    start: Annotated[int, Meta(ge=0)]
    count: Annotated[int, Meta(ge=0, le=20)]
    first: str | None = None
    # Whether to include only this evening's chapter, if there is an evening.
    tonight: bool = False


def album(session: Session, passes: Passes, actor: Actor, message: object) -> Answer:
    """One page of the album. Guests and the host may always ask, and a TV only at the close."""
    party, asked = session.party, parse(message, AlbumPage)
    own_pass = passes.of(party, actor)
    if own_pass is None and not is_on_show(party):
        raise Refusal("not_allowed")
    pdf = own_pass and f"/album/{own_pass}"
    context = Context(party, actor, session.facts)
    hidden = hidden_from(party, context.owner) if context.player else ()
    kept = [each for each in kept_in(party) if each.chapter not in hidden]
    if asked.tonight and party.evening:
        kept = [each for each in kept if each.chapter == party.evening.id]
    page = album_view.page(context, kept, asked.start, asked.count, asked.first, pdf)
    return {"ok": True, "page": page}
