"""Runs jobs in other processes. A thread would hold Python's lock, and so hold up every game.

A job is a function of a module, or a `partial` of one. It is pickled to a worker's standard input
with its limits, and the worker pickles its outcome to standard output: see `__main__.py`.
"""

import atexit
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple, TypeVar, cast

# Workers start here, so that they import this `party` whatever folder the host started in.
_ROOT = Path(__file__).resolve().parents[2]
_PIECE_BYTES = 2**20
_LARGE_BYTES = 16 * 2**20

T = TypeVar("T")


class Limits(NamedTuple):
    seconds: float
    # In bytes. A job that needs more gets a `MemoryError`. Only Linux enforces this.
    memory: int | None = None


class Failed(Exception):
    """The job raised an error, or its process died. The message quotes none of the job's input."""


class Overdue(Failed):
    """The job ran out of time, and its process was killed."""


class Worker:
    """A process that runs one job at a time, and stays alive for `idle_seconds` after each.

    The first job starts the process, and a later job replaces it if it has ended.
    """

    def __init__(self, idle_seconds: float) -> None:
        self._idle_seconds = idle_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._timer: threading.Timer | None = None
        self._timed_out = False
        atexit.register(self._kill)

    def run(self, job: Callable[[], T], limits: Limits, into: IO[bytes] | None = None) -> T:
        """Blocks until the job returns. Raises the job's own `Refusal`, or else `Failed`.

        If the job is a `send_back`, what it sends is written `into` that file.
        """
        self._stop_the_timer()
        try:
            process = self._live_process()
            assert process.stdin and process.stdout
            # Killing the process is the one way to interrupt a blocked pipe on every system.
            self._kill_after(limits.seconds)
            process.stdin.write(pickle.dumps((job, limits)))
            process.stdin.flush()
            while isinstance(answer := pickle.load(process.stdout), bytes) and into:
                into.write(answer)
            result, error = answer
            if into and into.tell() > _LARGE_BYTES:
                # Only ending the process is sure to free what a library kept of so large a job.
                self._close()
        except (OSError, EOFError, pickle.UnpicklingError) as cause:
            self._close()
            if self._timed_out:
                raise Overdue(f"The job took over {limits.seconds} s.") from None
            raise Failed(f"The process died or did not start: {type(cause)}") from None
        finally:
            self._kill_after(self._idle_seconds)
        if error:
            raise error
        return cast(T, result)

    def _live_process(self) -> subprocess.Popen[bytes]:
        if self._process is None or self._process.poll() is not None:
            self._close()
            self._process = _start(stdout=subprocess.PIPE)
        return self._process

    def _close(self) -> None:
        if self._process:
            # Leaving the block closes the pipes, which raises if one still holds part of a job.
            with suppress(OSError), self._process:
                self._process.kill()

    def _kill_after(self, seconds: float) -> None:
        def time_out() -> None:
            self._timed_out = True
            self._kill()

        self._stop_the_timer()
        self._timer = threading.Timer(seconds, time_out)
        self._timer.daemon = True
        self._timer.start()

    def _stop_the_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            # A timer that has already fired must finish its kill before the process is used.
            self._timer.join()
        self._timed_out = False

    def _kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()


def send_back(write: Callable[[IO[bytes]], None]) -> None:
    """A job that has `write` fill a file, and sends that to the server a piece at a time.

    The server never holds all of it in memory, and no file with a name is left after a kill.
    """
    assert sys.__stdout__
    with TemporaryFile() as file:
        write(file)
        file.seek(0)
        while piece := file.read(_PIECE_BYTES):
            pickle.dump(piece, sys.__stdout__.buffer)


def run_detached(job: Callable[[], object]) -> None:
    """Starts a job that has no limits and may outlive this process. Its outcome is ignored."""
    with suppress(OSError):
        process = _start(stdout=subprocess.DEVNULL, detached=True)
        assert process.stdin
        with process.stdin as pipe:
            pickle.dump((job, None), pipe)


def _start(stdout: int, detached: bool = False) -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        # In the download this is SALOME itself, which answers `-m`: launchers/download/entry.py.
        [sys.executable, "-m", __name__],
        cwd=_ROOT,
        stdin=subprocess.PIPE,
        stdout=stdout,
        # A warning or a traceback there could quote a phrase.
        stderr=subprocess.DEVNULL,
        start_new_session=detached,
    )
