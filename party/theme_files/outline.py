"""What the shape of a list says: headings stand above themes, and questions hang under them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from party.theme_files.entries import Entry
from party.theme_files.rows import is_question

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
    parent = None
    for entry in entries:
        if parent and _hangs(entry, parent) and (len(parents) > 1 or _is_peer(parent, entries)):
            yield entry._replace(title="", questions=[entry.title, *entry.questions])
        else:
            parent = entry
            yield entry


def _hangs(entry: Entry, parent: Entry) -> bool:
    under = (entry.depth, entry.marked) > (parent.depth, parent.marked)
    return under and is_question(entry.title) and not _is_heading(parent)


def _is_peer(parent: Entry, entries: Sequence[Entry]) -> bool:
    """Whether it is one of the list, and not the line that opens it."""
    last = entries[-1]
    alike = (last.depth, last.marked) == (parent.depth, parent.marked)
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
    first, second, *_ = themes
    outdented = all(entry.depth[0] > first.depth[0] for entry in themes[1:])
    set_apart = second.line > first.line + 1 or all(entry.questions for entry in themes[1:])
    return [first] if outdented or (set_apart and _ABOUT_THEMES.search(first.title)) else []


def _sections(themes: Sequence[Entry]) -> Iterator[Entry]:
    """Headings further down: those that look like one, and those that open a run of bullets."""
    yield from filter(_is_heading, themes[:-1])
    if _is_bulleted(themes):
        for above, entry, below in zip(themes, themes[1:], themes[2:], strict=False):
            plain = not (entry.marked or entry.questions)
            if plain and below.marked and entry.line > above.line + 1:
                yield entry


def _is_bulleted(themes: Sequence[Entry]) -> bool:
    return sum(entry.marked for entry in themes) * 2 > len(themes)
