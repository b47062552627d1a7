"""The row that names the columns."""

import re
from collections.abc import Sequence

from party.room.labels import likeness
from party.themes.reader.rows import Row, is_question, most

# Further down, only a row of several names is enough to discard all that stands above it.
_OPENING_ROWS = 4
HEADER_ROWS = 20
_LONGEST_NAME = 40

_THEME = re.compile(r"(?:(?:tema|theme|topic)(?:s| s)? ?){1,2}")
_TITLE = re.compile(
    r"(?:(?:nombre|titulo) del? )?(?:tema|theme|topic|titulo|title)s?(?: name| title| ?\d+)?"
)
_STARTER = re.compile(
    r"(?:pregunta|question|prompt|ice ?breaker|rompehielo|(?:conversation )?starter)s?"
    r"(?: text| ?\d+)?"
)
_QUESTION = re.compile(r"\b(?:pregunta|question|pista|prompt|hint|idea)s?(?![a-z])|^[pq] ?\d$")
_GROUPING = re.compile(r"categor(?:ias?|y|ies)|grupo|group|tipo|type|nivel|level|id|no?|numero")
_NO_THEME = re.compile(r"[^\W_]+(?:_[^\W_]+)+|categor(?:[ií]a|y)|n\.?[º°]|id", re.IGNORECASE)


def _words(cell: str) -> str:
    return re.sub(r"[\W_]+", " ", likeness(cell)).strip() if len(cell) <= _LONGEST_NAME else ""


def names_themes(cell: str) -> bool:
    return bool(_THEME.fullmatch(_words(cell)) or _TITLE.fullmatch(_words(cell)))


def names_questions(cell: str) -> bool:
    return bool(_QUESTION.search(_words(cell)) or _STARTER.fullmatch(_words(cell)))


def names_grouping(cell: str) -> bool:
    return bool(_GROUPING.fullmatch(_words(cell)))


def is_column_name(cell: str) -> bool:
    return names_themes(cell) or names_grouping(cell) or bool(_STARTER.fullmatch(_words(cell)))


def is_header(row: Row) -> bool:
    """Whether it says "tema", which makes it a header wherever it stands."""
    return any(_THEME.fullmatch(_words(cell)) for cell in row.texts) and not _asks(row)


def find_header(rows: Sequence[Row]) -> Row | None:
    """One that names several columns, or else a lone one: "Temas" may also be the title."""
    first = first_row(rows)
    wide = [row for row in rows[:HEADER_ROWS] if len(row.cells) > 1 and is_header(row)]
    named = [first] if first and _names_columns(first, rows[rows.index(first) + 1 :]) else []
    lone = [row for row in rows[:_OPENING_ROWS] if is_header(row)]
    return max(wide + lone + named, key=lambda row: len(row.cells) > 1, default=None)


def first_row(rows: Sequence[Row]) -> Row | None:
    """The first row of the table itself, under any title."""
    opening = rows[:_OPENING_ROWS]
    wide = [row for row in opening if len(row.cells) > 1]
    apart = [
        row for above, row in zip(rows, opening[1:], strict=False) if row.line > above.line + 1
    ]
    named = [row for row in apart if _is_name(row.texts[0])]
    return next(iter([*wide, *named, *opening]), None)


def may_be_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether it is unlike the rows below, so that the host should look at it."""
    if not below or _asks(row):
        return False
    words = [word for cell in row.texts for word in _words(cell).split()]
    asking = most([_asks(each) for each in below])
    return len(row.cells) > 1 or asking or any(map(is_column_name, words))


def _names_columns(row: Row, below: Sequence[Row]) -> bool:
    if _asks(row):
        return False
    under = below[0].cells if below else {}
    # "Tema 1" above "Tema 2" is one of a series.
    names = [
        cell
        for column, cell in row.cells.items()
        if _is_name(cell) and not _is_name(under.get(column, ""))
    ]
    above_questions = most([is_question(each.cells.get(row.column, "")) for each in below])
    return bool(names) or (len(row.cells) > 1 and above_questions)


def _is_name(cell: str) -> bool:
    """Not "Grupo" or "No", which may as well be themes."""
    named = is_column_name(cell) and not names_grouping(cell)
    return named or bool(_NO_THEME.fullmatch(cell))


def _asks(row: Row) -> bool:
    return any(is_question(cell) and not names_questions(cell) for cell in row.texts)
