"""The data folder: which parties it holds, and the one server that may use it.

A party's file is called NUMBER-CODE.sqlite3. The one with the highest number is the latest.
"""

import re
from contextlib import suppress
from pathlib import Path

import filelock

from party.locales import Failure

_NAME = re.compile(r"([0-9]+)-[A-Z]{4}(\.damaged)?\.sqlite3")
# A database is these files together.
_PARTS = ("-shm", "-wal", "")


class Folder:
    def __init__(self, path: Path) -> None:
        """Takes the folder for this process, which the system undoes however the process ends."""
        self.path = path
        self._sign = path / "running.txt"
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        # A USB stick has no modes to set.
        with suppress(OSError):
            path.chmod(0o700)
        self._lock = filelock.FileLock(path / "lock", mode=0o600)
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout:
            raise Failure("cli.running", where=self._read_sign()) from None
        self._sign.unlink(missing_ok=True)

    def put_up_sign(self, link: str) -> None:
        """Leaves word for a second server of where this one is."""
        with suppress(OSError):
            self._sign.touch(mode=0o600)
            self._sign.write_text(link, encoding="utf-8")

    def files(self) -> list[Path]:
        """Every party's file, damaged ones too, the latest first."""
        found = (path for path in self.path.iterdir() if _NAME.fullmatch(path.name))
        return sorted(found, key=_number, reverse=True)

    def next_path(self, code: str) -> Path:
        number = max(map(_number, self.files()), default=0) + 1
        return self.path / f"{number:04}-{code}.sqlite3"

    def set_aside(self, path: Path) -> Path:
        aside = path.with_suffix(".damaged.sqlite3")
        if aside.exists():
            aside = self.next_path(code_of(path)).with_suffix(".damaged.sqlite3")
        for part in _PARTS:
            with suppress(FileNotFoundError):
                Path(f"{path}{part}").rename(f"{aside}{part}")
        return aside

    def erase(self, path: Path) -> None:
        for part in _PARTS:
            Path(f"{path}{part}").unlink(missing_ok=True)

    def _read_sign(self) -> str:
        try:
            return self._sign.read_text(encoding="utf-8")
        except (OSError, ValueError):
            return str(self.path)


def code_of(path: Path) -> str:
    return path.name.split("-")[1][:4]


def is_set_aside(path: Path) -> bool:
    return ".damaged" in path.suffixes


def _number(path: Path) -> int:
    return int(path.name.split("-")[0])
