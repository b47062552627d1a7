"""Which columns hold themes, until the host says."""

from collections.abc import Sequence

from party.themes.reader.headers import names_grouping, names_questions, names_themes
from party.themes.reader.marks import is_bare_mark
from party.themes.reader.rows import Row, is_question, most


def theme_columns(header: Row | None, body: Sequence[Row]) -> list[int]:
    """With none, a row's theme is its first cell, wherever that stands."""
    if not header or len(header.cells) == 1:
        return _beside_categories(body)
    named = [column for column, name in header.cells.items() if names_themes(name)]
    asking = [column for column, name in header.cells.items() if names_questions(name)]
    numbering = numbering_columns(body)
    others = [
        column
        for column, name in header.cells.items()
        if column not in (*asking, *numbering) and not names_grouping(name)
    ]
    if named:
        return [column for column in named if header.cells[column][-1].isdigit()] or named[:1]
    if asking:
        return others[:1] if others and len(asking) > 1 else asking[:1]
    return _beside_categories(body) or others


def numbering_columns(rows: Sequence[Row]) -> set[int]:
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


def _beside_categories(rows: Sequence[Row]) -> list[int]:
    """The second column, if the first only repeats a few words beside it."""
    pairs = [row for row in rows if len(row.cells) == 2]
    firsts, seconds = ({row.texts[at] for row in pairs} for at in (0, 1))
    if len(seconds) >= max(2 * len(firsts), 4) and most([len(row.cells) == 2 for row in rows]):
        return [max(pairs[-1].cells)] if not any(map(is_bare_mark, firsts)) else []
    return []
