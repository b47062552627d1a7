"""The host's own things on disk: the folder `host`, beside the parties.

The plan, the themes and the record of played themes are a JSON file each, and every photo and
voice note is a file in `media`. So deleting any of them needs no room, and gives its room back.
"""

from collections.abc import Callable, Set
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from party.room.plan.state import HostThings
from party.storage import parts
from party.storage.reading import Damaged

# The fields of `HostThings` that are saved. One that is empty has no file.
_SAVED = ("plan", "themes", "played")


class HostFolder:
    """Its methods raise `OSError` when the disk fails."""

    def __init__(self, data: Path) -> None:
        """Reads the folder, or raises `Damaged` and leaves it as it is."""
        self.path = path_in(data)
        self._media_path = self.path / "media"
        found = (name for name in _SAVED if self._file_of(name).exists())
        try:
            fields = {name: msgspec.Raw(self._file_of(name).read_bytes()) for name in found}
            self.things = msgspec.json.decode(msgspec.json.encode(fields), type=HostThings)
        except ValueError as error:
            raise Damaged from error
        # What is on the disk, which differs from `things` only while it cannot be written.
        self._written = {name: getattr(self.things, name) for name in _SAVED}
        self._media = {each.name for each in self._media_path.glob("*")}
        self._identity = parts.identity_of(self.path)
        for name in _SAVED:
            parts.draft_of(self._file_of(name)).unlink(missing_ok=True)

    def medium(self, medium: str) -> bytes | None:
        with suppress(FileNotFoundError):
            return (self._media_path / medium).read_bytes() if self.has(medium) else None
        return None

    def has(self, medium: str) -> bool:
        return medium in self._media

    def add(self, media: Set[str], source: Callable[[str], bytes | None]) -> None:
        """Writes those of these photos and voice notes that it lacks."""
        self._notice_a_loss()
        for medium in media - self._media:
            if content := source(medium):
                self._write(self._media_path / medium, content)
                self._media.add(medium)

    def keep_only(self, media: Set[str]) -> None:
        """Deletes every other photo and voice note. One that is in use waits for the next call."""
        for medium in self._media - media:
            with suppress(OSError):
                (self._media_path / medium).unlink(missing_ok=True)
                self._media.remove(medium)

    def save(self, things: HostThings) -> None:
        self._notice_a_loss()
        for name in _SAVED:
            value, path = getattr(things, name), self._file_of(name)
            if value is self._written.get(name):
                continue
            if value:
                self._write(path, msgspec.json.encode(value))
            else:
                path.unlink(missing_ok=True)
            self._written[name] = value
        self.things = things

    def restore(self, things: HostThings) -> None:
        """Makes the disk hold these, now if it can and otherwise at a later call."""
        self.things = things
        with suppress(OSError):
            self.save(things)

    def _notice_a_loss(self) -> None:
        """If the folder has been deleted or moved, all that is in memory is to be written again."""
        if self._identity != parts.identity_of(self.path):
            self._written, self._media, self._identity = {}, set(), parts.identity_of(self.path)

    def _write(self, path: Path, content: bytes) -> None:
        for folder in (self.path, self._media_path):
            folder.mkdir(mode=0o700, exist_ok=True)
        self._identity = parts.identity_of(self.path)
        parts.write_whole(path, content)

    def _file_of(self, name: str) -> Path:
        return self.path / f"{name}.json"


def path_in(data: Path) -> Path:
    return data / "host"


def set_aside(data: Path) -> Path:
    """Renames a folder that cannot be read, with all that is in it. Returns its new path."""
    names = (data / f"host.damaged-{number}" for number in count(1))
    return path_in(data).rename(next(each for each in names if not each.exists()))
