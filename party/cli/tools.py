"""The commands that work on files, with no server: `themes`, `kit`, `album` and `report`."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from party.cli.theme_files import themes_in
from party.locales import Failure, base_of
from party.report import Separator, as_csv, as_workbook
from party.room.state import Language, Party


def print_themes(path: Path, language: Language) -> None:
    lines = "".join(f"{theme.title}\n" for theme in themes_in(path, language))
    with suppress(BrokenPipeError):
        print(lines, end="", flush=True)


def write_kit(path: Path, language: Language, paper: str, themes: Path | None) -> None:
    from party.paper.game import kit

    titles = [theme.title for theme in themes_in(themes, language)] if themes else []
    _write(path, kit(language, paper, titles))


def write_album(path: Path, data: Path | None, language: Language | None, paper: str) -> None:
    """Writes everything to a path that ends in .zip, and the book's PDF to any other."""
    from party.paper.archive import write_archive
    from party.paper.book import write_book
    from party.storage.folder import is_in_use
    from party.storage.reading import album_in, medium_in

    file, party = _latest_party(data)
    language = language or party.settings.language
    album = album_in(file, is_in_play=is_in_use(file.parent))
    write = write_archive if path.suffix.lower() == ".zip" else write_book
    with _opened(path) as out:
        write(album, language, paper, partial(medium_in, file), out)


def write_report(
    path: Path, data: Path | None, language: Language | None, separator: Separator | None
) -> None:
    _, party = _latest_party(data)
    language = language or party.settings.language
    if path.suffix.lower() == ".xlsx":
        _write(path, as_workbook(party, language))
    else:
        usual: Separator = ";" if base_of(language) == "es" else ","
        _write(path, as_csv(party, language, separator or usual))


def _latest_party(data: Path | None) -> tuple[Path, Party]:
    """Reads the latest party and returns it with its path. A server may be playing it."""
    from party.storage.folder import files_in, usual_folder
    from party.storage.reading import Damaged, Newer, read

    folder = data or usual_folder()
    try:
        latest = next(iter(files_in(folder)), None) if folder.is_dir() else None
        if latest is None:
            raise Failure("cli.no_party", folder=folder)
        return latest, read(latest).party
    except Newer:
        raise Failure("cli.too_new", file=latest) from None
    except Damaged:
        raise Failure("cli.broken", file=latest) from None
    except OSError as error:
        raise Failure("cli.unreadable", file=folder, cause=error.strerror or error) from error


def _write(path: Path, content: bytes) -> None:
    with _opened(path) as file:
        file.write(content)


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    """Yields a draft, and copies it to `path` once whole, so that Ctrl-C spoils no earlier file."""
    try:
        with TemporaryFile() as draft:
            yield draft
            draft.seek(0)
            with path.open("wb") as file:
                shutil.copyfileobj(draft, file)
    except OSError as error:
        raise Failure("cli.unwritable", file=path, cause=error.strerror) from error
