"""Writes what each command changed, durably."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import pairwise
from pathlib import Path

import msgspec

from party.room import media
from party.room.state import Party
from party.room.values import replace, touched
from party.storage import schema
from party.storage.host_folder import HostFolder
from party.storage.parts import identity_of, parts_of
from party.storage.reading import Header, select_medium

_encode = msgspec.json.Encoder().encode
_HEADER_EVERY = 60
_PATIENCE_MS = 5000
_ROOM_BYTES = 64 * 1024
# For a file that is thrown away if it fails, where a journal would only write everything twice.
_NO_JOURNAL = "OFF"
# With this, a file shrinks by whatever is deleted from it.
_GIVE_ROOM_BACK = "PRAGMA auto_vacuum = FULL"
_PRAGMAS = (
    "synchronous = FULL",
    # Without these, macOS leaves a commit in the drive's own cache. Other systems ignore them.
    "fullfsync = ON",
    "checkpoint_fullfsync = ON",
    "secure_delete = ON",
)

# Gives the bytes of a photo or a voice note that a party has come to hold.
Source = Callable[[str], bytes | None]


def _nowhere(_: str) -> None:
    return None


class PartyFile:
    """A party's open file. A method that raises `sqlite3.Error` or `OSError` changed nothing."""

    def __init__(
        self, path: Path, header: Header, database: sqlite3.Connection | None = None
    ) -> None:
        """Opens the file at that path, unless it is handed a database that is in memory."""
        self.path = path
        self.header = header
        self._database = database or _connect(path, "WAL")
        try:
            schema.upgrade(self._database)
            self._put("party", "cover", header)
            self._media = {key for (key,) in self._database.execute("SELECT id FROM media")}
        except BaseException:
            self.close()
            raise
        self._parts = {} if database else {part: identity_of(part) for part in parts_of(path)}
        # The count of rows written, as it was at the last look and at the last checkpoint.
        self._seen = self._checkpointed = 0
        # Whether deleted text may still be in the log, as it may be after a kill.
        self._log_holds_discards = True

    @classmethod
    def in_memory(cls, path: Path, party: Party, header: Header) -> "PartyFile":
        """Makes a new party's database in memory, where it stays until `copy_to` writes it."""
        database = sqlite3.connect(":memory:", isolation_level=None)
        database.execute(_GIVE_ROOM_BACK)
        file = cls(path, header, database)
        for name in schema.VALUES:
            file._put("party", name, getattr(party, name))
        file._write(Party(party.code), party)
        return file

    @property
    def is_in_memory(self) -> bool:
        return not self._parts

    @property
    def in_place(self) -> bool:
        """Whether the open files are still at their paths, neither deleted nor moved."""
        parts = self._parts.items()
        return bool(parts) and all(identity_of(part) == own for part, own in parts)

    def save(self, states: Sequence[Party], source: Source = _nowhere, now: float = 0) -> None:
        """Takes the file from the first state to the last in one commit.

        With `now`, it also notes when the party was last played.
        """
        header, held = self.header, self._media
        with self._database:
            self._database.execute("BEGIN")
            for before, after in pairwise(states):
                self._write(before, after)
            if media.may_differ(states[0], states[-1]):
                held = self._write_media(media.in_the_party_file(states[-1]), source)
            if now and abs(now - header.active) > _HEADER_EVERY:
                header = replace(header, active=now)
                self._put("party", "cover", header)
        self.header, self._media = header, held
        if discards_anything(states):
            self._log_holds_discards = True
            # The save has succeeded even if the log cannot be emptied.
            with suppress(sqlite3.Error):
                self._empty_the_log()

    def shrink(self) -> None:
        """Turns on auto-vacuum in an older file and vacuums it, if the disk allows."""
        with suppress(sqlite3.Error):
            if self._database.execute("PRAGMA auto_vacuum").fetchone() == (0,):
                self._database.execute(_GIVE_ROOM_BACK)
                self._database.execute("VACUUM")
                self._empty_the_log()

    def has(self, medium: str) -> bool:
        return medium in self._media

    def medium(self, medium: str) -> bytes | None:
        return select_medium(self._database, medium)

    def check_room(self) -> None:
        """Raises if the disk has no room for a command's save. The party is left unchanged."""
        with self._database:
            self._database.execute("BEGIN")
            self._put("party", "room", " " * _ROOM_BYTES)
            self._database.execute("DELETE FROM party WHERE id = 'room'")

    def checkpoint_if_due(self) -> None:
        """Empties the log into the file, if nothing was saved since the last call.

        The file is then the whole party by itself, for whoever copies it alone.
        """
        before, self._seen = self._seen, self._database.total_changes
        if self._log_holds_discards or before == self._seen != self._checkpointed:
            self._empty_the_log()

    def _empty_the_log(self) -> None:
        """Checkpoints and truncates the log, unless someone is reading it."""
        # `secure_delete` does not reach the log, so deleted text stays there until this succeeds.
        self._database.execute("PRAGMA busy_timeout = 0")
        try:
            busy, _, _ = self._database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        finally:
            self._database.execute(f"PRAGMA busy_timeout = {_PATIENCE_MS}")
        if not busy:
            self._checkpointed, self._log_holds_discards = self._database.total_changes, False

    def copy_to(self, path: Path) -> None:
        """Copies the whole database to `path`, even if its own files have been deleted."""
        with closing(_connect(path, _NO_JOURNAL)) as copy:
            self._database.backup(copy)
            # Switching to WAL at the next opening would need a journal, which a kill could leave.
            copy.execute("PRAGMA journal_mode = WAL")

    def close(self) -> None:
        self._database.close()

    def discard(self) -> None:
        """Closes the database, and deletes those of its files that are still at their paths."""
        remains = [part for part, own in self._parts.items() if identity_of(part) == own]
        self.close()
        for part in remains:
            with suppress(OSError):
                part.unlink()

    def _write_media(self, wanted: frozenset[str], source: Source) -> set[str]:
        """Adds and deletes media to match `wanted`. Returns the ids that the file then has."""
        held = self._media & wanted
        for medium in self._media - wanted:
            self._database.execute("DELETE FROM media WHERE id = ?", (medium,))
        for medium in wanted - held:
            if content := source(medium):
                self._database.execute("INSERT INTO media VALUES (?, ?)", (medium, content))
                held.add(medium)
        return held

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

    def _put(self, table: str, key: str, value: object) -> None:
        # An update keeps the row's place, and so the order in which things arrived.
        self._database.execute(
            f"INSERT INTO {table} VALUES (?, ?) "
            "ON CONFLICT (id) DO UPDATE SET value = excluded.value",
            (key, _encode(value).decode()),
        )


