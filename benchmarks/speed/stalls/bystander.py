"""A client that keeps asking the server something small, and notes its longest wait.

It has a process of its own, so that reading 250 phones' views is not taken for a stall.
"""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from benchmarks.speed.client import Client, idle_until, until
from benchmarks.speed.servers import Server

# Seconds by case, one for each start of the server: the longest, if the case came up again.
Waits = dict[str, list[float]]

_GAP = 0.002


class Pipe(Protocol):
    """One end of a `multiprocessing.Pipe`, whose class differs on Windows."""

    def send(self, value: object, /) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, seconds: float, /) -> bool: ...


class Bystander:
    def __init__(self, pipe: Pipe, screens: int) -> None:
        self._pipe = pipe
        self.longest: dict[str, float] = {}
        # Screens that a change does not concern catch up later, the more of them the later.
        self._aftermath = 0.05 + 0.003 * screens

    @contextmanager
    def during(self, case: str) -> Iterator[None]:
        self._longest_since_asked()
        yield
        self.let_settle()
        self.longest[case] = max(self.longest.get(case, 0), self._longest_since_asked())

    def let_settle(self) -> None:
        idle_until(time.perf_counter() + self._aftermath)

    def _longest_since_asked(self) -> float:
        self._pipe.send(None)
        return float(self._pipe.recv())


@contextmanager
def watching(server: Server, waits: Waits, screens: int) -> Iterator[Bystander]:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(
        target=_keep_asking, args=(server.port, server.info["host_key"], theirs)
    )
    process.start()
    theirs.close()
    bystander = Bystander(ours, screens)
    try:
        yield bystander
    finally:
        process.kill()
        process.join()
    for case, seconds in bystander.longest.items():
        waits.setdefault(case, []).append(seconds)


def _keep_asking(port: int, key: str, pipe: Pipe) -> None:
    """Times one small query after another. A `too_fast` answer waits as any other does."""
    # Only the host's screens outlast a party, and a reviewer's has a rate limit of its own.
    client = Client(port, {"token": key, "review": True})
    answers: list[bytes] = []
    client.heard = lambda packet: answers.append(packet) if packet.startswith(b"43") else None
    until(lambda: client.connected)
    longest = 0.0
    while True:
        answers.clear()
        began = time.perf_counter()
        client.emit("preview", {"text": "a"}, answered=True)
        until(lambda: answers)
        longest = max(longest, time.perf_counter() - began)
        if pipe.poll(_GAP):
            pipe.recv()
            pipe.send(longest)
            longest = 0.0
