"""Which rows are themes, which are headings, and which are questions for the theme above."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from party.room.themes.theme import MAX_QUESTIONS
from party.themes.preview import Reason
from party.themes.reader.layout import question_columns
from party.themes.reader.marks import is_bare_mark, without_marks
from party.themes.reader.rows import Row, is_question, most

_ABOUT_THEMES = re.compile(r"\b(?:temas|themes|topics)\b", re.IGNORECASE)


@dataclass
class Entry:
    row: Row
    column: int
    title: str
    questions: list[str]
    reason: Reason | None = None
    has_bullet: bool = False


def left_out(row: Row, reason: Reason) -> Entry:
    return Entry(row, -1, " · ".join(row.texts), [], reason)


def entries_in(
    rows: Sequence[Row], picked: Sequence[int] | None, header: Row | None
) -> list[Entry]:
    """Reads themes from the picked columns, or from each row's first cell if None."""
    if picked is None:
        return _outline([Entry(r, min(r.cells), r.texts[0], r.texts[1:], r.reason) for r in rows])
    if len(picked) == 1:
        return _outline([_entry_in(row, picked[0], header) for row in rows])
    lists = ([Entry(r, c, r.cells[c], [], r.reason) for r in rows if c in r.cells] for c in picked)
    unused = (left_out(row, "no_theme") for row in rows if row.cells.keys().isdisjoint(picked))
    return [*(entry for each in lists for entry in _outline(each)), *unused]


def _entry_in(row: Row, column: int, header: Row | None) -> Entry:
    """Reads a row's theme from `column`, and its questions from the other cells."""
    names, asking = header.cells if header else {}, question_columns(header)
    title = row.cells.get(column, "")
    questions = [
        cell
        for at, cell in row.cells.items()
        if at != column
        if (at > column if at not in names else at in asking if asking else is_question(cell))
    ]
    return Entry(row, column, title, questions, row.reason)


def _outline(entries: Sequence[Entry]) -> list[Entry]:
    """Strips bullets, puts nested questions under their themes, and marks the headings."""
    for entry, title in zip(entries, without_marks([each.title for each in entries]), strict=True):
        entry.title, entry.has_bullet = title, title != entry.title
    bulleted = [each for each in entries if each.has_bullet]
    plain_above = sum(b.has_bullet and not a.has_bullet for a, b in pairwise(entries))
    if plain_above > 1 and all(is_question(each.title) for each in bulleted):
        # Questions with bullets under several plain lines count as indented.
        for each in bulleted:
            each.row = each.row._replace(is_indented=True)
    groups: list[list[Entry]] = []
    for entry in entries:
        if groups and _belongs_under(entry, groups[-1][0]):
            groups[-1].append(entry)
        elif entry.title:
            groups.append([entry])
        elif not all(map(is_bare_mark, entry.row.texts)):
            groups.append([left_out(entry.row, "no_theme")])
    themes = []
    for first, *under in groups:
        # A whole list may stand under its title, or have been pasted with spaces before it.
        if len(groups) == 1 and all(each.title for each in under) and _is_a_list(first, under):
            themes += [first, *under]
        else:
            first.questions += [text for e in under for text in (e.title, *e.questions) if text]
            themes.append(first)
    for at, entry in enumerate(themes[:-1]):
        entry.reason = entry.reason or ("heading" if _is_heading(themes, at) else None)
    return themes


def _is_inside(entry: Entry, above: Entry) -> bool:
    return entry.row.is_indented > above.row.is_indented or entry.column > above.column


def _belongs_under(entry: Entry, above: Entry) -> bool:
    if not entry.title:
        return bool(entry.questions)
    return _is_inside(entry, above) and is_question(entry.title) and not above.title.endswith(":")


def _is_a_list(first: Entry, under: Sequence[Entry]) -> bool:
    return len(under) > MAX_QUESTIONS or is_question(first.title)


def _is_heading(themes: Sequence[Entry], at: int) -> bool:
    """Whether the entry at `at` is the list's title, or the heading of a group of themes."""
    entry, below = themes[at : at + 2]
    under = [each.has_bullet and _is_inside(each, entry) for each in themes[at + 1 : at + 3]]
    if under == [True, True] and not is_question(entry.title):
        return at > 0 or not all(_is_inside(each, entry) for each in themes[1:])
    if entry.questions or entry.has_bullet:
        return False
    opens = at == 0 or entry.row.line > themes[at - 1].row.line + 1
    is_apart = below.row.line > entry.row.line + 1
    if entry.title.endswith(":") and (opens or below.has_bullet):
        return True
    if below.has_bullet and (opens or (is_apart and at < 3)):
        return most([each.has_bullet for each in themes[at + 1 : at + 4]])
    if at < 3 and all(each.column > entry.column for each in themes[at + 1 :]):
        return True
    if at > 0:
        return False
    if _ABOUT_THEMES.search(entry.title):
        return is_apart or all(each.questions for each in themes[1:])
    is_unbroken = themes[-1].row.line - below.row.line == len(themes) - 2 > 0
    is_a_first_line = len(themes) > 2 and _is_heading(themes, 1) and not is_apart
    return is_a_first_line or (is_apart and is_unbroken and bool(below.questions))
