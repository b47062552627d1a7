"""Pretend guests at a party with no server and no disk."""

from collections.abc import Sequence
from random import Random

from benchmarks.evenings import habits
from benchmarks.evenings.phones import LockingPhones
from party.game.refusal import Refusal
from party.room import commands
from party.room.activities.registry import ACTIVITIES
from party.room.clock import PartyClock
from party.room.context import Actor
from party.room.evening.running import evening_of
from party.room.evening.state import Evening
from party.room.pretending.guests import PretendGuests
from party.room.pretending.habits import Habits
from party.room.state import Party
from party.session import Session
from party.themes import built_in

_THEMES = built_in()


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


class Room(PretendGuests):
    """Its `now` is by the clock on the wall, which goes on while party time stands still."""

    phones: LockingPhones
    session: Session

    def __init__(self, guests: int, locking: float, assumed: Habits, dice: Random) -> None:
        """`locking` is the share of the phones that lock."""
        self.now, self.disk = 0.0, Disk()
        session = Session(Party("KXRT"), _THEMES, self.disk, dice, PartyClock(lambda: self.now))
        for number in range(guests):
            session.run(Actor(f"seat {number}"), commands.Join(f"Guest {number}"))
        seats = {player: seat for seat, player in session.party.seats.items() if player}
        super().__init__(session, seats, assumed, dice, [each.pretend for each in ACTIVITIES])
        lockers = dice.sample(list(self.ids), round(locking * guests))
        self.phones = LockingPhones(session.presence, seats, lockers, dice)

    @property
    def evening(self) -> Evening:
        return evening_of(self.party)

    def phrase_for(self, guest: str) -> str:
        return self.dice.choice(habits.PHRASES)

    def pass_time(self, seconds: float) -> None:
        """Lets the time pass, and then sends each command that has fallen due."""
        self.now += seconds
        for guest in self.party.call.who if self.party.call else ():
            self.phones.want(guest)
        self.phones.update(self.now)
        self.session.tick()
        self.send_what_is_due()
