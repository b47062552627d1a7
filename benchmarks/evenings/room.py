"""A party with no server and no disk, and the commands that its guests are about to send."""

import heapq
from collections.abc import Hashable, Sequence
from itertools import count
from random import Random

from benchmarks.evenings import habits
from benchmarks.evenings.phones import Phones
from party.game.refusal import Refusal
from party.room import commands
from party.room.clock import PartyClock
from party.room.context import Actor
from party.room.evening.running import evening_of
from party.room.evening.state import Evening
from party.room.state import Party
from party.session import Session
from party.themes import built_in

_THEMES = built_in()
# What a guest is told when the evening has moved on while they were at it.
_TOO_LATE = ("stale", "not_allowed")


class Disk:
    """It keeps nothing, and can be full."""

    full = False

    def save(self, _: Sequence[Party]) -> None:
        self.check_room()

    def check_room(self) -> None:
        if self.full:
            raise Refusal("not_saved")

    def carry_out(self, party: Party, _: commands.ForTheStore) -> Party:
        return party


class Room:
    def __init__(self, guests: int, locking: float, dice: Random) -> None:
        """`locking` is the share of the phones that lock."""
        self.dice = dice
        # By the clock on the wall, which goes on while party time stands still.
        self.now = 0.0
        self.disk = Disk()
        self.session = Session(
            Party("KXRT"), _THEMES, self.disk, dice, PartyClock(lambda: self.now)
        )
        self._agenda: list[tuple[float, int, str, commands.Command]] = []
        self._order = count()
        self._noticed: set[Hashable] = set()
        for number in range(guests):
            self.session.run(Actor(f"seat {number}"), commands.Join(f"Guest {number}"))
        self._seats = {player: seat for seat, player in self.party.seats.items() if player}
        self.guests = {
            each: habits.Guest(each, dice.uniform(*habits.TYPING)) for each in self.party.players
        }
        lockers = dice.sample(list(self.guests), round(locking * guests))
        self.phones = Phones(self.session.presence, self._seats, lockers, dice)

    @property
    def party(self) -> Party:
        return self.session.party

    @property
    def evening(self) -> Evening:
        return evening_of(self.party)

    def is_new(self, *cue: Hashable) -> bool:
        """True only the first time, so that guests answer each cue once."""
        new = cue not in self._noticed
        self._noticed.add(cue)
        return new

    def send(self, guest: str, command: commands.Command, after: float) -> None:
        """For what is done on the phone, which must first be picked up."""
        self.send_after_talking(guest, command, self.phones.want(guest) + after)

    def send_after_talking(self, guest: str, command: commands.Command, seconds: float) -> None:
        heapq.heappush(self._agenda, (self.now + seconds, next(self._order), guest, command))

    def pass_time(self, seconds: float) -> None:
        """Lets the time pass, and then sends each command that has fallen due."""
        self.now += seconds
        for guest in self.party.call.who if self.party.call else ():
            self.phones.want(guest)
        self.phones.update(self.now)
        self.session.tick()
        while self._agenda and self._agenda[0][0] <= self.now:
            _, _, guest, command = heapq.heappop(self._agenda)
            if not self._goes_through(guest, command):
                self.send(guest, command, habits.A_TAP.pick(self.dice))

    def _goes_through(self, guest: str, command: commands.Command) -> bool:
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
