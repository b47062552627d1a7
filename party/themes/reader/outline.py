"""What the shape of a list says: headings stand above themes, and questions hang under them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from party.themes.reader.entries import Entry
from party.themes.reader.rows import is_question

_HEADING = re.compile(r"^#+ |^[-=_*#]+$|:$")
_ABOUT_THEMES = re.compile(r"\b(?:temas|themes|topics)\b", re.IGNORECASE)
_TITLE_LINES = 3


def outline(entries: Sequence[Entry]) -> list[Entry]:
    """The entries without their headings, and with hanging questions handed to their themes."""
    entries = list(_hang_questions(entries))
    themes = [entry for entry in entries if entry.title]
    headings = {entry.line for entry in [*_titles(themes), *_sections(themes)]}
    return [entry for entry in entries if entry.line not in headings]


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
    if len(opening) <= _TITLE_LINES and _is_bulleted(rest):
        return opening
    return themes[:1] if _is_title(themes[0], themes[1:]) else []


def _is_title(first: Entry, rest: Sequence[Entry]) -> bool:
    if all(entry.column > first.column for entry in rest):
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
    return sum(entry.marked for entry in themes) * 2 > len(themes)
