"""The worker process. It runs jobs until its input ends, as it does however the server ends."""

import faulthandler
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable

from party.game.refusal import Refusal
from party.subprocesses import Failed, Limits

# The server kills an overdue worker. If the server has died, the worker exits this much later.
_GRACE_SECONDS = 2


def main() -> None:
    jobs, outcomes = sys.stdin.buffer, sys.stdout.buffer
    # What a job prints must not get mixed into the outcomes.
    sys.stdout = sys.stderr
    while True:
        try:
            job, limits = pickle.load(jobs)
        except EOFError:
            return
        if limits:
            _apply(limits)
        outcomes.write(pickle.dumps(_outcome_of(job)))
        outcomes.flush()
        faulthandler.cancel_dump_traceback_later()


def _apply(limits: Limits) -> None:
    """Limits the next job, and lets the server have the CPU first and handle Ctrl-C alone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # This timer fires even in the middle of a regular expression.
    faulthandler.dump_traceback_later(limits.seconds + _GRACE_SECONDS, exit=True)
    if sys.platform != "win32" and os.nice(0) < 5:
        os.nice(5)
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        caps = [cap for cap in (limits.memory, hard) if cap and cap != resource.RLIM_INFINITY]
        resource.setrlimit(resource.RLIMIT_AS, (min(caps, default=hard), hard))


def _outcome_of(job: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return job(), None
    except Refusal as refusal:
        return None, refusal
    except Exception as error:
        # The error's message is left out, since it could hold a phrase.
        return None, Failed("".join(traceback.format_tb(error.__traceback__)) + str(type(error)))


if __name__ == "__main__":
    main()
