"""The commands of the circle. docs/protocol.md says what each does."""

from party.room.activities.circle.base import find
from party.room.activities.circle.state import Circle, Phase
from party.room.commands import Command
from party.room.context import Context


class InCircle(Command, frozen=True):
    """Names the circle that its sender was looking at, and is stale in any other."""

    circle: str

    def is_stale(self, context: Context) -> bool:
        circle = find(context.party)
        return circle is None or circle.id != self.circle or not self.fits(circle)

    def fits(self, circle: Circle) -> bool:
        """Whether the circle is still as its sender saw it."""
        return True


class AtTile(InCircle, frozen=True):
    step: int

    def fits(self, circle: Circle) -> bool:
        return self.step == circle.step


class AtPhrase(InCircle, frozen=True):
    """A command that names the phrase but not the step, so that a new tile does not void it."""

    number: int

    def fits(self, circle: Circle) -> bool:
        return self.number == circle.number


class OpenCircle(Command, frozen=True):
    theme: str
    phrases: int | None = None
    quick: bool = False


class CloseCircle(InCircle, frozen=True):
    pass


class WriteAhead(Command, frozen=True):
    phrase: str
    keep: bool | None = None


class CircleWrite(InCircle, frozen=True):
    phrase: str
    keep: bool | None = None
    # In a round about the shoebox, the one of the writer's three that it is about.
    photo: str | None = None


class CirclePass(InCircle, frozen=True):
    pass


class CircleDraw(AtTile, frozen=True):
    pass


class CircleChoose(AtTile, frozen=True):
    letter: str


class CircleGuess(AtPhrase, frozen=True):
    text: str


class CircleVote(AtPhrase, frozen=True):
    player: str


class CircleNext(AtPhrase, frozen=True):
    phase: Phase

    def fits(self, circle: Circle) -> bool:
        return (self.number, self.phase) == (circle.number, circle.phase)


class CircleQuestion(AtPhrase, frozen=True):
    asked: int

    def fits(self, circle: Circle) -> bool:
        return (self.number, self.asked) == (circle.number, circle.asked)
