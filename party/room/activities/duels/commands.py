"""The commands of duels. docs/protocol.md says what each does."""

from typing import ClassVar, Literal

from party.game.refusal import Refusal
from party.room.activities.duels import state
from party.room.activities.duels.arrangement import shown_to
from party.room.activities.duels.base import find
from party.room.activities.duels.state import Match
from party.room.commands import Command
from party.room.context import Context
from party.room.labels import tidy
from party.room.people.state import Level
from party.room.state import FormatName, Language


class InDuel(Command, frozen=True):
    """A command that names the duel its sender saw. Naming another's is `not_allowed`."""

    duel: str

    def is_stale(self, context: Context) -> bool:
        named = find(context.party, self.duel)
        if named and named is not shown_to(context) and not self.may_name(named):
            raise Refusal("not_allowed")
        return named is None or not self.fits(named)

    def may_name(self, other: Match) -> bool:
        """Whether the command may name this duel, though it is not on its sender's screen."""
        return False

    def fits(self, match: Match) -> bool:
        """Whether the duel is still as its sender saw it."""
        return True


class AtStep(InDuel, frozen=True):
    """A command that names the step too, so that it acts once however often it is sent."""

    is_a_move: ClassVar[bool] = True
    step: int

    def fits(self, match: Match) -> bool:
        return match.duel is not None and match.duel.step == self.step


class Ready(Command, frozen=True):
    ready: bool


class Invite(Command, frozen=True):
    player: str | None


class Decline(Command, frozen=True):
    player: str


class Challenge(Command, frozen=True):
    level: Level
    language: Language | None = None


class Propose(InDuel, frozen=True):
    theme: str


class Shuffle(InDuel, frozen=True):
    shuffles: int

    def fits(self, match: Match) -> bool:
        return self.shuffles == match.shuffles


class Accept(InDuel, frozen=True):
    theme: str

    def fits(self, match: Match) -> bool:
        return tidy(self.theme) == match.theme


class Remark(InDuel, frozen=True):
    """What the computer says, where a person would speak. Only the computer sends it."""

    remark: state.Remark | None
    tale: tuple[str, ...] = ()


class Write(InDuel, frozen=True):
    phrase: str
    keep: bool | None = None


class ChangeTheme(InDuel, frozen=True):
    pass


class Unseal(InDuel, frozen=True):
    pass


class Begin(InDuel, frozen=True):
    def may_name(self, other: Match) -> bool:
        return other.live


class Draw(AtStep, frozen=True):
    pass


class Choose(AtStep, frozen=True):
    letter: str


class Give(AtStep, frozen=True):
    letter: str


class Guess(AtStep, frozen=True):
    text: str


class Concede(InDuel, frozen=True):
    # The near miss that is being granted, if that is why.
    granted: str | None = None


class Share(InDuel, frozen=True):
    shared: bool


class Predict(InDuel, frozen=True):
    side: Literal[0, 1]
    text: str

    def may_name(self, other: Match) -> bool:
        return True


class NextStory(InDuel, frozen=True):
    teller: int

    def fits(self, match: Match) -> bool:
        return self.teller == match.teller


class NextQuestion(InDuel, frozen=True):
    asked: int

    def fits(self, match: Match) -> bool:
        return self.asked == match.asked


class Finish(InDuel, frozen=True):
    pass


class Rematch(InDuel, frozen=True):
    pass


class Leave(InDuel, frozen=True):
    pass


# The host's.


class Configure(Command, frozen=True):
    format: FormatName


class SetTheme(Command, frozen=True):
    theme: str | None


class Pair(Command, frozen=True):
    sides: state.Sides


class FillTable(Command, frozen=True):
    players: tuple[str, ...]
    level: Level


class Deal(Command, frozen=True):
    size: Literal[1, 2, 3, 4, 5, 6]


class Cancel(InDuel, frozen=True):
    def may_name(self, other: Match) -> bool:
        return True


class EndRound(Command, frozen=True):
    pass


class EndStories(Command, frozen=True):
    pass
