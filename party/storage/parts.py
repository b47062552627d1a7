"""File operations: atomic writes, and moving a SQLite database together with its log."""

import os
from contextlib import suppress
from pathlib import Path

# SQLite's log and the log's index, which exist while a database is open and after a kill.
_COMPANIONS = ("-shm", "-wal")

# Which file a name leads to: its device and number, or None if there is no such file.
Identity = tuple[int, int] | None


def parts_of(path: Path) -> list[Path]:
    """The paths of a database's index, its log and the database itself."""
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


def write_whole(path: Path, content: bytes) -> None:
    """Writes a file atomically and durably, readable by its owner alone."""
    draft = draft_of(path)
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    # The new name must outlast a power cut too. Windows cannot open a folder for this.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def draft_of(path: Path) -> Path:
    """Where `write_whole` writes first, and so what a kill can leave behind."""
    return path.with_name(f"new-{path.name}")
