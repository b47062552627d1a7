"""The server's end of the process in which the computer thinks."""

import subprocess
import threading
from contextlib import suppress
from functools import partial

import msgspec

from party.subprocesses import modules
from party.views.computer import Question
from party.web.transport.server import off_the_loop

_decode_answer = msgspec.json.Decoder(list[object] | None).decode


class Worker:
    """Started by the first question, so that a party without the computer pays nothing for it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        # Keeps a process from being started just as the server ends.
        self._starting = threading.Lock()

    def ask(self, question: Question, timeout: float) -> list[object] | None:
        """Takes one question at a time. A process that dies or hangs is replaced by the next."""
        return off_the_loop(partial(self._ask, msgspec.json.encode(question) + b"\n", timeout))

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self._process:
                process.kill()
                process.wait()

    def _ask(self, line: bytes, timeout: float) -> list[object] | None:
        try:
            with self._starting:
                if self._closed:
                    return None
                process = self._process = self._process or _start()
            return _exchange(process, line, timeout)
        except (OSError, ValueError, msgspec.DecodeError):
            self._discard()
            return None

    def _discard(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes its pipes, which may be broken, and waits for it.
            with suppress(OSError), process:
                process.kill()


def _exchange(process: subprocess.Popen[bytes], line: bytes, timeout: float) -> list[object] | None:
    assert process.stdin is not None and process.stdout is not None
    # Killing it is the one way to end both a write and a read that wait, on every system.
    watchdog = threading.Timer(timeout, process.kill)
    watchdog.start()
    try:
        process.stdin.write(line)
        process.stdin.flush()
        answer: list[object] | None = _decode_answer(process.stdout.readline())
        return answer
    finally:
        watchdog.cancel()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        modules.command("party.rival.worker"),
        cwd=modules.FOLDER,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A traceback there could quote a board.
        stderr=subprocess.DEVNULL,
    )
