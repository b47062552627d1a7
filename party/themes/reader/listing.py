"""How a table and the host's choices become a preview, in which every row is accounted for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from party.game.phrase import INVISIBLE
from party.room.labels import MAX_THEME, shows_nothing, tidy
from party.room.themes.theme import MAX_OWN_THEMES, MAX_QUESTION, MAX_QUESTIONS
from party.themes.limits import MAX_COLUMNS, MAX_ROWS, refusal
from party.themes.preview import ListChoices, ListColumn, ListPreview, ListRow, Reason, Use
from party.themes.reader import layout
from party.themes.reader.entries import Entry, entries_in, left_out
from party.themes.reader.marks import without_mark
from party.themes.reader.rows import Row, Table, most

# Letters that an earlier program has already lost or misread: "canciÃ³n".
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbf‘“‰š]|Â[¡¿]|â€")


def preview_of(table: Table, tables: Sequence[Table], choices: ListChoices) -> ListPreview:
    if len(table.rows) > MAX_ROWS:
        raise refusal("too_many", table.rows[MAX_ROWS].line)
    rows = [row for row in table.rows if row.reason != "heading"]
    found = layout.find_header(rows)
    first = found or layout.first_row(rows) or Row(1, {})
    header = first if choices.header or (found and choices.header is None) else None
    apart, body = [], []
    for row in table.rows:
        if row.reason == "heading" or (header and row.line < header.line):
            apart.append(left_out(row, "heading"))
        elif choices.header is not False and _is_a_header(row, header):
            apart.append(left_out(row, "header"))
        else:
            body.append(row)
    chosen = choices.columns
    picked = layout.theme_columns(header, body) if chosen is None else sorted({*chosen})
    entries = [*apart, *entries_in(body, picked and picked[:MAX_COLUMNS], header)]
    if len(picked or ()) < 2:
        entries.sort(key=lambda entry: entry.row.line)
    listed = list(_judged(entries, choices))
    is_theme = any(row.line == first.line and not row.reason for row in listed)
    doubtful = choices.header is None and is_theme and layout.may_be_header(first, body[1:])
    return ListPreview(
        rows=listed,
        sheets=[each.name for each in tables],
        sheet=table.name,
        commas=table.commas,
        header_line=first.line,
        header="yes" if header else "maybe" if doubtful else "no",
        columns=_columns([first, *body], picked or (), entries),
        may_be_comma_list=table.commas == "nothing" and not choices.commas and _are_lists(table),
        assumed=table.encoding if table.encoding in ("Windows-1252", "MacRoman") else None,
    )


def _is_a_header(row: Row, header: Row | None) -> bool:
    """Whether a row is a header, or repeats the header as it does where two lists were joined."""
    return layout.says_theme(row) or (header is not None and row.cells == header.cells)


def _columns(
    rows: Sequence[Row], picked: Sequence[int], entries: Sequence[Entry]
) -> list[ListColumn]:
    names = {column: cell for row in reversed(rows) for column, cell in row.cells.items()}
    themes = {*picked, *(entry.column for entry in entries if not entry.reason)}
    asked = {question for entry in entries for question in entry.questions}
    asking = {column for row in rows for column, cell in row.cells.items() if cell in asked}
    uses: dict[int, Use] = {**dict.fromkeys(asking, "questions"), **dict.fromkeys(themes, "themes")}
    return [ListColumn(at, tidy(names[at]), uses.get(at)) for at in sorted(names)[:MAX_COLUMNS]]


def _are_lists(table: Table) -> bool:
    pieces = [len(re.split("[,;]", row.texts[0])) for row in table.rows]
    return bool(table.doubtful_line) or pieces == [2] or most([count > 2 for count in pieces])


def _judged(entries: Sequence[Entry], choices: ListChoices) -> Iterator[ListRow]:
    """Keeps or leaves out each entry. The host's ticks and edits overrule all but the limits."""
    kept: set[str] = set()
    on_line: Counter[int] = Counter()
    for entry in entries:
        line = entry.row.line
        on_line[line] += 1
        row_id = f"{line}:{entry.column}:{on_line[line]}"
        title, typed = tidy(entry.title), [without_mark(cell) for cell in entry.questions]
        guess = entry.reason or ("encoding" if _GARBLED.search(title) else None)
        if edit := choices.edits.get(row_id):
            title, typed, guess = tidy(edit.title), list(edit.questions), None
        if row_id in choices.ticks:
            guess = None if choices.ticks[row_id] else guess or "unticked"
        key = INVISIBLE.sub("", title).casefold()
        obstacle = _obstacle(title, key, kept)
        reason = guess or obstacle
        if not reason:
            kept.add(key)
        if len(kept) > MAX_OWN_THEMES:
            raise refusal("too_many", line)
        yield ListRow(row_id, line, title, *_questions(typed), reason, not obstacle)


def _obstacle(title: str, key: str, kept: set[str]) -> Reason | None:
    if len(title) > MAX_THEME:
        return "too_long"
    if shows_nothing(title):
        return "blank"
    return "repeat" if key in kept else None


def _questions(typed: Sequence[str]) -> tuple[tuple[str, ...], int]:
    """Returns the questions that a theme keeps, and the number left out."""
    texts = [text for text in dict.fromkeys(map(tidy, typed)) if not shows_nothing(text)]
    usable = [text for text in texts if len(text) <= MAX_QUESTION and not _GARBLED.search(text)]
    kept = tuple(usable[:MAX_QUESTIONS])
    return kept, len(texts) - len(kept)
