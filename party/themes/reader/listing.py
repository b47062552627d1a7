"""How rows become a list of themes: tidy, within the limits, and each one once."""

from collections.abc import Iterable, Sequence

from party.game.phrase import INVISIBLE
from party.room.labels import MAX_THEME, shows_nothing, tidy
from party.room.themes import MAX_OWN_THEMES, MAX_QUESTION, MAX_QUESTIONS, Wording
from party.themes.reader.entries import entries_of
from party.themes.reader.limits import MAX_ROWS, refusal
from party.themes.reader.marks import without_mark
from party.themes.reader.outline import outline
from party.themes.reader.rows import Row

_RULE = "-=_*,;: "


def themes_in(rows: Sequence[Row]) -> list[Wording]:
    themes: dict[str, Wording] = {}
    # The theme that takes a row's questions. There is none while its title is a repeat.
    current = None
    for line, typed, questions, *_ in outline(entries_of(rows)):
        title = _label(typed, MAX_THEME, line)
        if title:
            key = INVISIBLE.sub("", title).casefold()
            current = None if key in themes else key
            themes.setdefault(key, Wording(title))
        if len(themes) > MAX_OWN_THEMES:
            raise refusal("too_many", line)
        if current:
            themes[current] = _with_questions(themes[current], questions, line)
    if len(rows) > MAX_ROWS:
        raise refusal("too_many", rows[MAX_ROWS].line)
    return list(themes.values())


def _with_questions(theme: Wording, cells: Iterable[str], line: int) -> Wording:
    questions = list(theme.questions)
    for cell in cells:
        if len(questions) == MAX_QUESTIONS:
            break
        question = _label(without_mark(cell), MAX_QUESTION, line)
        if question and question not in questions:
            questions.append(question)
    return Wording(theme.title, tuple(questions))


def _label(typed: str, limit: int, line: int) -> str:
    """The tidied text, or nothing if it is blank or only rules a line."""
    label = tidy(typed)
    if not label.strip(_RULE):
        return ""
    if len(label) > limit:
        raise refusal("too_long", line)
    return "" if shows_nothing(label) else label
