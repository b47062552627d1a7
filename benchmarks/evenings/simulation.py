"""One evening, from Start to the album, with a host who touches nothing else."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from benchmarks.evenings import habits, teacher
from benchmarks.evenings.observer import Observer, PhraseUp
from benchmarks.evenings.room import Room
from party.room.album.state import Snapshot
from party.room.commands import Uploaded
from party.room.context import HOST
from party.room.evening import planning
from party.room.evening.state import Act
from party.room.plan.commands import PlanEvening, StartEvening
from party.room.pretending.habits import Habits

# How often the rules are told the time, and guests look at their phones.
TICK_SECONDS = 1
_ENDLESS_SECONDS = 6 * 3600


@dataclass(frozen=True)
class Outcome:
    occasion: str
    guests: int
    asked: float
    programme: tuple[Act, ...]
    lasted: float
    # How many guests did.
    wrote: int
    told: int
    # The duels that reached their stories, and how many of them had a winner.
    duels: int
    won: int
    # Each guest's longest stretch with nothing to do and no story to hear.
    waits: tuple[float, ...]
    # The seconds that went on calls, how many guests missed one, and the sealed phrases lost.
    calling: float
    missed_a_call: int
    lost: int
    phrases: tuple[PhraseUp, ...]

    @property
    def announced(self) -> float:
        return planning.expected(self.programme)


def simulate(
    occasion: str,
    guests: int,
    minutes: int,
    seed: int,
    locking: float = habits.SHARE_LOCKING,
    each_tick: Callable[[Room], None] = lambda _: None,
    assumed: Habits = habits.ASSUMED,
    photos: int = 0,
) -> Outcome:
    """`locking` is the share of the phones that lock. `each_tick` may watch, or cause a mishap.

    `photos` is how many the plan's shoebox holds.
    """
    room = Room(guests, locking, assumed, Random(f"{occasion} {guests} {minutes} {seed}"))
    observer = Observer(room.ids)
    shoebox = tuple(Snapshot(f"{number}.jpg", habits.CAPTION) for number in range(photos))
    for command in (
        *(Uploaded(each.photo) for each in shoebox),
        PlanEvening(occasion, minutes, honoree=next(iter(room.ids)), shoebox=shoebox),
        StartEvening(),
    ):
        room.session.run(HOST, command)
    programme = room.evening.acts
    while room.evening.kind != "album":
        if room.now > _ENDLESS_SECONDS:
            raise RuntimeError(f"The evening does not end: {room.evening}")
        writers = room.react(TICK_SECONDS)
        teacher.react(room)
        observer.look(room.party, room.now, writers)
        room.pass_time(TICK_SECONDS)
        each_tick(room)
    return Outcome(
        occasion,
        guests,
        asked=60 * minutes,
        programme=programme,
        lasted=room.now,
        wrote=len(observer.wrote),
        told=len(observer.told),
        duels=len(observer.won),
        won=sum(observer.won.values()),
        waits=tuple(observer.longest_wait.values()),
        calling=observer.calling * TICK_SECONDS,
        missed_a_call=len(observer.missed_a_call),
        lost=observer.lost,
        phrases=tuple(observer.phrases.values()),
    )
