"""An activity: one way to play, and the questions that the rest of the room may ask of it."""

from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from party.room.activities.state import ActivityState, ActSpec, Floor
from party.room.commands import Rule
from party.room.context import Context, Facts
from party.room.contribution import Contribution
from party.room.people.state import Note
from party.room.pretending.guests import PretendPlayer
from party.room.state import Party

# `due`: others are waiting for this player. `free`: they may start something, and nobody waits.
# `waiting`: they have done their part.
Turn = Literal["due", "free", "waiting"]


class Need(NamedTuple):
    # Those who take part in the step. A call names the sleepers among them.
    people: Collection[str]
    # Whether the step must wait while these players are asleep.
    is_held_up_by: Callable[[frozenset[str]], bool]


NOBODY = Need((), lambda _: False)


def most_of(due: Collection[str], among: Collection[str]) -> Need:
    """A step that waits once half of those who still have something to do in it are asleep."""
    return Need(among, lambda asleep: 0 < len(due) <= 2 * len(asleep.intersection(due)))


class ApplauseTarget(NamedTuple):
    """Where a guest's applause goes: to those who are telling a story, and to the TVs."""

    tellers: Collection[str]
    on_tv: bool


class Story(NamedTuple):
    """A phrase that the whole room is hearing about."""

    told: Contribution
    # Those who are speaking about it now. There are none for a rival's, or one that is read out.
    tellers: tuple[str, ...]


class Section(NamedTuple):
    """A part of the view that is the same for all who get it."""

    # Builds the section from a watcher's context and the subject.
    build: Callable[[Any, Any], object]
    # Names what a viewer's copy is about, such as one duel, or is false if they get none. While it
    # stays the same, the section may reach a crowd ahead of each viewer's own `me`.
    subject: Callable[[Context], Hashable] = lambda _: True
    # False if its changes may be merged, and sent a moment later.
    is_urgent: bool = False


F = TypeVar("F", bound=Floor)


class Activity(Generic[F]):
    """One way to play. A method that has nothing to do returns the party that it was given.

    A method that takes a `floor` is called only while this activity has it.
    """

    # Its states, which are saved under their tags.
    states: ClassVar[tuple[type[ActivityState], ...]]
    rules: ClassVar[tuple[Rule, ...]] = ()
    # The kinds of act that it plays in an evening, each with the fewest people that it takes.
    acts: ClassVar[Mapping[str, int]]
    # Each `step_name` of its floor, and each of its scenes on the TV.
    steps: ClassVar[tuple[str, ...]]
    scenes: ClassVar[tuple[str, ...]]
    # Sections of its own, and builders of the fields that it adds to `me`, `evening` or `desk`.
    sections: ClassVar[Mapping[str, Section]] = {}
    additions: ClassVar[Mapping[str, Callable[[Context], Any]]] = {}
    # How the guests of a rehearsal or of a simulation play it.
    pretend: ClassVar[type[PretendPlayer]] = PretendPlayer

    def seconds_for(self, kind: str, size: int) -> float:
        """How long an act should take. benchmarks/evenings holds this to a simulation."""
        raise NotImplementedError

    def expect(self, party: Party, coming: ActSpec | None, facts: Facts) -> Party:
        """Prepares for its next act. Each card calls it, with None if no such act is to come."""
        return party

    def begin(self, party: Party, spec: ActSpec, facts: Facts) -> Party:
        """Takes the floor. The act is over when it gives the floor up."""
        raise NotImplementedError

    def settle(self, party: Party, facts: Facts) -> Party:
        """Applies what follows at once from any command, even while party time stands still."""
        return party

    def go_on(self, party: Party, floor: F, facts: Facts) -> Party:
        """Moves on if a deadline has passed, or if what it was waiting for is there."""
        raise NotImplementedError

    def end_step(self, party: Party, floor: F, facts: Facts) -> Party:
        """Ends what its floor is waiting for, at the host's word."""
        raise NotImplementedError

    def close(self, party: Party, note: Note | None, facts: Facts) -> Party:
        """Ends all that it has open, and shows no more of any phrase."""
        return self.release(party, facts)

    def release(self, party: Party, facts: Facts) -> Party:
        """Turns what can go on without the evening into free play, as the evening stops."""
        return party

    def see_out(self, party: Party, player: str, removed: bool, facts: Facts) -> Party:
        """Takes out a player who is leaving. One who was `removed` leaves nothing behind."""
        return party

    def screen(self, party: Party, facts: Facts) -> Party:
        """Takes down what the host has not read and queues it, as moderation is turned on."""
        return party

    def need(self, party: Party, floor: F, now: float) -> Need:
        """The players for whom its current step waits, and whom a call would name."""
        return NOBODY

    def turn_of(self, context: Context) -> Turn | None:
        """Whether it is waiting for this player. None if it has nothing to do with them."""
        return None

    def applause_target(self, context: Context) -> ApplauseTarget | None:
        """Where this player's applause goes. None if they are not following this activity."""
        return None

    def stories(self, party: Party) -> Sequence[Story]:
        """What is being told to the whole room while it has the floor, and so not at a table."""
        return ()

    def media_on_show(self, party: Party) -> Collection[str | None]:
        """The photos and voice notes that its screens have been given the paths of."""
        return ()

    def scene(self, party: Party) -> str:
        """What the TV shows while it has the floor."""
        return self.scenes[0]

    def is_telling(self, party: Party) -> bool:
        """Whether the TV shows a story that a call must not interrupt."""
        return False
