"""The data folder: which parties it holds, and the one server that may use it.

A party's file is called NUMBER-CODE.sqlite3. The one with the highest number is the latest.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock
import platformdirs

from party.locales import Failure
from party.storage import parts

_NAME = re.compile(r"([0-9]+)-[A-Z]{4}(\.damaged)?\.sqlite3")
_SPARE_BYTES = 2**20


class Folder:
    def __init__(self, path: Path) -> None:
        """Locks the folder for this process. The system unlocks it however the process ends."""
        self.path = path
        self._url_file = path / "running.txt"
        self._draft = path / "new.sqlite3"
        self._spare = path / "spare-room"
        self._url = ""
        self._lock_file = path / "lock"
        self._lock = filelock.FileLock(self._lock_file, mode=0o600)
        self._locked: parts.Identity = None
        try:
            self.hold()
        except filelock.Timeout:
            raise Failure("cli.running", where=self._read_url()) from None
        # A killed server may have left a draft, which may be what fills the disk.
        self.erase(self._draft)

    @property
    def held(self) -> bool:
        """Whether this process holds the lock, and the lock file is still in the folder."""
        return self._locked is not None and self._locked == parts.identity_of(self._lock_file)

    def hold(self) -> None:
        """Creates and locks the folder unless it is held. Raises `OSError` if another holds it."""
        if self.held:
            return
        self._lock.release()
        self._locked = None
        self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A USB stick has no modes to set.
        with suppress(OSError):
            self.path.chmod(0o700)
        self._lock.acquire(blocking=False)
        self._locked = parts.identity_of(self._lock_file)
        self._write_url()

    def write_running_url(self, url: str) -> None:
        """Records this server's URL, so that a second start can say where the party is."""
        if url != self._url and self.held:
            self._url = url
            self._write_url()

    def files(self) -> list[Path]:
        return files_in(self.path)

    def next_path(self, code: str, after: Path | None = None) -> Path:
        """A new party's path, numbered above every file and above `after`, even if deleted."""
        taken = [*self.files(), after] if after else self.files()
        number = max((number_of(path.name) for path in taken), default=0) + 1
        return self.path / f"{number:04}-{code}.sqlite3"

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """Yields a temporary path at which to write a party, and then deletes what is left."""
        try:
            yield self._draft
        finally:
            self.erase(self._draft)

    def reserve_space(self) -> None:
        """Reserves a little disk space, if it can, for `release_space` to give back."""
        if not self._spare.exists():
            with suppress(OSError):
                parts.write_whole(self._spare, bytes(_SPARE_BYTES))

    def release_space(self) -> None:
        """Makes enough room on a full disk to open a party, or to save a deletion."""
        self._spare.unlink(missing_ok=True)

    def set_aside(self, path: Path) -> Path:
        aside = path.with_suffix(".damaged.sqlite3")
        if aside.exists():
            aside = self.next_path(code_of(path)).with_suffix(".damaged.sqlite3")
        parts.move(path, aside)
        return aside

    def erase(self, path: Path) -> None:
        for part in parts.parts_of(path):
            part.unlink(missing_ok=True)

    def _write_url(self) -> None:
        with suppress(OSError):
            self._url_file.touch(mode=0o600)
            self._url_file.write_text(self._url, encoding="utf-8")

    def _read_url(self) -> str:
        try:
            return self._url_file.read_text(encoding="utf-8") or str(self.path)
        except (OSError, ValueError):
            return str(self.path)


def usual_folder() -> Path:
    return platformdirs.user_data_path("salome", appauthor=False)


def is_in_use(folder: Path) -> bool:
    """Whether a server is running on this data folder."""
    try:
        with filelock.FileLock(folder / "lock", blocking=False, mode=0o600):
            return False
    except OSError as error:
        return isinstance(error, filelock.Timeout)


def files_in(folder: Path) -> list[Path]:
    """Every party's file, damaged ones too, the latest first."""
    found = (path for path in folder.iterdir() if _NAME.fullmatch(path.name))
    return sorted(found, key=lambda path: number_of(path.name), reverse=True)


def code_of(path: Path) -> str:
    return path.name.split("-")[1][:4]


def is_set_aside(path: Path) -> bool:
    return ".damaged" in path.suffixes


def number_of(name: str) -> int:
    return int(name.split("-")[0])
