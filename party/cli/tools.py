"""The commands that work on files, with no party: `salome themes` and `salome kit`."""

import sys
from contextlib import suppress
from pathlib import Path

from party.cli.theme_files import themes_in
from party.locales import Failure
from party.room.state import Language


def print_themes(path: Path, language: Language) -> None:
    lines = "".join(f"{theme.title}\n" for theme in themes_in(path, language))
    # As bytes, so that it is UTF-8 whatever the console's encoding.
    with suppress(BrokenPipeError):
        sys.stdout.buffer.write(lines.encode())
        sys.stdout.buffer.flush()


def write_kit(path: Path, language: Language, paper: str, themes: Path | None) -> None:
    from party.paper import kit

    titles = [theme.title for theme in themes_in(themes, language)] if themes else []
    try:
        path.write_bytes(kit(language, paper, titles))
    except OSError as error:
        raise Failure("cli.unwritable", file=path, cause=error.strerror) from error
