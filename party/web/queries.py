"""What a page may ask without changing anything."""

from dataclasses import dataclass

from party.game.pencil import doubt_about, pencil_in
from party.game.phrase import MAX_BOXES, check_size, to_boxes
from party.game.refusal import Refusal
from party.room.circle.base import paced_deadline
from party.room.context import HOST, Actor
from party.room.state import Language
from party.room.suggestions import SUGGESTIONS, on_offer
from party.room.themes import Pack
from party.session import Session
from party.views.wire import Answer
from party.web.protocol import parse


@dataclass(frozen=True)
class Preview:
    text: str
    board: str | None = None
    # With a board: `typed_on` of the last answer, the letters tried, and the wrong guesses.
    typed_on: str | None = None
    tried: str = ""
    wrong: tuple[str, ...] = ()


def preview(message: object) -> Answer:
    """A draft in its boxes: a phrase on a blank sheet, or a guess on the asker's own `board`."""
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


@dataclass(frozen=True)
class Browse:
    language: Language


def themes(session: Session, message: object) -> Answer:
    """The title of every theme on offer, by pack."""
    language = parse(message, Browse).language
    packs: dict[Pack, list[str]] = {}
    for theme in on_offer(session.party.settings, session.themes):
        packs.setdefault(theme.pack, []).append(theme.text[language].title)
    return {"ok": True, "packs": packs}


@dataclass(frozen=True)
class OwnThemes:
    pass


def own_themes(session: Session, actor: Actor) -> Answer:
    """The titles of the host's themes, on offer or not. They are too many to send with the desk."""
    if actor != HOST:
        raise Refusal("not_allowed")
    return {"ok": True, "titles": [theme.title for theme in session.party.settings.own_themes]}


def ideas(session: Session, message: object) -> Answer:
    """A few themes at random, for a circle."""
    language = parse(message, Browse).language
    offered = on_offer(session.party.settings, session.themes)
    picked = session.facts.dice.sample(offered, min(SUGGESTIONS, len(offered)))
    return {"ok": True, "ideas": [theme.text[language].title for theme in picked]}


@dataclass(frozen=True)
class TimeLeft:
    pass


def time_left(session: Session) -> Answer:
    """Of the circle's current wait."""
    deadline = paced_deadline(session.party)
    return {"ok": True, "seconds": deadline.left(session.facts.now) if deadline else 0}
