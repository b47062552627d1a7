"""The saved shape, and how older ones become it.

A row holds one value of `party.room.state` as JSON. A change to those values that an older file
could not be read into, or that an older release would misread, is a new format: append a step to
`UPGRADES`, and add a save in that format to tests/storage/formats.
"""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator
from typing import Any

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
    "former_guests",
    "awards",
    "record",
)
VALUES = (
    "code",
    "settings",
    "counters",
    "suggested",
    "played",
    "computers_phrases",
    "circle",
    "evening",
)

# Upgrades work on plain JSON, since the classes will have moved on.
_Rows = dict[str, Any]


def _format_1(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    tables = ("party", "players", "seats", "claims", "predictions", "matches", "closed_matches")
    for table in tables:
        database.execute(f"CREATE TABLE {table} (id TEXT PRIMARY KEY, value TEXT NOT NULL)")
    database.execute(
        "CREATE TABLE moves (match TEXT, step INTEGER, player TEXT, value TEXT NOT NULL)"
    )


def _format_2(database: sqlite3.Connection) -> None:
    """The circle, the evening, the guests' faces, the album and moderation."""
    tables = ("entries", "attempts", "closed_circles", "told", "former_guests", "awards", "record")
    for table in tables:
        database.execute(f"CREATE TABLE {table} (id TEXT PRIMARY KEY, value TEXT NOT NULL)")
    database.execute("INSERT INTO party VALUES ('circle', 'null'), ('evening', 'null')")
    database.execute("INSERT INTO party VALUES ('played', '[]'), ('computers_phrases', '[]')")
    players = _rows(database, "players")
    for number, player in enumerate(players.values()):
        character = 24 if player["computer"] else number % 24
        player["face"] = {"character": character, "colour": (number + number // 24) % 12}
    for told in _told_in_format_1(database, players):
        players[told["author"]]["has_told"] = True
        database.execute("INSERT INTO told VALUES (?, ?)", (told["id"], json.dumps(told)))
    for key, player in players.items():
        database.execute("UPDATE players SET value = ? WHERE id = ?", (json.dumps(player), key))


def _told_in_format_1(database: sqlite3.Connection, players: _Rows) -> Iterator[dict[str, str]]:
    """Nobody was asked then, so none is kept. Only those who are still there can be asked now."""
    # The one date that such a file has is when it was last played. A new file has no cover yet.
    active = _rows(database, "party").get("cover", {}).get("active")
    day = time.strftime("%Y-%m-%d", time.localtime(active))
    for match in (_rows(database, "closed_matches") | _rows(database, "matches")).values():
        # A duel that was cancelled is in the same table, in the phase that it had reached.
        if match["phase"] != "story":
            continue
        for writer, phrase in zip(match["writers"], match["phrases"], strict=True):
            if writer in players and not players[writer]["computer"]:
                told = {"theme": match["theme"], "text": phrase["typed"], "day": day}
                yield {"id": f"{match['id']}-{writer}", "author": writer, **told}


def _rows(database: sqlite3.Connection, table: str) -> _Rows:
    found = database.execute(f"SELECT id, value FROM {table} ORDER BY rowid").fetchall()
    return {key: json.loads(value) for key, value in found}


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
