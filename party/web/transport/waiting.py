"""How a request waits, for its turn or for work in another process, while the games go on."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import wraps
from typing import ParamSpec, TypeVar

import eventlet
from eventlet.semaphore import Semaphore

from party import subprocesses

_LOOK_EVERY = 0.02

P = ParamSpec("P")
T = TypeVar("T")


def in_a_process(work: Callable[[], T], seconds: float, memory: int | None = None) -> T:
    """As `subprocesses.run`, but only the caller waits."""
    outcome: Future[T] = Future()

    def attend() -> None:
        try:
            outcome.set_result(subprocesses.run(work, seconds, memory))
        except Exception as error:
            outcome.set_exception(error)

    # Not one of eventlet's threads: there are only so many.
    threading.Thread(target=attend, daemon=True).start()
    while not outcome.done():
        eventlet.sleep(_LOOK_EVERY)
    return outcome.result()


def one_at_a_time(function: Callable[P, T]) -> Callable[P, T]:
    """Makes callers take turns. Each time that the turn passes on, the rest of the server runs."""
    turn = Semaphore()

    @wraps(function)
    def in_turn(*arguments: P.args, **options: P.kwargs) -> T:
        with turn:
            return function(*arguments, **options)

    return in_turn
