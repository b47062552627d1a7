"""Rate limits."""

import time
from collections.abc import Callable, Hashable


class RateLimit:
    """A token bucket for each key: a burst, and then so many a second."""

    def __init__(
        self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        # How much each key had left, and when. A full bucket needs no entry.
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def has_room(self, key: Hashable) -> bool:
        return self._left(key, self._clock()) >= 1

    def take(self, key: Hashable) -> bool:
        """Spends one of the key's tokens. Returns False if it has none."""
        now = self._clock()
        left = self._left(key, now)
        if left >= 1:
            self._buckets[key] = (left - 1, now)
        return left >= 1

    def forget_idle(self) -> None:
        now = self._clock()
        for key in [key for key in self._buckets if self._left(key, now) == self._burst]:
            del self._buckets[key]

    def _left(self, key: Hashable, now: float) -> float:
        left, then = self._buckets.get(key, (self._burst, now))
        return min(self._burst, left + (now - then) * self._per_second)
