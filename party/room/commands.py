"""Everything that anyone can ask for. docs/protocol.md says what each does.

Making a dataclass is slow, and the server waits for these as it starts. A command is used once and
never kept, so none is frozen or can be printed or compared, and one that adds no field inherits.
"""

from dataclasses import dataclass
from typing import Literal

from party.room import state
from party.room.circle.state import Phase as CirclePhase
from party.room.clock import Pace
from party.room.evening.state import Occasion, Step, VotedAward
from party.room.themes import LearnersLevel, Wording


@dataclass(repr=False, eq=False)
class Command:
    pass


@dataclass(repr=False, eq=False)
class InDuel(Command):
    """Names the duel that its sender was looking at, and is stale in any other."""

    duel: str


@dataclass(repr=False, eq=False)
class AtStep(InDuel):
    """Names the step too, so that it acts once however often it is sent."""

    step: int


@dataclass(repr=False, eq=False)
class Join(Command):
    name: str


@dataclass(repr=False, eq=False)
class SetFace(Command):
    character: int
    colour: int


@dataclass(repr=False, eq=False)
class Ready(Command):
    ready: bool


@dataclass(repr=False, eq=False)
class Propose(InDuel):
    theme: str


@dataclass(repr=False, eq=False)
class Shuffle(InDuel):
    shuffles: int


@dataclass(repr=False, eq=False)
class Accept(InDuel):
    theme: str


@dataclass(repr=False, eq=False)
class Write(InDuel):
    phrase: str


class Unseal(InDuel):
    pass


class Draw(AtStep):
    pass


@dataclass(repr=False, eq=False)
class Choose(AtStep):
    letter: str


@dataclass(repr=False, eq=False)
class Give(AtStep):
    letter: str


@dataclass(repr=False, eq=False)
class Guess(AtStep):
    text: str


@dataclass(repr=False, eq=False)
class Concede(InDuel):
    # The near miss that is being granted, if that is why.
    granted: str | None = None


@dataclass(repr=False, eq=False)
class NextStory(InDuel):
    teller: int


@dataclass(repr=False, eq=False)
class NextQuestion(InDuel):
    asked: int


class Finish(InDuel):
    pass


class Rematch(InDuel):
    pass


class Leave(InDuel):
    pass


class Begin(InDuel):
    pass


@dataclass(repr=False, eq=False)
class Share(InDuel):
    shared: bool


@dataclass(repr=False, eq=False)
class Predict(InDuel):
    side: Literal[0, 1]
    text: str


@dataclass(repr=False, eq=False)
class Invite(Command):
    player: str | None


@dataclass(repr=False, eq=False)
class Decline(Command):
    player: str


@dataclass(repr=False, eq=False)
class Challenge(Command):
    level: state.Level
    language: state.Language | None = None


@dataclass(repr=False, eq=False)
class Remark(InDuel):
    """The computer's alone: what a person would say aloud."""

    remark: state.Remark | None
    tale: tuple[str, ...] = ()


class Quit(Command):
    pass


@dataclass(repr=False, eq=False)
class Claim(Command):
    player: str


class WithdrawClaim(Command):
    pass


# The circle's.


@dataclass(repr=False, eq=False)
class InCircle(Command):
    """Names the circle that its sender was looking at, and is stale in any other."""

    circle: str


@dataclass(repr=False, eq=False)
class AtTile(InCircle):
    step: int


@dataclass(repr=False, eq=False)
class AtPhrase(InCircle):
    """Names the phrase but not the step, so that it holds while tiles keep coming."""

    number: int


@dataclass(repr=False, eq=False)
class OpenCircle(Command):
    theme: str
    phrases: int | None = None


class CloseCircle(InCircle):
    pass


@dataclass(repr=False, eq=False)
class CircleWrite(InCircle):
    phrase: str


class CirclePass(InCircle):
    pass


class CircleDraw(AtTile):
    pass


@dataclass(repr=False, eq=False)
class CircleChoose(AtTile):
    letter: str


@dataclass(repr=False, eq=False)
class CircleGuess(AtPhrase):
    text: str


@dataclass(repr=False, eq=False)
class CircleVote(AtPhrase):
    player: str


@dataclass(repr=False, eq=False)
class CircleNext(AtPhrase):
    phase: CirclePhase


@dataclass(repr=False, eq=False)
class CircleQuestion(AtPhrase):
    asked: int


@dataclass(repr=False, eq=False)
class SetPace(Command):
    pace: Pace


