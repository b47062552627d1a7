"""The host's own things on disk: the folder `host`, beside the parties.

The plan, the themes and the record of played themes are a JSON file each, and every photo and
voice note is a file in `media`. So deleting any of them needs no room, and gives its room back.
"""

from collections.abc import Callable, Set
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, get_type_hints

import msgspec

from party.room.plan.state import HostThings
from party.storage import parts

# The fields of `HostThings` that are saved. One that is empty has no file.
_SAVED = ("plan", "themes", "played")


class HostFolder:
    """Reads and writes that folder. Its methods raise `OSError` when the disk fails."""

    def __init__(self, data: Path) -> None:
        self.path = data / "host"
        self._media_path = self.path / "media"
        # Where a file that could not be read has been moved, if there was one.
        self.set_aside: Path | None = None
        # What is on the disk, which differs from `things` only while it cannot be written.
        self._written = {name: value for name in _SAVED if (value := self._read(name))}
        self.things = HostThings(**self._written)
        # The media are held open, so that they can be rewritten if the folder is deleted or moved.
        self._media = {each.name: each.open("rb") for each in self._media_path.glob("*")}
        self._identity = parts.identity_of(self.path)

    def medium(self, medium: str) -> bytes | None:
        if file := self._media.get(medium):
            file.seek(0)
        return file.read() if file else None

    def has(self, medium: str) -> bool:
        return medium in self._media

    def add(self, media: Set[str], source: Callable[[str], bytes | None]) -> None:
        """Writes each of these photos and voice notes that the folder lacks."""
        self._rewrite_if_lost()
        for medium in media - self._media.keys():
            self._write_medium(medium, source(medium))

    def keep_only(self, media: Set[str]) -> None:
        """Deletes every other photo and voice note. One that is in use goes at the next start."""
        for medium in self._media.keys() - media:
            self._media.pop(medium).close()
            with suppress(OSError):
                (self._media_path / medium).unlink()

    def save(self, things: HostThings) -> None:
        self._rewrite_if_lost()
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
        """Saves `things` if the disk allows. If not, a later `save` or `restore` writes them."""
        self.things = things
        with suppress(OSError):
            self.save(things)

    def close(self) -> None:
        for file in self._media.values():
            file.close()

    def _read(self, name: str) -> Any:
        """A file's value, or None. One that is damaged is set aside, and a plan with its media."""
        path = self._file_of(name)
        parts.draft_of(path).unlink(missing_ok=True)
        try:
            return msgspec.json.decode(path.read_bytes(), type=get_type_hints(HostThings)[name])
        except FileNotFoundError:
            return None
        except ValueError:
            names = (self.path.with_name(f"host.damaged-{number}") for number in count(1))
            self.set_aside = self.set_aside or next(each for each in names if not each.exists())
        self.set_aside.mkdir(mode=0o700, exist_ok=True)
        if name == "plan" and self._media_path.exists():
            self._media_path.rename(self.set_aside / "media")
        path.rename(self.set_aside / path.name)
        return None

    def _rewrite_if_lost(self) -> None:
        """If the folder was deleted or moved, rewrites its media and marks the rest unsaved."""
        if self._identity != parts.identity_of(self.path):
            self._written = {}
            for medium in list(self._media):
                self._write_medium(medium, self.medium(medium))
            self._identity = parts.identity_of(self.path)

    def _write_medium(self, medium: str, content: bytes | None) -> None:
        if content:
            self._write(self._media_path / medium, content)
            if lost := self._media.get(medium):
                lost.close()
            self._media[medium] = (self._media_path / medium).open("rb")

    def _write(self, path: Path, content: bytes) -> None:
        for folder in (self.path, self._media_path):
            folder.mkdir(mode=0o700, exist_ok=True)
        self._identity = self._identity or parts.identity_of(self.path)
        parts.write_whole(path, content)

    def _file_of(self, name: str) -> Path:
        return self.path / f"{name}.json"
