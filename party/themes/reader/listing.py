"""How a table and the host's choices become a preview, in which every row is accounted for."""

import re
from collections.abc import Iterator, Sequence

from party.game.phrase import INVISIBLE
from party.room.labels import MAX_THEME, shows_nothing, tidy
from party.room.themes.theme import MAX_OWN_THEMES, MAX_QUESTION, MAX_QUESTIONS
from party.themes.limits import MAX_COLUMNS, MAX_ROWS, refusal
from party.themes.preview import ListChoices, ListColumn, ListPreview, ListRow, Reason
from party.themes.reader.columns import theme_columns
from party.themes.reader.decoding import is_garbled
from party.themes.reader.entries import Entry, by_column, by_position
from party.themes.reader.headers import find_header, first_row, is_header, may_be_header
from party.themes.reader.marks import is_bare_mark, is_rule, without_mark
from party.themes.reader.outline import outline
from party.themes.reader.rows import Row, Table, most, to_cell


def preview_of(table: Table, tables: Sequence[Table], choices: ListChoices) -> ListPreview:
    rows = [row._replace(number=number) for number, row in enumerate(table.rows)]
    rows = [row for row in rows if not all(map(is_rule, row.texts))]
    if len(table.rows) > MAX_ROWS:
        raise refusal("too_many", table.rows[MAX_ROWS].line)
    found = find_header(rows)
    first = found or first_row(rows) or Row(1, {})
    has_header = found is not None if choices.header is None else choices.header
    header = first if has_header else None

    apart = [] if choices.header is False else list(_headers_and_titles(rows, header))
    taken = {entry.row.number for entry in apart}
    body = [row for row in rows if row.number not in taken]
    picked = theme_columns(header, body) if choices.columns is None else sorted({*choices.columns})
    if picked or choices.columns is not None:
        lists = [by_column(body, column, picked, header) for column in picked[:MAX_COLUMNS]]
    else:
        lists = [by_position(body)]
    entries = [entry for each in lists for entry in outline(each)]
    if len(entries) > MAX_ROWS:
        raise refusal("too_many", entries[MAX_ROWS].line)
    picked = picked or sorted({entry.column for entry in entries if not entry.reason})
    entries = [*apart, *entries, *_without_themes(body, entries)]
    if len(picked) < 2 or len(lists) < 2:
        entries.sort(key=lambda entry: entry.row.number)

    listed = list(_judged(entries, choices))
    is_theme = any(row.line == first.line and not row.reason for row in listed)
    below = [row for row in body if row.number > first.number]
    doubtful = choices.header is None and is_theme and may_be_header(first, below)
    return ListPreview(
        rows=listed,
        sheets=[each.name for each in tables],
        sheet=table.name,
        commas=table.commas,
        header_line=first.line,
        header="yes" if header else "maybe" if doubtful else "no",
        columns=_columns([first, *body], picked, entries),
        may_be_comma_list=table.commas == "nothing" and not choices.commas and _are_lists(table),
    )


def _headers_and_titles(rows: Sequence[Row], header: Row | None) -> Iterator[Entry]:
    for row in rows:
        if header and row.number < header.number:
            yield _left_out(row, "heading")
        elif is_header(row) or (header and row.cells == header.cells):
            yield _left_out(row, "header")


def _without_themes(rows: Sequence[Row], entries: Sequence[Entry]) -> list[Entry]:
    used = {number for entry in entries for number in (entry.row.number, *entry.joined)}
    unused = [row for row in rows if row.number not in used]
    return [_left_out(row, "no_theme") for row in unused if not all(map(is_bare_mark, row.texts))]


def _left_out(row: Row, reason: Reason) -> Entry:
    return Entry(row, -1, to_cell(" · ".join(row.texts)), reason=reason)


def _columns(
    rows: Sequence[Row], picked: Sequence[int], entries: Sequence[Entry]
) -> list[ListColumn]:
    names = {column: cell for row in reversed(rows) for column, cell in row.cells.items()}
    asked = {question for entry in entries for question in entry.questions}
    asking = {column for row in rows for column, cell in row.cells.items() if cell in asked}
    return [
        ListColumn(
            at, tidy(names[at]), "themes" if at in picked else "questions" if at in asking else None
        )
        for at in sorted(names)[:MAX_COLUMNS]
    ]


def _are_lists(table: Table) -> bool:
    pieces = [len(re.split("[,;]", row.texts[0])) for row in table.rows]
    return bool(table.doubtful_line) or pieces == [2] or most([count > 2 for count in pieces])


def _judged(entries: Sequence[Entry], choices: ListChoices) -> Iterator[ListRow]:
    """A tick or an edit overrules what the reader guessed, but no limit."""
    kept: set[str] = set()
    for entry in entries:
        row_id = f"{entry.row.number}:{entry.column}"
        title, typed = tidy(entry.title), [without_mark(cell) for cell in entry.questions]
        guess = entry.reason or entry.row.fault or ("encoding" if is_garbled(title) else None)
        if edit := choices.edits.get(row_id):
            title, typed, guess = tidy(edit.title), list(edit.questions), None
        if row_id in choices.ticks:
            guess = None if choices.ticks[row_id] else guess or "unticked"
        key = INVISIBLE.sub("", title).casefold()
        obstacle = _obstacle(title, key, kept)
        reason = guess or obstacle
        if not reason:
            kept.add(key)
        questions, left_out = _questions(typed)
        yield ListRow(row_id, entry.line, title, questions, left_out, reason, not obstacle)


def _obstacle(title: str, key: str, kept: set[str]) -> Reason | None:
    if len(title) > MAX_THEME:
        return "too_long"
    if shows_nothing(title):
        return "blank"
    if key in kept:
        return "repeat"
    return "too_many" if len(kept) == MAX_OWN_THEMES else None


def _questions(typed: Sequence[str]) -> tuple[tuple[str, ...], int]:
    """Those that a theme keeps, and how many it does not."""
    texts = [
        text
        for text in dict.fromkeys(map(tidy, typed))
        if not (is_rule(text) or shows_nothing(text))
    ]
    usable = [text for text in texts if len(text) <= MAX_QUESTION and not is_garbled(text)]
    kept = tuple(usable[:MAX_QUESTIONS])
    return kept, len(texts) - len(kept)
