"""What one durable commit costs here, with nothing else."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing

from benchmarks.speed import servers
from benchmarks.speed.results import Figure, spread


def open_database(path: str) -> sqlite3.Connection:
    database = sqlite3.connect(path, isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("CREATE TABLE state (id INTEGER PRIMARY KEY, value TEXT)")
    return database


def disk_commit() -> Iterator[Figure]:
    with servers.scratch() as folder, closing(open_database(str(folder / "db"))) as database:
        times = []
        for number in range(200):
            began = time.perf_counter()
            database.execute("REPLACE INTO state VALUES (1, ?)", (f"{number:1000}",))
            times.append(time.perf_counter() - began)
    yield from spread("the disk's own commit", times)
