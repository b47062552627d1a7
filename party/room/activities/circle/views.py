"""What is seen of the circle, built field by field."""

from collections.abc import Iterator

from msgspec import Struct

from party.game.duel import Pending
from party.game.solo import Solo
from party.game.tiles import FULL_BOWL
from party.room.activities.base import Section
from party.room.activities.circle import photos, solving, state, story
from party.room.activities.circle.base import (
    circle_of,
    circle_with,
    done_writing,
    find,
    find_next,
    written,
)
from party.room.activities.circle.state import Gain, Phase, Wait
from party.room.activities.views import Countdown, Move, calling, countdown, missed, move
from party.room.album.keeping import Keepable, as_shown, keepable
from party.room.context import Context
from party.room.contribution import contribution_id
from party.room.media import path_of
from party.room.people import scores
from party.room.people.state import arrival_of
from party.room.state import Party, once_per_state
from party.room.themes.theme import Translated


class Frame(Struct):
    """The circle's board as one tile of a run left it. The screens show these one after another."""

    last: Move
    board: str
    tried: str
    missed: str
    bowl: int


class Circle(Struct):
    id: str
    theme: str
    quick: bool
    phase: Phase
    step: int
    number: int
    total: int
    wait: Wait | None
    countdown: Countdown | None
    overtime: bool
    calling: tuple[str, ...]
    # Those who have written or passed; in a vote, those who have voted.
    done: list[str]
    turn: str | None
    solved: tuple[str, ...]
    candidates: tuple[str, ...]
    bowl: int
    honoree: str | None
    is_about_photos: bool
    # Whether the TV is asking the guest of honour whose phrase it is.
    asks_the_honoree: bool
    board: str | None = None
    tried: str = ""
    missed: str = ""
    pending: Pending | None = None
    last: Move | None = None
    frames: tuple[Frame, ...] = ()
    frame_seconds: float = 0
    # The rest is for the story. `votes` lists each candidate's voters.
    author: str | None = None
    typed: str | None = None
    votes: dict[str, list[str]] | None = None
    gains: tuple[Gain, ...] = ()
    questions: tuple[Translated, ...] = ()
    asked: int = 0
    # Whether the phrase was sent in by someone who is not here, and the lines that came with it.
    sent_in: bool = False
    lines: str | None = None
    photo: str | None = None
    voice: str | None = None


class Dealt(Struct):
    """A photo from the shoebox that one may write about."""

    id: str
    path: str | None
    caption: str | None
    is_picked: bool


class InCircle(Struct):
    """One's own part in the circle. Nothing here tells an author from anyone else."""

    # While writing: whether one has sealed a phrase or passed, and that phrase as it was typed.
    done: bool
    typed: str | None
    # One's latest wrong guess, what one's right guess is worth, and whom one voted for.
    wrong: str | None
    points: int
    vote: str | None


class Own(Struct, kw_only=True):
    circle: InCircle | None = None
    # What one has sealed ahead for the next circle.
    ahead: str | None = None
    photos: list[Dealt] = []
    # These are as in a duel. `typed` is a phrase that is back in its field.
    typed: str | None = None
    written: Keepable | None = None
    letters: str = ""
    told: Keepable | None = None


class InEvening(Struct):
    # The theme of the circle that is to come.
    circle_theme: str | None


