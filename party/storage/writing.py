"""Writes what each command changed, durably."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import msgspec

from party.room.state import Match, Party, touched
from party.storage import schema
from party.storage.reading import Header

_encode = msgspec.json.Encoder().encode
_HEADER_EVERY = 60


class PartyFile:
    """An open file. Its methods raise `sqlite3.Error` or `OSError`, and then changed nothing."""

    def __init__(self, path: Path, header: Header) -> None:
        self.path = path
        self.header = header
        # Made here so that it is private, and with it the log, which SQLite gives the same mode.
        path.touch(mode=0o600)
        self._database = sqlite3.connect(path, isolation_level=None)
        try:
            self._database.execute("PRAGMA journal_mode = WAL")
            self._database.execute("PRAGMA synchronous = FULL")
            self._database.execute("PRAGMA secure_delete = ON")
            schema.upgrade(self._database)
            self._put("party", "cover", header)
        except BaseException:
            self.close()
            raise

    def write_whole(self, party: Party) -> None:
        """For a new file."""
        with self._database:
            self._database.execute("BEGIN")
            for name in schema.VALUES:
                self._put("party", name, getattr(party, name))
            self._write(Party(party.code), party)

    def save(self, states: Sequence[Party]) -> None:
        """Takes the file from the first state to the last in one commit."""
        header = self.header
        with self._database:
            self._database.execute("BEGIN")
            for before, after in pairwise(states):
                self._write(before, after)
            if abs(time.time() - header.active) > _HEADER_EVERY:
                header = replace(header, active=time.time())
                self._put("party", "cover", header)
        self.header = header

    def close(self) -> None:
        self._database.close()

    def _write(self, before: Party, after: Party) -> None:
        for name in schema.VALUES:
            if getattr(before, name) is not getattr(after, name):
                self._put("party", name, getattr(after, name))
        for table in schema.COLLECTIONS:
            was, now = getattr(before, table), getattr(after, table)
            for key in touched(was, now):
                if key in now:
                    self._put(table, key, now[key])
                else:
                    self._database.execute(f"DELETE FROM {table} WHERE id = ?", (key,))
                if table == "matches" and key in was:
                    self._keep_history(was[key], now.get(key))

    def _keep_history(self, before: Match, after: Match | None) -> None:
        if after is None:
            self._put("closed_matches", before.id, before)
        elif after.duel and after.duel.last and after.duel is not before.duel:
            self._database.execute(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                (after.id, after.duel.step, after.mover, _encode(after.duel.last).decode()),
            )

    def _put(self, table: str, key: str, value: object) -> None:
        # An update keeps the row's place, and so the order in which things arrived.
        self._database.execute(
            f"INSERT INTO {table} VALUES (?, ?) "
            "ON CONFLICT (id) DO UPDATE SET value = excluded.value",
            (key, _encode(value).decode()),
        )
