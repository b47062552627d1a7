"""Reads a theme file for the command line, and says on standard error what the desk would show."""

import sys
from collections.abc import Iterator
from pathlib import Path

from party.cli import terminal
from party.game.refusal import Refusal
from party.locales import Failure, say
from party.room.state import Language
from party.room.themes.theme import Wording
from party.themes.limits import MAX_BYTES
from party.themes.preview import ListPreview

_QUOTED_LENGTH = 60


def themes_in(path: Path, language: Language) -> list[Wording]:
    # Imported late, since most starts have no file to read.
    from party.themes.reader import read_unattended, themes_of

    try:
        with path.open("rb") as file:
            preview = read_unattended(file.read(MAX_BYTES + 1), path.name)
        for remark in _remarks_on(preview, language):
            terminal.write(sys.stderr, f"salome: {path}: {remark}")
        return themes_of(preview)
    except OSError as error:
        raise Failure("cli.unreadable", file=path, cause=error.strerror) from error
    except Refusal as refusal:
        cause = say(language, f"error.theme_file.{refusal.details['cause']}", **refusal.details)
        raise Failure("cli.bad_themes", file=path, cause=cause) from None


def _remarks_on(preview: ListPreview, language: Language) -> Iterator[str]:
    if preview.assumed:
        yield say(language, "import.assumed", encoding=preview.assumed)
    if preview.header == "maybe":
        yield say(language, "cli.themes.maybe_header", line=preview.header_line)
    for row in preview.rows:
        if row.reason:
            text, reason = _quoted(row.title), say(language, f"import.reason.{row.reason}")
            yield say(language, "cli.themes.left_out", line=row.line, text=text, reason=reason)
        elif row.questions_left_out:
            yield say(language, "cli.themes.questions", line=row.line, count=row.questions_left_out)
    for column in preview.columns:
        if column.use is None:
            yield say(language, "cli.themes.column", name=_quoted(column.name))
    for sheet in preview.sheets:
        if sheet != preview.sheet:
            yield say(language, "cli.themes.sheet", name=sheet)
    if preview.may_be_comma_list:
        yield say(language, "cli.themes.commas")


def _quoted(text: str) -> str:
    return text if len(text) <= _QUOTED_LENGTH else text[:_QUOTED_LENGTH] + "…"
