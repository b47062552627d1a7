"""Keeps the party that is being played, and the ones before it."""

import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from party import keys
from party.game.refusal import Refusal
from party.locales import LANGUAGES, Failure
from party.pretend import script
from party.room import commands
from party.room.evening.preparing import carried_over, new_party_after
from party.room.state import Party, Settings
from party.storage import parts, wifi
from party.storage.folder import Folder, code_of, is_set_aside
from party.storage.notices import Notice
from party.storage.reading import Damaged, Header, Newer, Saved, medium_in, read
from party.storage.shelf import Elsewhere, Listing, Shelf
from party.storage.writing import PartyFile, Source

DISK_ERRORS = (OSError, sqlite3.Error)


class _Rehearsal(NamedTuple):
    """While there is one, the real party waits here and nothing is written."""

    real: Party
    media: dict[str, bytes]


class Store:
    def __init__(self, folder: Folder, warn: Callable[[Failure], None]) -> None:
        self.folder = folder
        # The Microsoft Store's Python keeps its files elsewhere than it says, until asked thus.
        self.place = str(folder.path.resolve())
        self.notices: frozenset[Notice] = frozenset()
        self._warn = warn
        self._file: PartyFile | None = None
        self._shelf = Shelf(folder)
        self._arriving: dict[str, bytes] = {}
        self._rehearsal: _Rehearsal | None = None
        self.wifi = wifi.load(folder)

    @property
    def name(self) -> str:
        """What a command will know the party in play by, once another is."""
        return self._open_file.path.name

    @property
    def others(self) -> list[Listing]:
        return self._shelf.listings

    def path_of(self, name: str) -> Path:
        """Of the party in play or of another, or a `Refusal`."""
        return self._open_file.path if name == self.name else self._shelf.path_of(name)

    def latest(self) -> tuple[Path, Saved] | None:
        """The last party that was played, if it can be read."""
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

    def latest_readable(self) -> tuple[Path, Saved] | None:
        """Each party hands its plan and its played themes on to the next, so this one has them."""
        for path in self.folder.files():
            with suppress(Damaged, Newer, OSError):
                return path, read(path)
        return None

    def resume(self, path: Path, host_key: str, port: int) -> None:
        self._take(PartyFile(path, Header(host_key, port, time.time())))
        self.notices = frozenset({"resumed"})

    def start_new(
        self, settings: Settings, host_key: str, port: int, after: tuple[Path, Saved] | None = None
    ) -> Party:
        code, header = keys.new_code(), Header(host_key, port, time.time())
        party = new_party_after(after[1].party, code, settings) if after else Party(code, settings)
        draft = self.folder.empty_draft()
        PartyFile.create(draft, party, header, lambda each: after and medium_in(after[0], each))
        self._take(self._open_as_latest(draft, party.code, header))
        if after:
            _take_the_plan_out(*after)
        return party

    def save(self, states: Sequence[Party]) -> None:
        if self._rehearsal:
            self._rehearsal.media.update(self._arriving)
            return
        with self._refusing():
            self._keep_in_place()
            self._open_file.save(states, self._arriving.get)

    @contextmanager
    def receiving(self, medium: str, content: bytes) -> Iterator[None]:
        """Around the command that adds a photo or a voice note, whose save then includes it."""
        self._arriving = {medium: content}
        try:
            yield
        finally:
            self._arriving = {}

    def medium(self, medium: str) -> bytes | None:
        return (self._rehearsal.media.get if self._rehearsal else self._open_file.medium)(medium)

    def media_of(self, saved: str | None) -> Source:
        """Of that saved party, or of the one in play, in a form that another process can use."""
        if self._rehearsal and not saved:
            return dict(self._rehearsal.media).get
        return partial(medium_in, self.path_of(saved or self.name))

    def real(self, party: Party) -> Party:
        """The party in play, or the one that it is a rehearsal for."""
        return self._rehearsal.real if self._rehearsal else party

    def check_room(self) -> None:
        with self._refusing():
            self._keep_in_place()
            self._open_file.check_room()

    def read_ahead(self, name: str, elsewhere: Elsewhere) -> None:
        """For a party that is about to be reopened, since a large one is slow to read."""
        self._shelf.read_ahead(name, elsewhere)

    def carry_out(self, party: Party, command: commands.ForTheStore) -> Party:
        """The party to go on with after one of the host's commands about the laptop's files."""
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
                with self._leaving(party):
                    return self._start_another(party)
            case commands.Erase() if in_play:
                return self._erase_in_play(party)
            case commands.Erase():
                if not self._erase(self._shelf.path_of(command.party)):
                    raise Refusal("not_saved")
                return party
        raise Refusal("stale")

    def run_housekeeping(self, elsewhere: Elsewhere) -> None:
        """Attends to what needs no command. To be called about once a second."""
        self._keep_in_place_unasked()
        # All is safe in the log, and the next save will say so if the disk is failing.
        with suppress(*DISK_ERRORS):
            self._open_file.checkpoint_if_due()
        with suppress(OSError):
            self._shelf.survey(self._open_file.path, elsewhere)

    def close(self) -> None:
        if self._file:
            self._keep_in_place_unasked()
            self._file.close()

    def _rehearse(self, party: Party, command: commands.Rehearse) -> Party:
        if not command.rehearsing:
            party, self._rehearsal = self.real(party), None
        elif not self._rehearsal:
            language = command.language if command.language in LANGUAGES else None
            self._rehearsal = _Rehearsal(party, script.pictures())
            party = script.stage(party, language or party.settings.language)
        return party

    def _start_another(self, party: Party) -> Party:
        header, settings = self._open_file.header, party.settings.for_another_party()
        after = self._open_file.path, Saved(party, header)
        return self.start_new(settings, header.host_key, header.port, after)

    def _reopen(self, party: Party, path: Path) -> Party:
        with self._leaving(party) as left:
            try:
                as_left = self._shelf.party_in(path)
            except (Damaged, Newer):
                raise Refusal("not_allowed") from None
            header = replace(left.header, active=time.time())
            reopened = carried_over(party, as_left)
            # Closing folds the log into the file, so that there is only one thing to rename.
            with closing(PartyFile(path, header)) as file:
                file.save([as_left, reopened], left.medium)
            self._take(self._open_as_latest(path, reopened.code, header))
            self._shelf.remove(path)
            _take_the_plan_out(left.path, Saved(party, left.header))
            return reopened

    def _erase_in_play(self, party: Party) -> Party:
        """Once the new party is in play there is no refusing, so a notice alone tells of a failure.

        The old party then stays on the list, to be erased again.
        """
        with self._leaving(party) as left:
            another = self._start_another(party)
        self._erase(left.path)
        return another

    def _erase(self, path: Path) -> bool:
        """Whether it is gone. If not, the host has been told."""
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
        """Around a change of party: the one that is left is kept, and listed."""
        with self._refusing():
            self._keep_in_place()
            left = self._open_file
            yield left
        self._shelf.put(left.path, party, left.header)
        self.notices -= {"resumed", "carried_over"}

    def _keep_in_place(self) -> None:
        """Writes the party again, whole, if the next start would not find it.

        A file that was deleted or moved can still be read by whoever has it open. The copy gets a
        new number, so that it overwrites nothing that has been put in the old one's place.
        """
        self.folder.hold()
        lost = self._open_file
        if not lost.in_place:
            draft = self.folder.empty_draft()
            lost.copy_to(draft)
            self._file = self._open_as_latest(draft, code_of(lost.path), lost.header)
            self.notices |= {"saved_again"}
            lost.discard()
            wifi.save(self.folder, self.wifi)

    def _keep_in_place_unasked(self) -> None:
        if not (self.folder.held and self._open_file.in_place):
            with suppress(Refusal), self._refusing():
                self._keep_in_place()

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

    def _take(self, file: PartyFile) -> None:
        if self._file:
            self._file.close()
        self._file = file


def _take_the_plan_out(path: Path, left: Saved) -> None:
    """Of a party that it has been carried over from. A copy that stays is never shown again."""
    if left.party.plan:
        with suppress(*DISK_ERRORS), closing(PartyFile(path, left.header)) as file:
            file.save([left.party, left.party.with_plan(None)])
