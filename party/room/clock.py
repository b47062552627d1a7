"""Party time, in seconds. It stands still while the party is held, and while the laptop is off."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

# How long a circle or an evening waits for people.
Pace = Literal["normal", "slow", "untimed"]
_SLOW = 3

# A longer gap between two looks at the laptop's clock means that the laptop slept.
_LONGEST_GAP = 2.0


class Deadline(Struct, frozen=True):
    """A wait that began at a moment of party time."""

    since: float
    seconds: float
    # Seconds that were added to it, which no pace stretches.
    extra: float = 0

    @property
    def end(self) -> float:
        return self.since + self.seconds + self.extra

    def has_passed(self, now: float) -> bool:
        return now - self.since >= self.seconds + self.extra

    def left(self, now: float) -> float:
        return max(0.0, self.end - now)

    def times(self, factor: float) -> "Deadline":
        return Deadline(self.since, self.seconds * factor, self.extra)

    def at(self, pace: Pace) -> "Deadline | None":
        """This deadline at that pace, or None if the pace has no clock."""
        return None if pace == "untimed" else self.times(_SLOW if pace == "slow" else 1)


class PartyClock:
    def __init__(self, laptop_time: Callable[[], float], today: Callable[[], str] = str) -> None:
        self.now = 0.0
        # The seconds for which the laptop has been awake, which pass while the party is held too.
        self.awake = 0.0
        self.day = today()
        self._today = today
        self._laptop_time = laptop_time
        self._last_look = laptop_time()

    def advance(self, held: bool) -> None:
        elapsed = self.elapsed()
        self.day = self._today()
        self.awake += elapsed
        if not held:
            self.now += elapsed

    def elapsed(self) -> float:
        """The seconds for which the laptop has been awake since this was last asked."""
        before, self._last_look = self._last_look, self._laptop_time()
        return max(0.0, min(self._last_look - before, _LONGEST_GAP))
