"""How fast anyone may go."""

import time
from collections.abc import Callable, Hashable


class Allowance:
    """A token bucket for each key: a burst, and then so many a second."""

    def __init__(
        self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        # When each bucket will be full again. A full one needs no entry.
        self._full_at: dict[Hashable, float] = {}

    def has_room(self, key: Hashable) -> bool:
        owed = (self._full_at.get(key, 0.0) - self._clock()) * self._per_second
        return key not in self._full_at or owed <= self._burst - 1

    def take(self, key: Hashable) -> bool:
        """Spends one, if there is one to spend."""
        if not self.has_room(key):
            return False
        now = self._clock()
        self._full_at[key] = max(now, self._full_at.get(key, now)) + 1 / self._per_second
        return True

    def forget_idle(self) -> None:
        now = self._clock()
        self._full_at = {key: full for key, full in self._full_at.items() if full > now}
