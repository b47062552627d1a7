"""Keeps the party that is being played, the ones before it, and the host's own things."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from party import keys
from party.game.refusal import Refusal
from party.locales import LANGUAGES, Failure
from party.rehearsal import script
from party.room import commands, media
from party.room.plan.leftovers import new_themes
from party.room.settings import changed
from party.room.state import Party, Settings
from party.room.values import replace
from party.storage import parts, wifi
from party.storage.folder import Folder, code_of, is_set_aside
from party.storage.host_folder import HostFolder
from party.storage.notices import Notice
from party.storage.reading import Damaged, Header, Newer, Saved, medium_in, read
from party.storage.shelf import Offload, SavedParty, Shelf
from party.storage.upgrades.moving_in import move_in
from party.storage.writing import PartyFile, Source, discards_anything, save_together

DISK_ERRORS = (OSError, sqlite3.Error)
_ABOUT_ONE_PARTY: set[Notice] = {"resumed", "carried_over", "moderated", "leftovers"}


class _Rehearsal(NamedTuple):
    """The real party, set aside during a rehearsal, and the rehearsal's unsaved media."""

    real: Party
    media: dict[str, bytes]


class Store:
    def __init__(self, folder: Folder, warn: Callable[[Failure], None]) -> None:
        self.folder = folder
        # The Microsoft Store's Python redirects the data folder, and `resolve` finds the real one.
        self.place = str(folder.path.resolve())
        self.notices: frozenset[Notice] = frozenset()
        self._warn = warn
        self._file: PartyFile | None = None
        self._shelf = Shelf(folder)
        self._arriving: dict[str, bytes] = {}
        self._rehearsal: _Rehearsal | None = None
        folder.release_space()
        self._host = HostFolder(folder.path)
        if self._host.set_aside:
            warn(Failure("cli.plan_damaged", folder=self._host.set_aside))
            self.notices |= {"plan_damaged"}
        if not move_in(folder, self._host):
            self.notices |= {"not_moved"}
        self.wifi = wifi.load(folder)

    @property
    def name(self) -> str:
        """The file name of the party in play, which commands use as its id."""
        return self._open_file.path.name

    @property
    def others(self) -> list[SavedParty]:
        return self._shelf.listings

    def path_of(self, name: str) -> Path:
        """The path of the party with this id, in play or not. Raises `Refusal` if it is gone."""
        return self._open_file.path if name == self.name else self._shelf.path_of(name)

    def latest(self) -> tuple[Path, Saved] | None:
        """Reads the last party that was played. A damaged one is set aside, and gives None."""
        path = next(iter(self.folder.files()), None)
        if path is None or is_set_aside(path):
            return None
        try:
            return path, read(path)
        except Newer:
            raise Failure("cli.newer", file=path) from None
        except Damaged:
            self._warn(Failure("cli.damaged", file=self.folder.set_aside(path)))
            self.notices |= {"damaged"}
            return None

    def resume(self, path: Path, party: Party, host_key: str, port: int) -> Party:
        """Puts in play a party read from `path`, and returns it with the host's things."""
        party = self._put_in_play(PartyFile(path, Header(host_key, port, time.time())), party)
        # If nobody ever joined, the host was only preparing, and knows of no party.
        if party.counters.player:
            self.notices |= {"resumed"}
        return party

    def start_new(self, settings: Settings, host_key: str, port: int) -> Party:
        party, in_memory = self._new_party(settings, Header(host_key, port, time.time()))
        with closing(in_memory):
            return self._put_in_play(self._copy_as_latest(in_memory), party)

    def save(self, states: Sequence[Party]) -> None:
        if self._rehearsal:
            self._rehearsal.media.update(self._arriving)
            return
        with self._refusing():
            try:
                self._save(states)
            except DISK_ERRORS:
                if not (discards_anything(states) or states[0].host is not states[-1].host):
                    raise
                # Deleting is how a host makes room, so a full disk must not refuse it.
                self.folder.release_space()
                self._save(states)

    @contextmanager
    def receiving(self, medium: str, content: bytes) -> Iterator[None]:
        """Holds an upload's bytes, so that a save inside the block can write them."""
        self._arriving = {medium: content}
        try:
            yield
        finally:
            self._arriving = {}

    def medium(self, medium: str) -> bytes | None:
        if self._rehearsal:
            return self._rehearsal.media.get(medium)
        found = self._arriving.get(medium) or self._host.medium(medium)
        return found or self._open_file.medium(medium)

    def media_of(self, saved: str | None) -> Source:
        """A picklable reader of the media of the party named `saved`, or of the one in play."""
        if self._rehearsal and not saved:
            return dict(self._rehearsal.media).get
        return partial(medium_in, self.path_of(saved or self.name))

    def real(self, party: Party) -> Party:
        """Returns the party that a rehearsal has set aside, or else `party`."""
        return self._rehearsal.real if self._rehearsal else party

    def check_room(self) -> None:
        with self._refusing():
            self._keep_in_place()
            self._open_file.check_room()

    def carry_out(self, party: Party, command: commands.ForTheStore) -> Party:
        """Runs a host's command about the laptop's files. Returns the party to go on with."""
        if isinstance(command, commands.Rehearse):
            return self._rehearse(party, command)
        if isinstance(command, commands.Wifi):
            network = wifi.asked_for(command)
            with self._refusing():
                self._keep_in_place()
                wifi.save(self.folder, network)
            self.wifi = network
            return party
        assert isinstance(command, commands.OnSavedParty)
        in_play = command.party == self.name
        match command:
            case commands.Dismiss():
                self.notices &= {"not_saved"}
                return party
            case commands.Reopen():
                return self._reopen(party, self._shelf.path_of(command.party))
            case commands.NewParty() if in_play:
                return self._start_another(party)
            case commands.Erase() if in_play:
                return self._erase_in_play(party)
            case commands.Erase():
                if not self._erase(self._shelf.path_of(command.party)):
                    raise Refusal("not_saved")
                return party
        raise Refusal("stale")

    def run_housekeeping(self, offload: Offload) -> None:
        """Repairs, checkpoints and lists the files. Call it about once a second."""
        self._try_to_keep_in_place()
        if self.folder.held:
            self._host.restore(self._host.things)
            self.folder.reserve_space()
        # The party is safe in SQLite's log, and the next save will report a failing disk.
        with suppress(*DISK_ERRORS):
            self._open_file.checkpoint_if_due()
        with suppress(OSError):
            self._shelf.survey(self._open_file.path, offload)

    def close(self) -> None:
        if self._file:
            self._try_to_keep_in_place()
            self._file.close()
        self._host.close()

    def _rehearse(self, party: Party, command: commands.Rehearse) -> Party:
        if not command.rehearsing:
            party, self._rehearsal = self.real(party), None
        elif not self._rehearsal:
            asked = command.language if command.language in LANGUAGES else None
            language = party.settings.spoken_as(asked or party.settings.language)
            self._rehearsal = _Rehearsal(party, script.pictures())
            party = script.stage(party, language)
        return party

    def _save(self, states: Sequence[Party]) -> None:
        def save_the_party() -> None:
            self._keep_in_place()
            self._open_file.save(states, self.medium, time.time())

        if states[0].host is not states[-1].host:
            self.folder.hold()
        save_together(self._host, states, self.medium, save_the_party)

    def _new_party(self, settings: Settings, header: Header) -> tuple[Party, PartyFile]:
        """Makes a party, and a file for it that is still in memory."""
        # A class is moderated before its pupils join, since names reach the TV before Start.
        plan = self._host.things.plan
        if plan and plan.kind.is_moderated:
            settings = replace(settings, moderated=True)
        party = Party(keys.new_code(), settings)
        path = self.folder.next_path(party.code, after=self._file.path if self._file else None)
        return party, PartyFile.in_memory(path, party, header)

    def _start_another(self, party: Party) -> Party:
        with self._leaving(party) as left:
            settings = party.settings.for_another_party()
            return self.start_new(settings, left.header.host_key, left.header.port)

    def _reopen(self, party: Party, path: Path) -> Party:
        with self._leaving(party) as left:
            try:
                # Checking hundreds of photos would hold up every screen.
                saved = read(path, checked=False).party
            except (Damaged, Newer):
                raise Refusal("not_allowed") from None
            header = replace(left.header, active=time.time())
            reopened = changed(saved, records=False)
            # Closing folds the log into the file, so that there is only one thing to rename.
            with closing(PartyFile(path, header)) as file:
                file.save([saved, reopened])
            latest = self._open_as_latest(path, reopened.code, header)
            reopened = self._put_in_play(latest, reopened)
            self._shelf.remove(path)
        self.notices |= {"resumed"}
        return reopened

    def _erase_in_play(self, party: Party) -> Party:
        """Erases the party in play and returns a new one, even on a full disk.

        The new party stays in memory until it can be written. If the old one cannot be deleted, a
        notice says so and it stays on the list.
        """
        left = self._open_file
        header = replace(left.header, active=time.time())
        another, in_memory = self._new_party(party.settings.for_another_party(), header)
        another = self._put_in_play(in_memory, another)
        if not self._erase(left.path):
            self._shelf.put(left.path, party, left.header)
        self.folder.release_space()
        self._try_to_keep_in_place()
        return another

    def _erase(self, path: Path) -> bool:
        """Deletes a party's files. Returns False, and tells the host, if it cannot."""
        try:
            self.folder.erase(path)
        except OSError as error:
            self.notices |= {"not_erased"}
            self._warn(Failure("cli.unwritable", file=path, cause=error))
            return False
        self._shelf.remove(path)
        self.notices -= {"not_erased"}
        return True

    @contextmanager
    def _leaving(self, party: Party) -> Iterator[PartyFile]:
        """Wraps a change of party, so that the outgoing one is on the disk and gets listed."""
        with self._refusing():
            self._keep_in_place()
            left = self._open_file
            yield left
        self._shelf.put(left.path, party, left.header)

    def _keep_in_place(self) -> None:
        """Writes the party again, whole, if the next start would not find it.

        A file that was deleted or moved can still be read by whoever has it open. The copy gets a
        new number, so that it overwrites nothing that has been put in the old one's place.
        """
        self.folder.hold()
        lost = self._open_file
        if not lost.in_place:
            self._file = self._copy_as_latest(lost)
            lost.discard()
            if not lost.is_in_memory:
                self.notices |= {"saved_again"}
                wifi.save(self.folder, self.wifi)
                self._host.restore(self._host.things)

    def _try_to_keep_in_place(self) -> None:
        """As `_keep_in_place`, but a disk's failure is only reported to the host."""
        if not (self.folder.held and self._open_file.in_place):
            with suppress(Refusal), self._refusing():
                self._keep_in_place()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """Turns a disk error into a `not_saved` refusal, and warns the host once an outage."""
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
    def _open_file(self) -> PartyFile:
        assert self._file is not None
        return self._file

    def _open_as_latest(self, path: Path, code: str, header: Header) -> PartyFile:
        latest = self.folder.next_path(code, after=self._file.path if self._file else None)
        try:
            parts.move(path, latest)
            return PartyFile(latest, header)
        except DISK_ERRORS:
            # Left there, it would be resumed instead of the party that goes on being played.
            parts.move(latest, path)
            raise

    def _copy_as_latest(self, file: PartyFile) -> PartyFile:
        with self.folder.draft() as draft:
            file.copy_to(draft)
            return self._open_as_latest(draft, code_of(file.path), file.header)

    def _put_in_play(self, file: PartyFile, party: Party) -> Party:
        """Puts a party in play. Returns it with the host's things, as they are on the disk."""
        if self._file:
            self._file.close()
        self._file = file
        file.shrink()
        party = replace(party, host=self._host.things)
        party = media.without_the_missing(party, lambda m: self._host.has(m) or file.has(m))
        self._host.restore(party.host)
        self._host.keep_only(media.with_the_host(party))
        self.notices -= _ABOUT_ONE_PARTY
        if party.settings.moderated and not party.counters.player:
            self.notices |= {"moderated"}
        if party.leftovers.plans or new_themes(party):
            self.notices |= {"leftovers"}
        return party
