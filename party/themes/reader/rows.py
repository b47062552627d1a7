"""What every kind of file is read into: rows of cells."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from markdown_it import MarkdownIt

from party.game.phrase import INVISIBLE
from party.themes.limits import MAX_CELL
from party.themes.preview import Commas, Reason

MARKDOWN = MarkdownIt().enable("table")
_QUESTION = re.compile(r"^¿|\?[\"”»)]?$")
# Emphasis or a link, but not "M*A*S*H".
_MARKUP = re.compile(r"(?<![\w*])[*_`]+[^\s*_]|\]\(")


class Row(NamedTuple):
    """The filled cells of a line, by column, from left to right. There is at least one."""

    line: int
    cells: Mapping[int, str]
    is_indented: bool = False
    # Why it is no theme, if the file's format already tells.
    reason: Reason | None = None

    @property
    def texts(self) -> list[str]:
        return list(self.cells.values())


class Table(NamedTuple):
    """A text, or one sheet of a workbook."""

    rows: Sequence[Row]
    commas: Commas | None = None
    # Where a comma may or may not separate columns.
    doubtful_line: int | None = None
    name: str = ""
    is_notes: bool = False
    encoding: str | None = None


def rows_of(records: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Takes each line's number and fields, and leaves out those that show nothing."""
    rows = []
    for line, fields in records:
        cells = {column: cell for column, field in enumerate(fields) if (cell := to_cell(field))}
        if cells:
            # A single space is a slip, and not an indent.
            rows.append(Row(line, cells, is_indented=fields[0].startswith("  ")))
    return rows


def to_cell(text: str) -> str:
    """The text as one line without Markdown, cut to `MAX_CELL`. A mere rule becomes ""."""
    line = " ".join(text.split())[:MAX_CELL]
    if _MARKUP.search(line):
        parts = MARKDOWN.parseInline(line)[0].children or ()
        line = "".join(part.content for part in parts if part.type in ("text", "code_inline"))
    # What is left may only draw a line.
    return line if INVISIBLE.sub("", line).strip("-=_*,;: ") else ""


def most(answers: Sequence[object]) -> bool:
    return 2 * sum(map(bool, answers)) > len(answers)


def is_question(cell: str) -> bool:
    return bool(_QUESTION.search(cell))