def shared(context: Context, _: object) -> Circle:
    party, circle = context.party, circle_of(context.party)
    view = Circle(
        id=circle.id,
        theme=circle.theme,
        quick=circle.quick,
        phase=circle.phase,
        step=circle.step,
        number=circle.number,
        total=circle.total,
        wait=circle.wait,
        countdown=countdown(party),
        overtime=circle.overtime,
        calling=calling(party),
        done=_done(party, circle),
        turn=circle.holder,
        solved=circle.solved,
        candidates=circle.candidates,
        bowl=len(FULL_BOWL),
        honoree=circle.honoree,
        is_about_photos=circle.hands is not None,
        asks_the_honoree=circle.phase == "voting" and circle.honoree_asked is not None,
    )
    if (solo := circle.solo) is None:
        return view
    sheet = solo.sheet
    view.board = solo.board if circle.phase == "solving" else sheet.phrase.boxes
    view.bowl, view.tried = len(sheet.bowl), sheet.tried
    view.missed = missed(view.tried, view.board)
    view.photo, view.voice = map(path_of, story.media_with(party))
    view.pending = solo.pending if circle.holder else None
    view.last = move(solo.run[-1], circle.mover or "") if solo.run else None
    if circle.phase == "solving":
        view.frames = tuple(_frames(solo, circle.mover or ""))
        view.frame_seconds = circle.tile_seconds
    if circle.phase == "story":
        view.author, view.typed, view.votes = circle.author, sheet.phrase.typed, _votes(circle)
        view.gains, view.questions, view.asked = circle.gains, circle.questions, circle.asked
        sender = party.senders.get(circle.author or "")
        if sender and not sender.is_here:
            told = written(party).get(circle.author or "")
            view.sent_in, view.lines = True, told.note if told else None
    return view


def own(context: Context) -> Own:
    party, player, view = context.party, context.player, Own()
    circle = (circle_with(context) or find_next(party)) if player else None
    if player is None or circle is None:
        return view
    phrase = party.contributions.get(contribution_id(circle.id, player.id))
    sealed = phrase.text if phrase and not phrase.is_in_its_field else None
    view.typed = phrase.text if phrase and not (sealed or player.match) else None
    # While phrases are up, no screen tells who has written.
    if phrase and not player.match and (isinstance(circle, state.NextCircle) or not circle.number):
        view.written = as_shown(party, phrase)
    if isinstance(circle, state.NextCircle):
        view.ahead = sealed
        return view
    attempt = circle.attempt_of(player.id)
    points = attempt.points if scores.are_kept(party) else 0
    view.circle = InCircle(False, None, attempt.wrong, points, attempt.vote)
    view.photos = [
        Dealt(each.photo, path_of(each.photo), each.caption, each.photo == (phrase and phrase.clue))
        for each in photos.hand_of(party, circle, player.id)
    ]
    if circle.phase == "writing":
        view.circle.done, view.circle.typed = bool(sealed) or player.id in circle.passed, sealed
    if circle.solo and solving.may_choose(context) and not party.settings.paused:
        view.letters = circle.solo.on_offer
    if story.is_teller(context):
        view.told = keepable(party, phrase)
    return view


def in_evening(context: Context) -> InEvening:
    circle = find_next(context.party)
    return InEvening(circle.theme if circle else None)


@once_per_state
def _subject(party: Party) -> tuple[str, int, str] | None:
    circle = find(party)
    return (circle.id, circle.number, circle.phase) if circle else None


SECTIONS = {"circle": Section(shared, lambda viewer: _subject(viewer.party), is_urgent=True)}
ADDITIONS = {"me": own, "evening": in_evening}


def _frames(solo: Solo, mover: str) -> Iterator[Frame]:
    for count, made in enumerate(solo.run, start=1):
        sheet = solo.sheet_after(count)
        board = sheet.phrase.board(sheet.tried)
        misses = missed(sheet.tried, board)
        yield Frame(move(made, mover), board, sheet.tried, misses, len(sheet.bowl))


def _done(party: Party, circle: state.Circle) -> list[str]:
    voters = (player for player, attempt in circle.attempts.items() if attempt.vote)
    return sorted(done_writing(party) if circle.phase == "writing" else voters, key=arrival_of)


def _votes(circle: state.Circle) -> dict[str, list[str]] | None:
    votes: dict[str, list[str]] = {candidate: [] for candidate in circle.candidates}
    for voter, attempt in circle.attempts.items():
        if attempt.vote:
            votes[attempt.vote].append(voter)
    return votes or None
