"""How a request waits, for its turn or for a worker process, while the games go on."""

import logging
from collections.abc import Callable
from functools import partial, wraps
from typing import IO, ParamSpec, TypeVar

from eventlet.queue import LifoQueue
from eventlet.semaphore import Semaphore

from party.subprocesses import Failed, Limits, Worker, send_back
from party.web.transport.server import off_the_loop

P = ParamSpec("P")
T = TypeVar("T")


class WorkerPool:
    """Runs up to `size` jobs at once, each in a worker process. Other callers wait their turn."""

    def __init__(self, size: int, idle_seconds: float = 60) -> None:
        # Last in, first out: a second process starts only when two jobs overlap.
        self._free = LifoQueue()
        for _ in range(size):
            self._free.put(Worker(idle_seconds))

    def run(self, job: Callable[[], T], seconds: float, memory: int | None = None) -> T:
        """Returns the job's result, or raises its `Refusal`. Logs and raises any `Failed`."""
        return self._run(job, Limits(seconds, memory), None)

    def write(self, job: Callable[[IO[bytes]], None], file: IO[bytes], seconds: float) -> None:
        """As `run`, for a job that writes a file, which may be too large for memory."""
        self._run(partial(send_back, job), Limits(seconds), file)

    def _run(self, job: Callable[[], T], limits: Limits, into: IO[bytes] | None) -> T:
        worker: Worker = self._free.get()
        try:
            return off_the_loop(partial(worker.run, job, limits, into))
        except Failed as failure:
            logging.getLogger("party").error("A job in another process failed:\n%s", failure)
            raise
        finally:
            self._free.put(worker)


def at_most(callers: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Lets so many callers into a function at once. The rest of the server runs between turns."""

    def limit(function: Callable[P, T]) -> Callable[P, T]:
        turn = Semaphore(callers)

        @wraps(function)
        def in_turn(*arguments: P.args, **options: P.kwargs) -> T:
            with turn:
                return function(*arguments, **options)

        return in_turn

    return limit
