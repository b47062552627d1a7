"""Keeps the laptop awake while there are guests, on the systems that let us."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

# Seconds to stay awake after the last guest disconnects, since phones lock during a long story.
GRACE = 15 * 60


def _presenting() -> AbstractContextManager[object]:
    from wakepy import keep

    return keep.presenting(on_fail="pass")


class Awake:
    def __init__(self, hold: Callable[[], AbstractContextManager[object]] = _presenting) -> None:
        self._hold = hold
        self._wanted_at = 0.0
        self._released = threading.Event()
        self._holder: threading.Thread | None = None

    def update(self, guests: bool, now: float) -> None:
        if guests:
            self._wanted_at = now
        if guests and self._holder is None:
            self._released = threading.Event()
            # In a thread, since asking the system can block.
            self._holder = threading.Thread(target=self._stay, args=[self._released], daemon=True)
            self._holder.start()
        elif now - self._wanted_at > GRACE:
            self.release()

    def release(self) -> None:
        if self._holder is not None:
            self._released.set()
            self._holder.join(timeout=1)
            self._holder = None

    def _stay(self, release: threading.Event) -> None:
        with suppress(Exception), self._hold():
            release.wait()