def save_together(
    host: HostFolder, states: Sequence[Party], source: Source, save_the_party: Callable[[], None]
) -> None:
    """Saves the host's things and the party, so that a failure changes neither.

    Nothing is deleted from the host's folder until the party has copied what it keeps. The party
    is left alone if it did not change, so that a plan can be discarded on a full disk.
    """
    before, after = states[0], states[-1]
    if not media.may_differ(before, after):
        return save_the_party()
    try:
        host.add(media.with_the_host(after), source)
        host.save(after.host)
        saved = (*schema.VALUES, *schema.COLLECTIONS)
        if any(getattr(before, name) is not getattr(after, name) for name in saved):
            save_the_party()
    except BaseException:
        host.restore(before.host)
        host.keep_only(media.with_the_host(before))
        raise
    return host.keep_only(media.with_the_host(after))


def discards_anything(states: Sequence[Party]) -> bool:
    """Whether something that a person typed into the party, or sent to it, is gone."""
    return any(_discards(before, after) for before, after in pairwise(states))


def _discards(before: Party, after: Party) -> bool:
    if not media.may_differ(before, after):
        return False
    has_ended = before.evening is not None and after.evening is None
    if has_ended or before.leftovers != after.leftovers or media.held(before) - media.held(after):
        return True
    keys = list(touched(before.contributions, after.contributions))

    def texts(party: Party) -> set[str | None]:
        written = filter(None, map(party.contributions.get, keys))
        return {text for each in written for text in (each.text, each.note, each.account)}

    return any(texts(before) - texts(after))


def _connect(path: Path, journal: str) -> sqlite3.Connection:
    # Made here so that it is private, and with it the log, which SQLite gives the same mode.
    path.touch(mode=0o600)
    database = sqlite3.connect(path, isolation_level=None)
    try:
        for pragma in (*_PRAGMAS, f"journal_mode = {journal}"):
            database.execute(f"PRAGMA {pragma}")
    except BaseException:
        database.close()
        raise
    return database
