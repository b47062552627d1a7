"""A party's pretend guests, and the commands that they are about to send."""

import heapq
from collections.abc import Hashable, Mapping
from itertools import count
from random import Random

from party.game.alphabet import HIDDEN
from party.game.refusal import Refusal
from party.pretend.habits import Habits
from party.room.commands import Command
from party.room.context import Actor
from party.room.state import Party
from party.session import Session

# What a guest is told when the evening has moved on while they were at it.
_TOO_LATE = ("stale", "not_allowed")


class Phones:
    """These never lock."""

    def is_on(self, guest: str) -> bool:
        return True

    def touch(self, guest: str) -> None:
        pass

    def want(self, guest: str) -> float:
        """The guest is needed or called. Returns the seconds until their phone is on."""
        return 0


class Troupe:
    """They go through the real rules, but look at the state and not at a view."""

    def __init__(
        self, session: Session, seats: Mapping[str, str], habits: Habits, dice: Random
    ) -> None:
        """`seats` has each one's, by their id."""
        self.session = session
        self.habits = habits
        self.dice = dice
        self.phones = Phones()
        self.now = 0.0
        # Each one's seconds for typing a letter.
        self.guests = {each: dice.uniform(*habits.typing) for each in seats}
        self._seats = seats
        self._agenda: list[tuple[float, int, str, Command]] = []
        self._order = count()
        self._noticed: set[Hashable] = set()

    @property
    def party(self) -> Party:
        return self.session.party

    def phrase_for(self, guest: str) -> str:
        raise NotImplementedError

    def guessing(self, guest: str, board: str) -> float:
        """Only the hidden boxes are typed."""
        return self.habits.a_tap.pick(self.dice) + self.guests[guest] * board.count(HIDDEN)

    def is_new(self, *cue: Hashable) -> bool:
        """True only the first time, so that guests answer each cue once."""
        new = cue not in self._noticed
        self._noticed.add(cue)
        return new

    def send(self, guest: str, command: Command, after: float) -> None:
        """For what is done on the phone, which must first be picked up."""
        self.send_after_talking(guest, command, self.phones.want(guest) + after)

    def send_after_talking(self, guest: str, command: Command, seconds: float) -> None:
        """A real guest's part is left to them."""
        if guest in self.guests:
            heapq.heappush(self._agenda, (self.now + seconds, next(self._order), guest, command))

    def send_what_is_due(self) -> None:
        while self._agenda and self._agenda[0][0] <= self.now:
            _, _, guest, command = heapq.heappop(self._agenda)
            if not self._goes_through(guest, command):
                self.send(guest, command, self.habits.a_tap.pick(self.dice))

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
