"""The row that names the columns."""

import re
from collections.abc import Sequence

from party.room.labels import likeness
from party.themes.reader.rows import Row, is_question

# A lone "Tema" further down a list is not enough to discard all that stands above it.
_LONE_HEADER_ROWS = 4
HEADER_ROWS = 20

_THEME = re.compile(r"[\W_]*(?:(?:tema|theme|topic)(?:s|\(s\))?[\W_]*){1,2}")
_QUESTION = re.compile(r"\b(?:pregunta|question|pista|prompt|hint|idea)s?(?![a-z])|^[pq] ?\d$")
_LONGEST_NAME = 40


def names_themes(cell: str) -> bool:
    return len(cell) <= _LONGEST_NAME and bool(_THEME.fullmatch(cell.casefold()))


def names_questions(cell: str) -> bool:
    return len(cell) <= _LONGEST_NAME and bool(_QUESTION.search(likeness(cell)))


def is_header(cells: Sequence[str]) -> bool:
    questions = (cell for cell in cells if is_question(cell) and not names_questions(cell))
    return any(map(names_themes, cells)) and not any(questions)


def find_header(rows: Sequence[Row]) -> Row | None:
    """One that names several columns, or else a lone one: "Temas" may also be the title."""
    headers = [(at, row) for at, row in enumerate(rows[:HEADER_ROWS]) if is_header(row.texts)]
    wide = [row for _, row in headers if len(row.cells) > 1]
    lone = [row for at, row in headers if at < _LONE_HEADER_ROWS]
    return next(iter(wide + lone), None)
