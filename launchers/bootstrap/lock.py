"""One set-up at a time, for the host who double-clicks twice."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(path: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Hold the file's lock, which the system gives back however the process ends."""
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        if _is_busy(file.fileno()):
            on_wait()
            while _is_busy(file.fileno()):
                time.sleep(0.2)
        yield


def _is_busy(descriptor: int) -> bool:
    """Try to take the lock, and return whether another process has it."""
    try:
        _take(descriptor)
    except OSError as error:
        # Any other error is a network drive without locks, where going ahead is the best bet.
        return isinstance(error, BlockingIOError | PermissionError)
    return False