# The evening's.


@dataclass(repr=False, eq=False)
class StartEvening(Command):
    occasion: Occasion
    minutes: int
    title: str | None = None
    honoree: str | None = None
    honoree_name: str | None = None
    # For two or for a class: which themes they would like.
    pack: Literal["couples", "friends", LearnersLevel] | None = None


@dataclass(repr=False, eq=False)
class InAct(Command):
    """Names the act that its sender was looking at, and is stale in any other."""

    act: int


class NextAct(InAct):
    pass


@dataclass(repr=False, eq=False)
class NextStep(InAct):
    step: Step


@dataclass(repr=False, eq=False)
class AddTime(InAct):
    """Names how long the evening was to be, so that it acts once however often it is sent."""

    seconds: float


class StopEvening(Command):
    pass


@dataclass(repr=False, eq=False)
class GoOn(Command):
    """May name those who were being called, so that it gives up on nobody else."""

    calling: tuple[str, ...] | None = None


@dataclass(repr=False, eq=False)
class WriteAhead(Command):
    phrase: str


@dataclass(repr=False, eq=False)
class ChangeSubject(Command):
    """Names the subject that the chat had, so that two who ask at once change it once."""

    subject: str


@dataclass(repr=False, eq=False)
class AwardVote(Command):
    award: VotedAward
    told: str


@dataclass(repr=False, eq=False)
class Keep(Command):
    told: str
    kept: bool
    note: str | None = None


# The host's.


@dataclass(repr=False, eq=False)
class Configure(Command):
    format: state.FormatName


@dataclass(repr=False, eq=False)
class SetLanguage(Command):
    language: state.Language


@dataclass(repr=False, eq=False)
class FixLanguage(Command):
    fixed: state.Fixed


@dataclass(repr=False, eq=False)
class Moderate(Command):
    moderated: bool


@dataclass(repr=False, eq=False)
class Allow(Command):
    items: tuple[str, ...]


@dataclass(repr=False, eq=False)
class SendBack(Command):
    item: str
    note: str


@dataclass(repr=False, eq=False)
class Pair(Command):
    sides: state.Sides


@dataclass(repr=False, eq=False)
class FillTable(Command):
    players: tuple[str, ...]
    level: state.Level


@dataclass(repr=False, eq=False)
class Deal(Command):
    size: Literal[1, 2, 3, 4, 5, 6]


@dataclass(repr=False, eq=False)
class SetTheme(Command):
    theme: str | None


@dataclass(repr=False, eq=False)
class Packs(Command):
    packs: tuple[str, ...]


@dataclass(repr=False, eq=False)
class AddThemes(Command):
    themes: tuple[Wording, ...]


@dataclass(repr=False, eq=False)
class RemoveTheme(Command):
    theme: str


class ClearThemes(Command):
    pass


@dataclass(repr=False, eq=False)
class Rename(Command):
    player: str
    name: str


@dataclass(repr=False, eq=False)
class Remove(Command):
    player: str


class Cancel(InDuel):
    pass


class EndRound(Command):
    pass


class EndStories(Command):
    pass


@dataclass(repr=False, eq=False)
class Pause(Command):
    paused: bool


@dataclass(repr=False, eq=False)
class Blank(Command):
    blank: bool


@dataclass(repr=False, eq=False)
class Lock(Command):
    locked: bool


@dataclass(repr=False, eq=False)
class Podium(Command):
    podium: bool


@dataclass(repr=False, eq=False)
class Approve(Command):
    claim: int


@dataclass(repr=False, eq=False)
class Deny(Command):
    claim: int


@dataclass(repr=False, eq=False)
class Address(Command):
    address: str | None


class ForTheStore(Command):
    """About the laptop's files rather than something in the party, so the store carries it out."""


@dataclass(repr=False, eq=False)
class Wifi(ForTheStore):
    name: str
    password: str
    hidden: bool = False


@dataclass(repr=False, eq=False)
class OnSavedParty(ForTheStore):
    party: str


class NewParty(OnSavedParty):
    """`party` is the one in play, so that a repeat is stale."""


class Reopen(OnSavedParty):
    pass


class Erase(OnSavedParty):
    pass


class Dismiss(OnSavedParty):
    """The host has read the notices."""


class Tick(Command):
    """Time has passed. The server sends this to itself; it is not on the wire."""


class SavingResumed(Tick):
    """The first tick after the disk has been failing."""
