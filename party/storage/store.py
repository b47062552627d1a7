"""Keeps the party that is being played, and the ones before it."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from party import keys
from party.game.refusal import Refusal
from party.locales import Failure
from party.room import commands
from party.room.state import Party, Settings
from party.storage.folder import Folder, code_of, is_set_aside
from party.storage.notices import FileState, Notice
from party.storage.reading import Damaged, Header, Newer, Saved, read
from party.storage.writing import PartyFile

IDLE_LIMIT = 24 * 60 * 60
DISK_ERRORS = (OSError, sqlite3.Error)


@dataclass(frozen=True)
class Listing:
    """A party in the folder, as the host's desk lists it."""

    id: str
    code: str
    state: FileState
    active: float | None = None
    players: int = 0


class Store:
    def __init__(self, folder: Folder, warn: Callable[[Failure], None]) -> None:
        self.folder = folder
        self.notices: frozenset[Notice] = frozenset()
        self._warn = warn
        self._file: PartyFile | None = None
        self._others: tuple[Listing, ...] | None = None

    def latest(self) -> tuple[Path, Saved] | None:
        """The party to resume unasked, if there is one."""
        path = next(iter(self.folder.files()), None)
        if path is None or is_set_aside(path):
            return None
        try:
            saved = read(path)
        except Newer:
            raise Failure("cli.newer", file=path) from None
        except Damaged:
            self._warn(Failure("cli.damaged", file=self.folder.set_aside(path)))
            self.notices |= {"damaged"}
            return None
        return (path, saved) if time.time() - saved.header.active <= IDLE_LIMIT else None

    def resume(self, path: Path, host_key: str, port: int) -> None:
        self._take(PartyFile(path, Header(host_key, port, time.time())))
        self.notices = frozenset({"resumed"})

    def start_new(self, settings: Settings, host_key: str, port: int) -> Party:
        party = Party(keys.new_code(), settings)
        # Under another name until it is whole, so that a crash leaves no half of a party.
        draft = self.folder.path / "new.sqlite3"
        self.folder.erase(draft)
        file = PartyFile(draft, Header(host_key, port, time.time()))
        try:
            file.write_whole(party)
        finally:
            file.close()
        self._make_latest(draft, party.code, Header(host_key, port, time.time()))
        return party

    def carry_out(self, party: Party, command: commands.OnSavedParty) -> Party:
        """The party to go on with after one of the host's commands about the saved ones."""
        if isinstance(command, commands.Dismiss):
            self.notices &= {"not_saved"}
            return party
        header, in_play = self._open_file.header, command.party == self.name
        if isinstance(command, commands.NewParty) and not in_play:
            raise Refusal("stale")
        with self._refusing():
            if isinstance(command, commands.Reopen):
                return self._reopen(command.party, header.host_key, header.port)
            if in_play:
                settings = party.settings.for_another_party()
                party = self.start_new(settings, header.host_key, header.port)
        if isinstance(command, commands.Erase):
            # The new party is in play by now, whatever becomes of the old one's file.
            with suppress(Refusal) if in_play else nullcontext(), self._refusing():
                self._erase(command.party)
        return party

    def _reopen(self, name: str, host_key: str, port: int) -> Party:
        path, header = self._path_of(name), Header(host_key, port, time.time())
        try:
            party = read(path).party
        except (Damaged, Newer):
            raise Refusal("not_allowed") from None
        # Closing folds the log into the file, so that there is only one thing to rename.
        PartyFile(path, header).close()
        self._make_latest(path, party.code, header)
        return party

    def _erase(self, name: str) -> None:
        self.folder.erase(self._path_of(name))
        self._others = None

    def save(self, states: Sequence[Party]) -> None:
        with self._refusing():
            self._open_file.save(states)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """Turns a disk's failure into a refusal, and tells the host once, until it mends."""
        try:
            yield
        except DISK_ERRORS as error:
            if "not_saved" not in self.notices:
                self.notices |= {"not_saved"}
                self._warn(Failure("cli.not_saved", folder=self.folder.path, cause=error))
            raise Refusal("not_saved") from error
        if "not_saved" in self.notices:
            self.notices -= {"not_saved"}

    @property
    def name(self) -> str:
        """What a command will know the party in play by, once another is."""
        return self._open_file.path.name

    @property
    def others(self) -> tuple[Listing, ...]:
        """Read only when a host asks, since it means opening each file."""
        if self._others is None:
            paths = (path for path in self.folder.files() if path.name != self.name)
            self._others = tuple(map(_describe, paths))
        return self._others

    def close(self) -> None:
        if self._file:
            self._file.close()

    @property
    def _open_file(self) -> PartyFile:
        assert self._file is not None
        return self._file

    def _make_latest(self, path: Path, code: str, header: Header) -> None:
        self._take(PartyFile(path.rename(self.folder.next_path(code)), header))
        self.notices -= {"resumed"}

    def _take(self, file: PartyFile) -> None:
        self.close()
        self._file, self._others = file, None

    def _path_of(self, name: str) -> Path:
        if name not in (kept.id for kept in self.others):
            raise Refusal("stale")
        return self.folder.path / name


def _describe(path: Path) -> Listing:
    kept = Listing(path.name, code_of(path), "damaged")
    try:
        saved = read(path)
    except Newer:
        return replace(kept, state="newer")
    except (Damaged, OSError):
        return kept
    return replace(kept, state="good", active=saved.header.active, players=len(saved.party.players))
