"""A party's pretend guests, and the commands that they are about to send."""

import heapq
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from random import Random
from typing import Protocol

from party.game.alphabet import HIDDEN
from party.game.refusal import Refusal
from party.room.commands import Command, GiveConsent, Keep
from party.room.context import Actor
from party.room.pretending.habits import Habits
from party.room.state import Party

# What a guest is told when the evening has moved on while they were at it.
_TOO_LATE = ("stale", "not_allowed")


class Phones:
    """The pretend guests' phones. These never lock, and a simulation has some that do."""

    def is_on(self, guest: str) -> bool:
        return True

    def touch(self, guest: str) -> None:
        pass

    def want(self, guest: str) -> float:
        """The guest is needed or called. Returns the seconds until their phone is on."""
        return 0


class Host(Protocol):
    """What pretend guests need of a session."""

    party: Party

    def run(self, actor: Actor, command: Command) -> None: ...


class PretendPlayer:
    """How pretend guests play one activity."""

    def __init__(self, guests: "PretendGuests") -> None:
        self.guests = guests

    def react(self) -> None:
        """Looks at the party, and has each guest send what a person would."""

    def fill_the_wait(self) -> None:
        """Has those who are left with nothing to do take up what their phones offer."""


@dataclass
class _Draft:
    phrase: str
    # The seconds that thinking of it takes, that it takes in all, and that have been spent on it.
    thinking: float
    needed: float
    spent: float = 0


class PretendGuests:
    """Guests whose commands go through the real rules. They read the state, and not a view."""

    def __init__(
        self,
        session: Host,
        seats: Mapping[str, str],
        habits: Habits,
        dice: Random,
        players: Iterable[Callable[["PretendGuests"], PretendPlayer]],
    ) -> None:
        """`seats` has each guest's seat by their id, and `players` one for each activity."""
        self.session = session
        self.habits = habits
        self.dice = dice
        self.phones = Phones()
        self.now = 0.0
        # Each one's seconds for typing a letter.
        self.typing = {each: dice.uniform(*habits.typing) for each in seats}
        self._seats = seats
        self._agenda: list[tuple[float, int, str, Command]] = []
        self._order = count()
        self._noticed: set[Hashable] = set()
        self._drafts: dict[tuple[str, str], _Draft] = {}
        self._lines_left: dict[str, float] = {}
        self._writers: set[str] = set()
        self._seconds = 0.0
        self._players = [each(self) for each in players]
        for guest in seats:
            self.send_after_talking(guest, GiveConsent(dice.random() < habits.share_kept), 0)

    @property
    def party(self) -> Party:
        return self.session.party

    @property
    def ids(self) -> Iterable[str]:
        return self.typing

    def react(self, seconds: float) -> set[str]:
        """Lets every guest act for so many seconds. Returns those who spent them writing."""
        self._seconds, self._writers = seconds, set()
        for player in self._players:
            player.react()
        for player in self._players:
            player.fill_the_wait()
        return self._writers

    def write(self, guest: str, purpose: str, sealing: Callable[[str], Command]) -> None:
        """A guest goes on with their phrase for a duel or a circle, and seals it once typed."""
        if guest not in self.typing:
            return
        if (guest, purpose) not in self._drafts:
            phrase = self.phrase_for(guest)
            thinking = self.habits.thinking_of_a_phrase.pick(self.dice)
            needed = thinking + self.typing[guest] * len(phrase)
            self._drafts[guest, purpose] = _Draft(phrase, thinking, needed)
        draft = self._drafts[guest, purpose]
        self._writers.add(guest)
        self.phones.want(guest)
        # Thinking takes no phone, and does not keep one awake.
        if 0 < draft.spent < draft.thinking:
            draft.spent += self._seconds
        elif self.phones.is_on(guest):
            draft.spent += self._seconds
            self.phones.touch(guest)
            if draft.spent >= draft.needed:
                self.send(guest, sealing(draft.phrase), after=0)

    def add_lines(self, guest: str, told: str) -> None:
        """A guest spends a wait on a phrase's story, if they are one who does and it needs more."""
        if guest not in self.typing or guest in self._writers:
            return
        if self.is_new("lines", told) and self.dice.random() < self.habits.share_with_lines:
            self._lines_left[told] = self.habits.writing_lines.pick(self.dice)
        if self._lines_left.get(told, 0) > 0:
            self._lines_left[told] -= self._seconds
            self._writers.add(guest)
            self.phones.touch(guest)

    def keep_perhaps(self, guest: str, told: str) -> None:
        if self.dice.random() < self.habits.share_kept:
            self.tap(guest, Keep(told, True))

    def tap(self, guest: str, command: Command) -> None:
        self.send(guest, command, self.habits.a_tap.pick(self.dice))

    def phrase_for(self, guest: str) -> str:
        raise NotImplementedError

    def has_a_phrase(self, guest: str) -> bool:
        """False for a guest who passes in this circle."""
        return True

    def photo_for(self, guest: str) -> str | None:
        """The photo that they write about in a round about the shoebox. None is the first."""
        return None

    def guessing(self, guest: str, board: str) -> float:
        """The seconds that a guest takes to type a guess, of which only the hidden boxes count."""
        return self.habits.a_tap.pick(self.dice) + self.typing[guest] * board.count(HIDDEN)

    def is_new(self, *cue: Hashable) -> bool:
        """True only the first time, so that guests answer each cue once."""
        new = cue not in self._noticed
        self._noticed.add(cue)
        return new

    def send(self, guest: str, command: Command, after: float) -> None:
        """Sends a command so many seconds after the guest has picked their phone up."""
        self.send_after_talking(guest, command, self.phones.want(guest) + after)

    def send_after_talking(self, guest: str, command: Command, seconds: float) -> None:
        """Sends a command in so many seconds, unless the guest is a real one."""
        if guest in self.typing:
            heapq.heappush(self._agenda, (self.now + seconds, next(self._order), guest, command))

    def send_what_is_due(self) -> None:
        while self._agenda and self._agenda[0][0] <= self.now:
            _, _, guest, command = heapq.heappop(self._agenda)
            if not self._goes_through(guest, command):
                self.tap(guest, command)

    def _goes_through(self, guest: str, command: Command) -> bool:
        """False if the guest must try again."""
        if not self.phones.is_on(guest):
            return False
        self.phones.touch(guest)
        try:
            self.session.run(Actor(self._seats[guest]), command)
        except Refusal as refusal:
            if refusal.code not in (*_TOO_LATE, "not_saved"):
                raise
            return refusal.code in _TOO_LATE
        return True
