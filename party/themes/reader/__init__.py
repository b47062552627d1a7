"""A host's own themes, from the files that people really make. See docs/theme-files.md.

Bytes become tables of rows, rows become entries, and entries become the rows of a preview. The
content decides how a file is read, and its name only settles what that leaves open.
"""

from pathlib import PurePath

from party.room.themes.theme import Wording
from party.themes.limits import MAX_BYTES, refusal
from party.themes.preview import ListChoices, ListPreview, ListUpload
from party.themes.reader.decoding import lines_of
from party.themes.reader.delimited import table_of
from party.themes.reader.listing import preview_of
from party.themes.reader.rows import Table

_ZIP = b"PK\x03\x04"


def preview(upload: ListUpload) -> ListPreview:
    """Every row of a file, or a `Refusal("theme_file")` with its `cause` and `line`."""
    tables = _tables_in(upload)
    table = next((each for each in tables if each.name == upload.choices.sheet), tables[0])
    return preview_of(table, tables, upload.choices)


def read_unattended(data: bytes, name: str = "") -> ListPreview:
    """Previews a file with no host to ask, and so refuses one that leaves a choice open."""
    choices = ListChoices()
    tables = _tables_in(ListUpload(data, name, choices))
    if line := tables[0].doubtful_line:
        raise refusal("ambiguous", line)
    lists = [table for table in tables if not table.is_notes] or tables
    previews = [preview_of(table, tables, choices) for table in lists]
    first, *others = [each for each in previews if each.themes] or previews
    if any(other.themes != first.themes for other in others):
        raise refusal("sheets")
    return first


def themes_of(listed: ListPreview) -> list[Wording]:
    """The preview's themes. Refuses a preview that has none."""
    if len(listed.columns) > 1 and not any(each.use for each in listed.columns):
        raise refusal("columns", listed.header_line)
    if not listed.themes:
        raise refusal("empty")
    return listed.themes


def _tables_in(upload: ListUpload) -> list[Table]:
    if len(upload.data) > MAX_BYTES:
        raise refusal("too_big")
    if upload.data.startswith(_ZIP):
        # openpyxl is slow to import, and most parties never need it.
        from party.themes.reader.workbook import sheets_of

        tables = sheets_of(upload.data)
    else:
        extension = PurePath(upload.name).suffix.lower()
        lines, encoding = lines_of(upload.data)
        tables = [table_of(lines, extension, upload.choices.commas)._replace(encoding=encoding)]
    if not any(table.rows for table in tables):
        raise refusal("empty")
    return tables
