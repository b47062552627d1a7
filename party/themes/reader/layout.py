"""Which row of a table is its header, and which columns hold the themes."""

import re
from collections.abc import Sequence

from party.room.labels import likeness
from party.themes.reader.marks import is_bare_mark
from party.themes.reader.rows import Row, is_question, most

_THEME = re.compile(r"(?:(?:tema|theme|topic)s? ?){1,2}")
_TITLE = re.compile(
    r"(?:(?:nombre|titulo) del? )?(?:tema|theme|topic|titulo|title)s?(?: name| title| ?\d+)?"
)
_ABOUT_THEMES = re.compile(r"\b(?:tema|theme|topic)s?\b")
_QUESTION = re.compile(
    r"(?:pregunta|question|prompt|pista|hint|ice ?breaker|rompehielo|(?:conversation )?starter)s?"
    r"(?: text| ?\d+)?|[pq] ?\d"
)
# These name a column that holds no themes.
_OTHER = re.compile(
    r"categor(?:ias?|y|ies)|grupo|group|tipo|type|nivel|level|id|no?|numero|aut(?:or|hor)"
    r"|(?:tu |your )?(?:nombre|name)"
)
# A form adds these to each answer: a time, or an e-mail address.
_STAMP = re.compile(r"\d+[-/.]\d+[-/.]\d+[ ,T]+\d+:\d+.*|\S+@\S+")


def is_column_name(cell: str) -> bool:
    return any(each.fullmatch(_words(cell)) for each in (_THEME, _TITLE, _QUESTION, _OTHER))


def says_theme(row: Row) -> bool:
    """Whether a cell says only "theme" or the like, which makes any row a header."""
    return any(_THEME.fullmatch(_words(cell)) for cell in row.texts) and not _asks(row)


def first_row(rows: Sequence[Row]) -> Row | None:
    """The first row of the table itself, under any title."""
    opening = rows[:4]
    wide = (row for row in opening if len(row.cells) > 1)
    named = (row for row in opening[1:2] if row.line > opening[0].line + 1 and _names_a_column(row))
    return next(iter([*wide, *named, *opening]), None)


def find_header(rows: Sequence[Row]) -> Row | None:
    """The header row, if any. One with several cells wins, as a lone "Temas" may be a title."""
    found = [
        row for at, row in enumerate(rows[:20]) if says_theme(row) and (at < 4 or row.texts[1:])
    ]
    if (first := first_row(rows)) and _is_header_of(first, rows[rows.index(first) + 1 :]):
        found.append(first)
    return max(found, key=lambda row: len(row.cells) > 1, default=None)


def may_be_header(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row is so unlike those below that the host should be asked about it."""
    is_named = any(map(is_column_name, _words(row.texts[0]).split()))
    unlike = len(row.cells) > 1 or is_named or most([_asks(each) for each in below])
    return bool(below) and unlike and not _asks(row)


def theme_columns(header: Row | None, body: Sequence[Row]) -> list[int] | None:
    """The columns of themes: None for each row's first cell, or [] if the host must choose."""
    names = {at: _words(cell) for at, cell in header.cells.items()} if header else {}
    wide = [row for row in body if len(row.cells) > 1]
    columns = sorted({at for row in wide for at in row.cells} | names.keys())
    stamps = [at for at in columns if _is_stamped(wide, at)]
    named = [at for at in names if _THEME.fullmatch(names[at]) or _TITLE.fullmatch(names[at])]
    if named := named or [at for at in names if stamps and _ABOUT_THEMES.search(names[at])]:
        return [at for at in named if names[at][-1].isdigit()] or named[:1]
    asking = question_columns(header)
    spent = {*stamps, *asking, *(at for at in names if _OTHER.fullmatch(names[at]))}
    others = [at for at in columns if at not in spent and not _is_numbering(wide, at)]
    if asking:
        return others[:1] if others and len(asking) > 1 else asking[:1]
    if stamps:
        return others if len(others) == 1 else []
    firsts, seconds = ({row.texts[at] for row in wide} for at in (0, 1))
    if len(others) == 2 and len(seconds) >= max(2 * len(firsts), 4) and 2 * len(wide) > len(body):
        # The first only repeats a few categories.
        return others[1:]
    return others if len(names) > 1 else others[:1] if others != columns else None


def question_columns(header: Row | None) -> list[int]:
    names = header.cells.items() if header else ()
    return [at for at, name in names if _QUESTION.fullmatch(_words(name))]


def _is_header_of(row: Row, below: Sequence[Row]) -> bool:
    labels = [at for at, cell in row.cells.items() if not _STAMP.fullmatch(cell)]
    if len(row.cells) > 1 and any(_is_stamped(below, at) for at in labels):
        return True
    # "Tema 1" above "Tema 2" is one of a series.
    is_named = _names_a_column(row) and not (below and _names_a_column(below[0]))
    above_questions = most([is_question(each.texts[0]) for each in below])
    return not _asks(row) and (is_named or (len(row.cells) > 1 and above_questions))


def _names_a_column(row: Row) -> bool:
    """Whether a cell is a column's name. A lone "Grupo" or "No" is not: it may be a theme."""
    is_alone = len(row.cells) == 1 and row.texts[0].lower() not in ("categoría", "category", "id")
    return any(
        re.fullmatch(r"[^\W_]+(?:_[^\W_]+)+", cell)
        or (is_column_name(cell) and not (is_alone and _OTHER.fullmatch(_words(cell))))
        for cell in row.texts
    )


def _is_stamped(rows: Sequence[Row], column: int) -> bool:
    return most([_STAMP.fullmatch(row.cells.get(column, "")) for row in rows])


def _is_numbering(rows: Sequence[Row], column: int) -> bool:
    """Whether a column holds mostly bullets or row numbers. Years do not count as those."""
    cells = (row.cells.get(column, "") for row in rows[:999])
    return most([is_bare_mark(cell) and not re.fullmatch(r"[12]\d{3}", cell) for cell in cells])


def _asks(row: Row) -> bool:
    return any(map(is_question, row.texts))


def _words(cell: str) -> str:
    return re.sub(r"[\W_]+", " ", likeness(cell[:100])).strip()
