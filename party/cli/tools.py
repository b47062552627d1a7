"""The commands that work on files, with no party: `salome themes` and `salome kit`."""

import sys
from contextlib import suppress
from pathlib import Path

from party.game.refusal import Refusal
from party.locales import Failure, say
from party.room.state import Language
from party.room.themes import Wording
from party.themes.reader import MAX_BYTES, read_themes


def themes_in(path: Path, language: Language) -> list[Wording]:
    try:
        with path.open("rb") as file:
            return read_themes(file.read(MAX_BYTES + 1), path.name)
    except OSError as error:
        raise Failure("cli.unreadable", file=path, cause=error.strerror) from error
    except Refusal as refusal:
        cause = say(language, f"error.theme_file.{refusal.details['cause']}", **refusal.details)
        raise Failure("cli.bad_themes", file=path, cause=cause) from None


def print_themes(path: Path, language: Language) -> None:
    lines = "".join(f"{theme.title}\n" for theme in themes_in(path, language))
    # As bytes, so that it is UTF-8 whatever the console's encoding.
    with suppress(BrokenPipeError):
        sys.stdout.buffer.write(lines.encode())
        sys.stdout.buffer.flush()


def write_kit(path: Path, language: Language, paper: str) -> None:
    from party.paper import kit

    try:
        path.write_bytes(kit(language, paper))
    except OSError as error:
        raise Failure("cli.unwritable", file=path, cause=error.strerror) from error
