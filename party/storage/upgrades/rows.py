"""Upgrades work on plain JSON, since the classes will have moved on."""

import json
import sqlite3
import time
from typing import Any

Rows = dict[str, Any]


def create(database: sqlite3.Connection, *tables: str) -> None:
    for table in tables:
        database.execute(f"CREATE TABLE {table} (id TEXT PRIMARY KEY, value TEXT NOT NULL)")


def read(database: sqlite3.Connection, table: str) -> Rows:
    found = database.execute(f"SELECT id, value FROM {table} ORDER BY rowid").fetchall()
    return {key: json.loads(value) for key, value in found}


def write(database: sqlite3.Connection, table: str, rows: Rows) -> None:
    """Replaces all that the table holds."""
    database.execute(f"DELETE FROM {table}")
    pairs = [(key, json.dumps(value)) for key, value in rows.items()]
    database.executemany(f"INSERT INTO {table} VALUES (?, ?)", pairs)


def last_played(database: sqlite3.Connection) -> str:
    """The day, as 2026-12-25. A new file has no cover yet, and gives today."""
    active = read(database, "party").get("cover", {}).get("active")
    return time.strftime("%Y-%m-%d", time.localtime(active))
