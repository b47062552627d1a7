"""Which cell of each row is the theme, and which are its questions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from party.themes.reader.headers import find_header, is_header, names_questions, names_themes
from party.themes.reader.marks import is_bare_mark, without_marks
from party.themes.reader.rows import Row, is_question


class Entry(NamedTuple):
    """A row, understood. With no title, its questions are more for the theme above."""

    line: int
    title: str
    questions: Sequence[str]
    marked: bool = False
    column: int = 0
    indent: int = 0

    @property
    def level(self) -> tuple[int, int, bool]:
        """Greater for what stands further inside the list."""
        return self.column, self.indent, self.marked


def _by_header(header: Row, rows: Sequence[Row]) -> list[Entry]:
    theme = next(column for column, name in header.cells.items() if names_themes(name))
    named = {column for column, name in header.cells.items() if names_questions(name)}

    def holds_question(column: int, cell: str) -> bool:
        if column in header.cells:
            return column in named or (not named and column != theme and is_question(cell))
        return column > theme

    return _unmarked(
        [
            Entry(
                row.line,
                row.cells.get(theme, ""),
                [cell for column, cell in row.cells.items() if holds_question(column, cell)],
            )
            for row in rows
        ]
    )


def entries_of(rows: Sequence[Row]) -> list[Entry]:
    header = find_header(rows)
    body = [row for row in rows if not header or row.line > header.line]
    body = [row for row in body if not is_header(row.texts)]
    if header and len(header.cells) > 1:
        return _by_header(header, body)
    return _unmarked(list(_by_position(body)))


def _by_position(rows: Sequence[Row]) -> Iterator[Entry]:
    numbering = _numbering_columns(rows)
    for row in rows:
        texts = row.texts
        marked = row.column in numbering and is_bare_mark(texts[0])
        if texts := texts[1:] if marked else texts:
            yield Entry(row.line, texts[0], texts[1:], marked, row.column, row.indent)


def _numbering_columns(rows: Sequence[Row]) -> set[int]:
    """Those that begin their rows with bullets or numbers, unless the numbers are the themes."""
    columns: dict[int, list[list[str]]] = {}
    for row in rows:
        if len(row.cells) > 1:
            columns.setdefault(row.column, []).append(row.texts)
    return {column for column, beside in columns.items() if _is_numbering(beside)}


def _is_numbering(rows: Sequence[Sequence[str]]) -> bool:
    marked = [row for row in rows if is_bare_mark(row[0])]
    if len(marked) * 2 <= len(rows):
        return False
    if not all(row[0].isdecimal() for row in marked):
        return True
    lowest = min(int(row[0]) for row in marked)
    return lowest <= 1 or (lowest < 1000 and not all(is_question(row[1]) for row in marked))


def _unmarked(entries: Sequence[Entry]) -> list[Entry]:
    titles = without_marks([entry.title for entry in entries])
    return [
        entry if entry.marked else entry._replace(title=title, marked=title != entry.title)
        for entry, title in zip(entries, titles, strict=True)
    ]
