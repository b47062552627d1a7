"""Format 1: duels."""

import sqlite3

from party.storage.upgrades import rows

APPLICATION_ID = int.from_bytes(b"SLME", "big")


def upgrade(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    rows.create(database, "party", "players", "seats", "claims", "predictions", "matches")
    rows.create(database, "closed_matches")
    database.execute(
        "CREATE TABLE moves (match TEXT, step INTEGER, player TEXT, value TEXT NOT NULL)"
    )
