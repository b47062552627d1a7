"""What text and spreadsheets have in common: rows of cells."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from party.game.phrase import INVISIBLE
from party.themes.limits import MAX_CELL
from party.themes.preview import Commas, Reason

_QUESTION = re.compile(r"^¿|\?[\"”»)]?$")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`)([^\s*_](?:.*?[^\s*_])??)\1(?![\w*])")
_LINK = re.compile(r"\[([^][]+)\]\(https?:[^\s)]+\)")


class Row(NamedTuple):
    """The filled cells of a line, by column, from left to right. There is at least one."""

    line: int
    cells: Mapping[int, str]
    indent: int = 0
    fault: Reason | None = None
    # Its place in the table. A list split at its commas has several rows on one line.
    number: int = 0

    @property
    def column(self) -> int:
        return next(iter(self.cells))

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


def to_cell(text: str) -> str:
    """One line without Markdown, cut off where it is in any case too long to be used."""
    line = "" if is_blank(text) else " ".join(text.split())[:MAX_CELL]
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", line))


def most(answers: Sequence[bool]) -> bool:
    return sum(answers) * 2 > len(answers)


def is_blank(text: str) -> bool:
    return not INVISIBLE.sub("", text).strip()


def is_question(cell: str) -> bool:
    return bool(_QUESTION.search(cell))
