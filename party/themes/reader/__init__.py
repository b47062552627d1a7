"""A host's own themes, from the files that people really make. See docs/theme-files.md."""

from pathlib import PurePath

from party.room.themes import Wording, check
from party.themes.reader.decoding import decode
from party.themes.reader.limits import MAX_BYTES, refusal
from party.themes.reader.listing import themes_in
from party.themes.reader.separators import rows_of

__all__ = ["MAX_BYTES", "read_checked_themes", "read_themes"]

_ZIP = b"PK\x03\x04"


def read_themes(data: bytes, name: str = "") -> list[Wording]:
    """The themes in a file, or a `Refusal("theme_file")` with its `cause` and `line`.

    The content decides how it is read. The file's name only settles what that leaves open.
    """
    if len(data) > MAX_BYTES:
        raise refusal("too_big")
    if data.startswith(_ZIP):
        # openpyxl is slow to import, and most parties never need it.
        from party.themes.reader.workbook import themes_in_workbook

        themes = themes_in_workbook(data)
    else:
        themes = themes_in(rows_of(decode(data), PurePath(name).suffix.lower()))
    if not themes:
        raise refusal("empty")
    return themes


def read_checked_themes(data: bytes, name: str) -> list[Wording]:
    """The same, so checked that a party can take them without going through their text again."""
    return [check(theme) for theme in read_themes(data, name)]
