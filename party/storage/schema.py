"""The saved shape, and how older ones become it.

A row holds one value of `party.room.state` as JSON. A change to those values that an older file
could not be read into, or that an older release would misread, is a new format: append a step to
`UPGRADES`, and add a save in that format to tests/storage/formats.
"""

import sqlite3
from collections.abc import Callable

APPLICATION_ID = int.from_bytes(b"SLME", "big")

# The fields of `Party` that have a table, with a row for each entry, and those that are one row.
COLLECTIONS = (
    "players",
    "seats",
    "claims",
    "predictions",
    "matches",
    "entries",
    "attempts",
    "told",
)
VALUES = ("code", "settings", "counters", "suggested", "played", "circle", "evening")


def _format_1(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    tables = ("party", "players", "seats", "claims", "predictions", "matches", "closed_matches")
    for table in tables:
        database.execute(f"CREATE TABLE {table} (id TEXT PRIMARY KEY, value TEXT NOT NULL)")
    database.execute(
        "CREATE TABLE moves (match TEXT, step INTEGER, player TEXT, value TEXT NOT NULL)"
    )


def _format_2(database: sqlite3.Connection) -> None:
    """The circle, the evening, and the phrases that may be kept."""
    for table in ("entries", "attempts", "closed_circles", "told"):
        database.execute(f"CREATE TABLE {table} (id TEXT PRIMARY KEY, value TEXT NOT NULL)")
    database.execute("INSERT INTO party VALUES ('circle', 'null'), ('evening', 'null')")
    database.execute("INSERT INTO party VALUES ('played', '[]')")


# The step at index N takes a file from format N to N + 1. Format 0 is an empty file.
UPGRADES: list[Callable[[sqlite3.Connection], None]] = [_format_1, _format_2]


def current_format() -> int:
    return len(UPGRADES)


def upgrade(database: sqlite3.Connection) -> None:
    """Takes a file to the current format, all the way or not at all."""
    (found,) = database.execute("PRAGMA user_version").fetchone()
    if found < current_format():
        with database:
            database.execute("BEGIN")
            for step in UPGRADES[found:]:
                step(database)
            database.execute(f"PRAGMA user_version = {current_format()}")
        # Puts the number in the file's header, where an older release reads it without opening it.
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
