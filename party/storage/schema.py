"""The saved shape, and how older ones become it.

A row holds one value of `party.room.state` as JSON, or in `media` the bytes of a photo or a voice
note. A change to those values that an older file could not be read into, or that an older release
would misread, is a new format: append a step from `upgrades/` to `UPGRADES`, and add a save in that
format to tests/storage/formats.
"""

import sqlite3

from party.storage.upgrades import format_1, format_2, format_3, format_4

APPLICATION_ID = format_1.APPLICATION_ID

# The fields of `Party` that have a table, with a row for each entry, and those that are one row.
COLLECTIONS = (
    "players",
    "former_guests",
    "senders",
    "seats",
    "claims",
    "activities",
    "contributions",
    "chapters",
    "record",
    "uploads",
    "spellings",
)
VALUES = (
    "code",
    "settings",
    "counters",
    "leftovers",
    "evening",
    "earned",
    "suggested",
    "computers_phrases",
)

# The step at index N takes a file from format N to N + 1. Format 0 is an empty file.
UPGRADES = [format_1.upgrade, format_2.upgrade, format_3.upgrade, format_4.upgrade]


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
