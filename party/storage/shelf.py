"""The parties that are not in play. Each file is read once, so that listing them costs nothing."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol, TypeVar

from msgspec import Struct

from party.game.refusal import Refusal
from party.room.album.editing import has_entries
from party.room.state import Party
from party.room.values import replace
from party.storage.folder import Folder, code_of, number_of
from party.storage.notices import FileState
from party.storage.reading import Damaged, Header, Newer, read

# The most files that one survey reads, the latest first, so that a start waits for no more.
_AT_A_TIME = 10

T = TypeVar("T")


class SavedParty(Struct, frozen=True):
    """A party in the folder, as the host's desk lists it."""

    id: str
    code: str
    state: FileState
    active: float | None = None
    players: int = 0
    title: str | None = None
    has_record: bool = False
    # Whether its file holds a plan, which would be erased with it.
    has_a_plan: bool = False
    has_an_album: bool = False
    # When a file that could not be read was last written: it may have been half copied.
    modified: int | None = None


class Offload(Protocol):
    def __call__(self, work: Callable[[], T], /) -> T:
        """Runs slow work wherever it holds up no game, and returns its result."""


class Shelf:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._known: dict[str, SavedParty] = {}

    @property
    def listings(self) -> list[SavedParty]:
        """The latest first."""
        return sorted(self._known.values(), key=lambda each: number_of(each.id), reverse=True)

    def path_of(self, name: str) -> Path:
        if name not in self._known or not (self._folder.path / name).exists():
            raise Refusal("stale")
        return self._folder.path / name

    def put(self, path: Path, party: Party, header: Header) -> None:
        self._known[path.name] = _listing(path, party, header)

    def remove(self, path: Path) -> None:
        self._known.pop(path.name, None)

    def survey(self, in_play: Path, offload: Offload) -> None:
        """Updates the listings for files that were added, changed or deleted outside the server."""
        paths = {path.name: path for path in self._folder.files() if path != in_play}
        self._known = {
            name: self._known.get(name) or SavedParty(name, code_of(path), "unread")
            for name, path in paths.items()
        }
        unread = [path for path in paths.values() if not self._is_up_to_date(path)]
        # Those that were never read go first, or a few that keep failing could starve them.
        unread.sort(key=lambda path: self._known[path.name].state != "unread")
        if unread := unread[:_AT_A_TIME]:
            found = offload(lambda: [_describe(path) for path in unread])
            self._known.update((each.id, each) for each in found)

    def _is_up_to_date(self, path: Path) -> bool:
        """Whether the file's listing is up to date, so that it need not be read again."""
        known = self._known[path.name]
        is_unreadable = known.state in ("damaged", "newer")
        return known.modified == _modified(path) if is_unreadable else known.state == "good"


def _describe(path: Path) -> SavedParty:
    unreadable = SavedParty(path.name, code_of(path), "damaged", modified=_modified(path))
    try:
        saved = read(path, checked=False)
    except Newer:
        return replace(unreadable, state="newer")
    except Damaged:
        return unreadable
    except OSError:
        # The disk's fault and not the file's, so it is worth reading again.
        return replace(unreadable, modified=None)
    return _listing(path, saved.party, saved.header)


def _listing(path: Path, party: Party, header: Header) -> SavedParty:
    title = next((each.title for each in party.chapters.values() if each.title), None)
    listing = SavedParty(path.name, code_of(path), "good", header.active, len(party.people), title)
    listing = replace(listing, has_an_album=has_entries(party))
    return replace(listing, has_record=bool(party.record), has_a_plan=bool(party.leftovers.plans))


def _modified(path: Path) -> int | None:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return None
