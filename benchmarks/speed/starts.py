"""How long a start takes when the data folder holds many parties."""

import shutil
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed import servers
from benchmarks.speed.client import close_all, until
from benchmarks.speed.guests import Guest, join_all
from benchmarks.speed.results import Figure


def with_saved_parties(count: int, starts: int) -> Iterator[Figure]:
    with servers.scratch() as crowded:
        with servers.product(crowded) as server:
            join_all(server, 20)
            close_all()
        # This start folds the party's log into its file, which can then be copied alone.
        with servers.product(crowded) as server:
            desk = Guest(server, server.info["host_key"])
            until(lambda: desk.sections)
            desk.do({"type": "new_party", "party": desk["desk"]["party"]})
            close_all()
        first = min(crowded.glob("*.sqlite3"))
        for number in range(3, count + 1):
            shutil.copy(first, first.with_name(f"{number:04}{first.name[4:]}"))
        rounds = [(_until_the_desk(crowded), _until_the_desk(None)) for _ in range(starts)]
    many, none = map(statistics.median, zip(*rounds, strict=True))
    yield Figure(f"from start to the desk's first view, with {count} parties", 1000 * many, " ms")
    yield Figure("that start against one with no party", many / none, "×", 1.5)


def _until_the_desk(data: Path | None) -> float:
    began = time.perf_counter()
    with servers.product(data) as server:
        desk = Guest(server, server.info["host_key"])
        until(lambda: desk.sections)
        seconds = time.perf_counter() - began
        close_all()
    return seconds
