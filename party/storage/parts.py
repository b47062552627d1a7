"""A database is up to three files, which must be moved, erased and watched together."""

from contextlib import suppress
from pathlib import Path

# The log and its index, which are there while it is open and after a kill.
_COMPANIONS = ("-shm", "-wal")

# Which file a name leads to: its device and number, or None if there is no such file.
Identity = tuple[int, int] | None


def parts_of(path: Path) -> list[Path]:
    return [Path(f"{path}{ending}") for ending in (*_COMPANIONS, "")]


def move(path: Path, target: Path) -> None:
    for ending in _COMPANIONS:
        with suppress(FileNotFoundError):
            Path(f"{path}{ending}").rename(f"{target}{ending}")
    path.rename(target)


def identity_of(path: Path) -> Identity:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino
