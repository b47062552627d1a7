"""Reads a party's file without changing it, and tells a damaged or newer one from a good one."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date
from functools import reduce
from operator import or_
from pathlib import Path, PurePath
from random import Random
from urllib.parse import quote

import msgspec

from party.room.activities.registry import ACTIVITIES
from party.room.album.contents import Album, album_of
from party.room.context import Facts
from party.room.evening.running import wound_up
from party.room.evening.state import Card
from party.room.state import Party
from party.room.values import replace
from party.storage import schema

_STATES = [state for each in ACTIVITIES for state in each.states]
_decode_state = msgspec.json.Decoder(reduce(or_, _STATES, Card)).decode


class Damaged(Exception):
    pass


class Newer(Exception):
    """The file was written by a later release, in a format that this one must not touch."""


class Header(msgspec.Struct, frozen=True):
    """What a file holds beside the party itself."""

    host_key: str
    port: int
    # When the party was last played or opened, to the minute, in seconds since 1970.
    active: float


@dataclass(frozen=True)
class Saved:
    party: Party
    header: Header


def read(path: Path, checked: bool = True) -> Saved:
    """The party in a file. An older format is upgraded in memory alone.

    Damage to the party's own rows always raises `Damaged`. With `checked` so does damage anywhere
    else in the file, at the cost of reading every photo.
    """
    with _reading(path) as database:
        if checked and database.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise Damaged
        if database.execute("PRAGMA user_version").fetchone() == (schema.current_format(),):
            return _load(database)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
            _copy_without_media(database, copy)
            copy.text_factory = database.text_factory
            schema.upgrade(copy)
            return _load(copy)


def album_in(path: Path, is_in_play: bool = False) -> Album:
    """The album of a saved party. Unless it is in play, its evening is taken to have ended."""
    saved = read(path)
    facts = Facts(saved.party.time, Random(0), {}, day=str(date.fromtimestamp(saved.header.active)))
    return album_of(saved.party if is_in_play else wound_up(saved.party, facts))


def medium_in(path: Path, medium: str) -> bytes | None:
    """The bytes of a photo or a voice note in a party's file, or None if it is not there."""
    with _reading(path) as database:
        return select_medium(database, medium)


def select_medium(database: sqlite3.Connection, medium: str) -> bytes | None:
    found = database.execute("SELECT bytes FROM media WHERE id = ?", (medium,)).fetchall()
    return found[0][0] if found else None


def read_only_uri(path: PurePath) -> str:
    """The SQLite URI that opens the path read-only."""
    # Every slash is escaped, or SQLite would take a network share for the name of a host.
    return f"file:{quote(os.fsencode(path), safe='')}?mode=ro"


def format_of(path: Path) -> int:
    """Reads the format's number from the file's header, without opening the database."""
    with path.open("rb") as file:
        start = file.read(72)
    if int.from_bytes(start[68:], "big") != schema.APPLICATION_ID:
        raise Damaged
    return int.from_bytes(start[60:64], "big")


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens the file read-only, and turns its errors into `Damaged`, `Newer` or `OSError`."""
    if format_of(path) > schema.current_format():
        raise Newer
    try:
        with closing(sqlite3.connect(read_only_uri(path), uri=True)) as database:
            database.text_factory = lambda raw: raw.decode()
            # A transaction gives a consistent snapshot, though a server may be writing.
            database.execute("BEGIN")
            if database.execute("PRAGMA user_version").fetchone()[0] > schema.current_format():
                raise Newer
            yield database
    except (sqlite3.DatabaseError, msgspec.DecodeError, KeyError, TypeError, ValueError) as error:
        # A disk that is full, busy or read-only says nothing about the file.
        if isinstance(error, sqlite3.OperationalError) and not _is_about_the_file(error):
            raise OSError(str(error)) from error
        raise Damaged from error


def _copy_without_media(database: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    copy.execute(f"PRAGMA user_version = {version}")
    tables = database.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'").fetchall()
    for table, creation in tables:
        copy.execute(creation)
        if table != "media":
            for row in database.execute(f'SELECT * FROM "{table}" ORDER BY rowid').fetchall():
                copy.execute(f'INSERT INTO "{table}" VALUES ({", ".join("?" * len(row))})', row)


def _is_about_the_file(error: sqlite3.OperationalError) -> bool:
    return str(error).startswith(("no such", "unsupported file format", "malformed"))


def _load(database: sqlite3.Connection) -> Saved:
    def rows(table: str) -> dict[str, msgspec.Raw]:
        # A half-read cursor in a traceback would keep the file open, which Windows cannot rename.
        found = database.execute(f"SELECT id, value FROM {table} ORDER BY rowid").fetchall()
        return {key: msgspec.Raw(value) for key, value in found}

    values = rows("party")
    fields = {name: values[name] for name in schema.VALUES}
    collections = {name: rows(name) for name in schema.COLLECTIONS}
    party = decode_party({**fields, **collections}, collections["activities"])
    if not _references_are_valid(party):
        raise Damaged
    return Saved(party, msgspec.json.decode(values["cover"], type=Header))


def decode_party(fields: Mapping[str, object], activities: Mapping[str, msgspec.Raw]) -> Party:
    """Builds a party from JSON. Activities come separately, as `Party` lacks their types."""
    party = msgspec.json.decode(msgspec.json.encode({**fields, "activities": {}}), type=Party)
    return replace(party, activities={key: _decode_state(row) for key, row in activities.items()})


def _references_are_valid(party: Party) -> bool:
    named = {player for state in party.activities.values() for player in state.players}
    named.update(filter(None, party.seats.values()))
    authors = {each.author for each in party.contributions.values()}
    named |= authors.difference(party.former_guests, party.senders)
    seated = {player.match for player in party.players.values() if player.match}
    return named <= party.players.keys() and seated <= party.activities.keys()
