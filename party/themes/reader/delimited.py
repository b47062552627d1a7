"""Whether a text has columns, and what separates them."""

import csv
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from party.game.refusal import Refusal
from party.themes.limits import refusal
from party.themes.preview import Commas
from party.themes.reader import markdown
from party.themes.reader.layout import find_header, is_column_name
from party.themes.reader.marks import is_bare_mark
from party.themes.reader.rows import Row, Table, is_question, most, rows_of

# A line's number, and its fields.
Record = tuple[int, list[str]]

_DECLARED = re.compile(r'"?sep=([,;|\t])"?[,; \t]*', re.IGNORECASE)
_NEW_QUESTION = re.compile(r" *¿?[A-ZÁÉÍÓÚÑ]")


def table_of(lines: list[str], extension: str, commas: Commas | None) -> Table:
    # A list that is copied from a chat often comes in a fence.
    lines = ["" if line.startswith("```") else line for line in lines]
    if lines and (declared := _DECLARED.fullmatch(lines[0])):
        return Table(_columns(["", *lines[1:]], declared[1]))
    mark = max(";,", key=lambda each: sum(each in line for line in lines))
    if commas == "themes":
        pieces = ((line, [field]) for line, fields in _split(lines, mark) for field in fields)
        return Table([row._replace(is_indented=False) for row in rows_of(pieces)], commas)
    if commas == "columns":
        return Table(_columns(lines, mark), commas)
    text, doubt = "\n".join(lines), None
    is_a_document = extension in (".md", ".markdown")
    if is_a_document or (extension not in (".csv", ".tsv") and markdown.SIGNS.search(text)):
        return Table(markdown.rows_in(text, joins_lines=is_a_document))
    if commas is None:
        separator, doubt = _guess(lines, extension)
        if separator:
            return Table(_columns(lines, separator), "columns" if separator in ";," else None)
    return Table(_plain(lines), "nothing" if mark in text else None, doubt)


def _split(lines: Sequence[str], separator: str, **dialect: Any) -> list[Record]:
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, **dialect)
    records, line = [], 1
    try:
        for fields in reader:
            if "".join(fields).strip():
                records.append((line, fields))
            line = reader.line_num + 1
    except csv.Error:
        raise refusal("quotes", line) from None
    return records


def _plain(lines: Sequence[str]) -> list[Row]:
    """Reads lines with no separator but tabs, and unquotes them only if they are valid CSV."""
    if sum(bool(re.match(r" \S", line)) for line in lines) > 1:
        # Where several lines begin with one space, no space before a line is an indent.
        lines = [line.lstrip(" ") for line in lines]
    with suppress(Refusal):
        return rows_of(_split(lines, "\t", strict=True))
    return rows_of(enumerate((line.split("\t") for line in lines), start=1))


def _columns(lines: Sequence[str], separator: str) -> list[Row]:
    """Splits lines into cells, and marks as ambiguous a row that may be a sentence instead."""
    records = _split(lines, separator)
    spaced = {line for line, fields in records if any(_continues(each) for each in fields[1:])}
    doubtful = spaced if separator in ",;" and not all(map(_is_prose, records)) else ()
    cells = _split(lines, separator, strict=True, skipinitialspace=True)
    rows = (row._replace(is_indented=False) for row in rows_of(cells))
    return [row._replace(reason="ambiguous") if row.line in doubtful else row for row in rows]


def _guess(lines: Sequence[str], extension: str) -> tuple[str | None, int | None]:
    """Returns (separator, None), or (None, the first line that may have columns, if any)."""
    text = "".join(lines)
    readings = {mark: _split(lines, mark) for mark in "\t;,|" if mark in text}
    for mark, records in readings.items():
        header = find_header(rows_of(records[:20]))
        for line, cells in (each for each in records[:20] if header and each[0] == header.line):
            if cells[1:] and (not _is_prose((line, cells)) or all(map(is_column_name, cells))):
                return mark, None
    tabbed = sum(len(row.cells) > 1 for row in rows_of(readings.get("\t", ())))
    has_one_column = find_header(_plain(lines[:20])) is not None
    doubts = []
    for mark in ";|" if has_one_column or extension == ".txt" else ";,|":
        records = readings.get(mark, [])
        divided = [each for each in records if len(each[1]) > 1]
        cut = [each for each in divided if not _is_prose(each) or _asks(each)]
        is_even = extension == ".csv" and len({len(fields) for _, fields in records}) == 1
        shaped = [_has_cells(each, lines, mark) for each in cut]
        if mark == "|":
            is_table = len(records) > 1 and most([len(f) > 2 or _asks((n, f)) for n, f in records])
        else:
            is_table = 2 * len(cut) >= len(divided) and (most(shaped) or (is_even and bool(cut)))
        if is_table and len(divided) > tabbed and not (mark == "," and all(map(_is_prose, cut))):
            return mark, None
        if mark != "|" and divided and (is_even or 2 * len(cut) >= len(records)):
            doubts.append((cut or divided)[0][0])
    return ("\t", None) if tabbed else (None, None if has_one_column else min(doubts, default=None))


def _is_prose(record: Record) -> bool:
    """Whether every separator could be punctuation, as in "Sal, azúcar" or "1,5 litros"."""
    pairs = zip(record[1], record[1][1:], strict=False)
    return all(b[:1] == " " or (a[-1:].isdigit() and b[:1].isdigit()) for a, b in pairs)


def _continues(field: str) -> bool:
    return field[:1] == " " and field[1:2].isalpha()


def _asks(record: Record) -> bool:
    """Whether a question follows the first field as a new sentence, unlike "Y tú, ¿qué dices?"."""
    _, *rest = record[1]
    return any(is_question(each.strip()) for each in rest) and bool(_NEW_QUESTION.match(rest[0]))


def _has_cells(record: Record, lines: Sequence[str], mark: str) -> bool:
    """Whether a record looks like a table's: empty or quoted cells, numbering, or questions."""
    (line, fields), typed = record, lines[record[0] - 1]
    is_quoted = typed.startswith('"') or f'{mark}"' in typed
    return is_quoted or "" in fields or is_bare_mark(fields[0]) or _asks((line, fields))
