"""Party time, in seconds. It stands still in a pause, and while the laptop sleeps or is off."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

# How long a circle or an evening waits for people.
Pace = Literal["normal", "slow", "untimed"]
_SLOW = 3

# A longer gap between two looks at the laptop's clock means that the laptop slept.
_LONGEST_GAP = 2.0


@dataclass(frozen=True)
class Deadline:
    """A wait that began at a moment of party time."""

    since: float
    seconds: float

    def has_passed(self, now: float) -> bool:
        return now - self.since >= self.seconds

    def left(self, now: float) -> float:
        return max(0.0, self.since + self.seconds - now)

    def times(self, factor: float) -> "Deadline":
        return Deadline(self.since, self.seconds * factor)

    def at(self, pace: Pace) -> "Deadline | None":
        """None if it never passes."""
        return None if pace == "untimed" else self.times(_SLOW if pace == "slow" else 1)


def has_passed(deadline: Deadline | None, now: float) -> bool:
    return deadline is not None and deadline.has_passed(now)


class PartyClock:
    def __init__(self, laptop_time: Callable[[], float], today: Callable[[], str] = str) -> None:
        self.now = 0.0
        # The same, but for going on in a pause.
        self.awake = 0.0
        self.day = today()
        self._today = today
        self._laptop_time = laptop_time
        self._last_look = laptop_time()

    def advance(self, paused: bool) -> None:
        elapsed = self.elapsed()
        self.day = self._today()
        self.awake += elapsed
        if not paused:
            self.now += elapsed

    def elapsed(self) -> float:
        """The seconds for which the laptop has been awake since this was last asked."""
        before, self._last_look = self._last_look, self._laptop_time()
        return max(0.0, min(self._last_look - before, _LONGEST_GAP))
