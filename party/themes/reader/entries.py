"""Which cell of each row is the theme, and which are its questions."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from party.themes.preview import Reason
from party.themes.reader.columns import numbering_columns
from party.themes.reader.headers import names_questions, names_themes
from party.themes.reader.marks import is_bare_mark, without_marks
from party.themes.reader.rows import Row, is_question


class Entry(NamedTuple):
    """A cell, understood. With no title, its questions are more for the theme above."""

    row: Row
    column: int
    title: str
    questions: Sequence[str] = ()
    marked: bool = False
    # Greater for what stands further inside the list.
    depth: tuple[int, int] = (0, 0)
    reason: Reason | None = None
    # The numbers of the rows below that gave it more questions.
    joined: Sequence[int] = ()

    @property
    def line(self) -> int:
        return self.row.line

    @property
    def level(self) -> tuple[tuple[int, int], bool]:
        return self.depth, self.marked


def by_position(rows: Sequence[Row]) -> list[Entry]:
    numbering, entries = numbering_columns(rows), []
    for row in rows:
        marked = row.column in numbering and is_bare_mark(row.texts[0])
        columns = list(row.cells)[1:] if marked else list(row.cells)
        if columns:
            title, *questions = (row.cells[column] for column in columns)
            entries.append(
                Entry(row, columns[0], title, questions, marked, (row.column, row.indent))
            )
    return _unmarked(entries)


def by_column(
    rows: Sequence[Row], column: int, picked: Sequence[int], header: Row | None
) -> list[Entry]:
    """The themes of one picked column. Where several are picked, none has questions."""
    names = header.cells if header else {}
    asking = {at for at, name in names.items() if names_questions(name)}
    titled = names_themes(names.get(column, ""))

    def questions_in(row: Row) -> Iterator[str]:
        for at, cell in row.cells.items():
            if at in picked or len(picked) > 1:
                continue
            if at not in names:
                belongs = at > column
            elif asking:
                belongs = at in asking
            else:
                belongs = is_question(cell) and (
                    titled or not is_question(row.cells.get(column, "?"))
                )
            if belongs:
                yield cell

    return _unmarked(
        [Entry(row, column, row.cells.get(column, ""), list(questions_in(row))) for row in rows]
    )


def _unmarked(entries: Sequence[Entry]) -> list[Entry]:
    titles = without_marks([entry.title for entry in entries])
    return [
        entry if entry.marked else entry._replace(title=title, marked=title != entry.title)
        for entry, title in zip(entries, titles, strict=True)
    ]
