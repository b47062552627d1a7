"""What text and spreadsheets have in common: rows of cells."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from party.game.phrase import INVISIBLE
from party.themes.reader.limits import MAX_CELL

_QUESTION = re.compile(r"^¿|\?[\"”»)]?$")


class Row(NamedTuple):
    """The filled cells of a line, by column, from left to right. There is at least one."""

    line: int
    cells: Mapping[int, str]
    indent: int = 0

    @property
    def column(self) -> int:
        return next(iter(self.cells))

    @property
    def texts(self) -> list[str]:
        return list(self.cells.values())


def to_cell(text: str) -> str:
    """One line, cut off where it is in any case too long to be a theme or a question."""
    return "" if is_blank(text) else " ".join(text.split())[:MAX_CELL]


def is_blank(text: str) -> bool:
    return not INVISIBLE.sub("", text).strip()


def is_question(cell: str) -> bool:
    return bool(_QUESTION.search(cell))
