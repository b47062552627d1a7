"""Calls a function in a short-lived process of its own, with a time limit.

Python runs one thread at a time, so long work in a thread would still hold up every game.
"""

import faulthandler
import logging
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import TypeVar, cast

from party.game.refusal import Refusal
from party.subprocesses import modules

# The process outlives its limit by this much only if nobody is left to end it.
_GRACE_SECONDS = 2

T = TypeVar("T")


class Overdue(Exception):
    """The work ran out of time, and its process was ended."""


class Failed(Exception):
    """The process did not start, died, or met a fault. The text quotes nothing of the input."""


def run(work: Callable[[], T], seconds: float, memory: int | None = None) -> T:
    """Waits for what `work` returns, or for its `Refusal`.

    The work and its result are pickled, so it is a module's function, or a `partial` of one.
    Past `memory` bytes it meets a `MemoryError`, on Linux, which alone enforces such a limit.
    """
    try:
        ended = subprocess.run(
            modules.command("party.subprocesses"),
            cwd=modules.FOLDER,
            input=pickle.dumps((work, seconds, memory)),
            capture_output=True,
            timeout=seconds,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise Overdue from None
    except (OSError, subprocess.CalledProcessError) as error:
        result, fault = None, Failed(str(error))
    else:
        result, fault = pickle.loads(ended.stdout)
    if isinstance(fault, Failed):
        logging.getLogger("party").error("Work in another process failed:\n%s", fault)
    if fault:
        raise fault
    return cast(T, result)


def main() -> None:
    """The other end: does the work on standard input, and answers on standard output."""
    if sys.platform != "win32":
        os.nice(5)
    with redirect_stdout(sys.stderr):
        work, seconds, memory = pickle.load(sys.stdin.buffer)
        if memory:
            _limit_memory(memory)
        # This timer fires even in the middle of a regular expression.
        faulthandler.dump_traceback_later(seconds + _GRACE_SECONDS, exit=True)
        outcome = _outcome_of(work)
    pickle.dump(outcome, sys.stdout.buffer)


def _limit_memory(most: int) -> None:
    if sys.platform == "linux":
        import resource

        limits = (each for each in resource.getrlimit(resource.RLIMIT_AS) if each > 0)
        resource.setrlimit(resource.RLIMIT_AS, (min([most, *limits]),) * 2)


def _outcome_of(work: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return work(), None
    except Refusal as refusal:
        return None, refusal
    except Exception as error:
        # Where it came from, but not its message, which could hold a phrase.
        return None, Failed("".join(traceback.format_tb(error.__traceback__)) + str(type(error)))
