"""What the shape of a list says: headings stand above themes, and questions hang under them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from party.themes.reader.entries import Entry
from party.themes.reader.marks import is_rule
from party.themes.reader.rows import is_question, most

_HEADING = re.compile(r"^#+ |:$")
_ABOUT_THEMES = re.compile(r"\b(?:temas|themes|topics)\b", re.IGNORECASE)
_TITLE_LINES = 3


def outline(entries: Sequence[Entry]) -> list[Entry]:
    """The entries that have a title, with the questions below them, and the headings marked."""
    themes: list[Entry] = []
    for entry in _hang_questions(entries):
        if not is_rule(entry.title):
            themes.append(entry)
        elif themes and entry.questions:
            above = themes[-1]
            questions, joined = (
                [*above.questions, *entry.questions],
                [*above.joined, entry.row.number],
            )
            themes[-1] = above._replace(questions=questions, joined=joined)
    headings = {entry.row.number for entry in [*_titles(themes), *_sections(themes)]}
    return [
        each._replace(reason="heading") if each.row.number in headings else each for each in themes
    ]


def _hang_questions(entries: Sequence[Entry]) -> Iterator[Entry]:
    # Under a single plain line, questions with bullets are a list of themes with its heading.
    parents = {parent.line for parent, entry in pairwise(entries) if _hangs(entry, parent)}
    theme_levels = {
        entry.level for entry in entries if entry.title and not is_question(entry.title)
    }
    parent = None
    for entry in entries:
        if (
            parent
            and _hangs(entry, parent)
            and entry.level not in theme_levels
            and (len(parents) > 1 or _is_peer(parent, entries))
        ):
            yield entry._replace(title="", questions=[entry.title, *entry.questions])
        else:
            parent = entry
            yield entry


def _hangs(entry: Entry, parent: Entry) -> bool:
    return entry.level > parent.level and is_question(entry.title) and not _is_heading(parent)


def _is_peer(parent: Entry, entries: Sequence[Entry]) -> bool:
    """Whether it is one of the list, and not the line that opens it."""
    alike = entries[-1].level == parent.level
    return parent.marked or bool(parent.questions) or parent is not entries[0] or alike


def _is_heading(entry: Entry) -> bool:
    return not entry.marked and not entry.questions and bool(_HEADING.search(entry.title))


def _titles(themes: Sequence[Entry]) -> Sequence[Entry]:
    """The lines that open a list and are not part of it."""
    if len(themes) < 2 or themes[0].questions or themes[0].marked:
        return []
    opening = list(takewhile(lambda entry: not (entry.marked or entry.questions), themes))
    rest = themes[len(opening) :]
    if len(opening) <= _TITLE_LINES and len(rest) > len(opening) and _is_bulleted(rest):
        apart = rest[0].line > opening[-1].line + 1
        return opening if apart or len(opening) == 1 else []
    return themes[:1] if _is_title(themes[0], themes[1:]) else []


def _is_title(first: Entry, rest: Sequence[Entry]) -> bool:
    if all(entry.depth[0] > first.depth[0] for entry in rest):
        return True
    apart = rest[0].line > first.line + 1
    if _ABOUT_THEMES.search(first.title):
        return apart or all(entry.questions for entry in rest)
    unbroken = len(rest) > 1 and rest[-1].line - rest[0].line == len(rest) - 1
    return apart and unbroken and bool(rest[0].questions)


def _sections(themes: Sequence[Entry]) -> Iterator[Entry]:
    """Headings further down: those that look like one, and those that open a run of bullets."""
    bulleted, above = _is_bulleted(themes), None
    for entry, below in pairwise(themes):
        apart = above is None or entry.line > above.line + 1
        opens_bullets = below.marked and not (entry.marked or entry.questions)
        if _is_heading(entry):
            if apart or opens_bullets or not entry.title.endswith(":"):
                yield entry
        elif bulleted and apart and opens_bullets:
            yield entry
        above = entry


def _is_bulleted(themes: Sequence[Entry]) -> bool:
    return most([entry.marked for entry in themes])
