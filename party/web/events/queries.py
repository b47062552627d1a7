"""What a page may ask without changing anything. Each function answers the event of its name."""

from typing import Annotated

from msgspec import Meta, Struct

from party.game.pencil import doubt_about, pencil_in
from party.game.phrase import MAX_BOXES, check_size, to_boxes
from party.game.refusal import Refusal
from party.locales import LANGUAGES, say
from party.room.album.contents import is_on_show
from party.room.album.keeping import as_shown, by_author, offered
from party.room.plan import checking
from party.room.plan.state import Plan, SentIn
from party.room.state import Language
from party.room.themes.deck import some_of
from party.room.themes.index import index_of
from party.room.themes.offers import every_theme, on_offer
from party.room.themes.theme import CELEBRATION, OWN, Pack
from party.room.values import replace
from party.views import album as album_view
from party.views import plan as plan_view
from party.views.wire import Answer, Refused
from party.web.events.caller import Caller
from party.web.protocol import refusal_answer


class Preview(Struct):
    text: str
    board: str | None = None
    # With a board: `typed_on` of the last answer, the letters tried, and the wrong guesses.
    typed_on: str | None = None
    tried: str = ""
    wrong: tuple[str, ...] = ()


def preview(_: Caller, draft: Preview) -> Answer:
    """Lays a draft into boxes: a phrase on a blank sheet, or a guess on the asker's `board`."""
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


def themes(caller: Caller, asked: Browse) -> Answer:
    """The title of every theme on offer, by pack."""
    packs: dict[Pack, list[str]] = {}
    for theme in (every_theme if asked.all else on_offer)(caller.party, caller.facts.themes):
        if theme.pack != CELEBRATION:
            packs.setdefault(theme.pack, []).append(theme.text[_known(asked.language)].title)
    return {"ok": True, "packs": packs}


def _known(language: Language) -> Language:
    if language not in LANGUAGES:
        raise Refusal("malformed")
    return language


def own_themes(caller: Caller) -> Answer:
    """The titles of all the host's own themes, which are too many for the desk's view."""
    return {"ok": True, "titles": [theme.title for theme in caller.party.host.themes]}


def ideas(caller: Caller, asked: Browse) -> Answer:
    """A few themes at random, for a circle."""
    picked = some_of(on_offer(caller.party, caller.facts.themes), caller.facts.dice)
    return {"ok": True, "ideas": [theme.text[_known(asked.language)].title for theme in picked]}


class OnTheme(Struct):
    theme: str
    language: Language = "es"


def starters(caller: Caller, asked: OnTheme) -> Answer:
    """An example that suits the theme, and for a learner, ways to begin in the theme's language."""
    party = caller.party
    theme = index_of(party, caller.facts.themes).titled(asked.theme)
    pack = CELEBRATION if party.act_spec and party.act_spec.honoree_name else theme and theme.pack
    return {
        "ok": True,
        "starters": theme.starters_under(asked.theme) if theme else (),
        "example": say(_known(asked.language), f"example.{pack or OWN}"),
    }


class Pasted(Struct):
    text: Annotated[str, Meta(max_length=8000)]


def pasted(_: Caller, asked: Pasted) -> Answer:
    """Offers a story or a dedication without the marks of the chat that it was copied from."""
    # Imported late: the rules of mending would add a twentieth to the server's start.
    from party.mending.chats import bare_words

    bare = bare_words(asked.text)
    return {"ok": True} if bare == asked.text else {"ok": True, "suggestion": bare}


def time_left(caller: Caller) -> Answer:
    """The seconds left on the clock that the screens are showing."""
    floor, call = caller.party.floor, caller.party.call
    if call and call.ends:
        return {"ok": True, "seconds": max(0, call.ends - caller.facts.awake)}
    deadline = floor.clock(caller.party.settings.pace) if floor else None
    return {"ok": True, "seconds": deadline.left(caller.facts.now) if deadline else 0}


def plan(caller: Caller) -> Answer:
    """The saved plan's playable part, and its unfinished entries."""
    real = caller.store.real(caller.party)
    if (saved := real.host.plan) is None:
        return {"ok": True, "plan": None, "unfinished": []}
    unfinished: list[SentIn] = [*checking.unfinished_part(saved)]
    return {"ok": True, "plan": checking.finished_part(real, saved), "unfinished": unfinished}


def set_up(caller: Caller) -> Answer:
    """The plan as the pages edit it. Each unfinished entry comes with the ways to mend it."""
    party, language = caller.party, caller.party.settings.language
    faults: dict[str, Refused] = {}
    for entry in party.host.plan.sent_in if party.host.plan else ():
        if fault := checking.fault_in(entry):
            faults[entry.key] = refusal_answer(fault, {"text": entry.phrase}, language)
    return {"ok": True, "set_up": plan_view.set_up(party, caller.facts.themes, faults)}


def programme(caller: Caller, asked: Plan) -> Answer:
    """Previews the programme of the plan in the message, without saving that plan."""
    party, checked = caller.party, checking.whole(caller.party, asked)
    return {"ok": True, "programme": plan_view.programme(party, checked, caller.facts.themes)}


def told(caller: Caller) -> Answer:
    """The phrases that the asker may keep, with their recordings, and those still in play."""
    party, asker = caller.party, caller.player.id if caller.player else ""
    own = (each for each in offered(party) if each.author == asker)
    under = f"/album/{caller.passes.of(party, caller.actor)}"
    shown = [replace(as_shown(party, w), voice=w.voice and f"{under}/{w.voice}") for w in own]
    sealed = (w for w in by_author(party).get(asker, ()) if w.status == "sealed")
    return {"ok": True, "told": shown, "in_play": [as_shown(party, each) for each in sealed]}


def album(caller: Caller, asked: album_view.PageAsked) -> Answer:
    """One page of the album. Guests and the host may always ask, and a TV only at the close."""
    party, own_pass = caller.party, caller.passes.of(caller.party, caller.actor)
    if own_pass is None and not is_on_show(party):
        raise Refusal("not_allowed")
    pdf = own_pass and f"/album/{own_pass}"
    return {"ok": True, "page": album_view.page(caller, asked, pdf)}
