"""Whether a text has columns, and what separates them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from party.game.refusal import Refusal
from party.theme_files.delimited import Field, Record, split
from party.theme_files.headers import HEADER_ROWS, find_header, is_header, names_questions
from party.theme_files.limits import MAX_CELL, refusal
from party.theme_files.marks import is_bare_mark
from party.theme_files.rows import Row, is_question, to_cell

_DECLARED = re.compile(r'"?sep=([,;|\t])"?[,; \t]*$', re.IGNORECASE | re.MULTILINE)
_TAB = "\t"


def rows_of(text: str, extension: str) -> list[Row]:
    if declared := _DECLARED.match(text):
        return _rows(split(text[declared.end() :], declared[1]))

    readings: dict[str, list[Record]] = {}
    unclosed: dict[str, Refusal] = {}
    for separator in (_TAB, ";", ","):
        try:
            readings[separator] = split(text, separator)
        except Refusal as quotes:
            unclosed[separator] = quotes

    for separator, records in readings.items():
        if _has_wide_header(records):
            return _rows(_mend(records, separator))

    # Split at tabs, a text that has none is simply its lines.
    lines = _rows(readings.get(_TAB, []))
    if _is_tabbed(lines):
        return lines
    if extension == ".txt" or find_header(lines):
        readings.pop(",", None)
    marks = [separator for separator in ";," if separator in readings]
    for separator in marks:
        if _is_table(readings[separator], extension):
            return _rows(_mend(readings[separator], separator))
    if unclosed:
        raise next(iter(unclosed.values()))
    for separator in marks:
        if not find_header(lines) and (doubt := _first_doubt(readings[separator], extension)):
            raise refusal("ambiguous", doubt.line)
    return lines


def _has_wide_header(records: Sequence[Record]) -> bool:
    """True of "tema;notas" and "tema, pregunta", but not of "Tema, variaciones y fuga"."""
    return any(
        record.width > 1
        and is_header([to_cell(field.text) for field in record.fields])
        and (
            not _reads_as_prose(record)
            or any(names_questions(field.text) for field in record.fields)
        )
        for record in records[:HEADER_ROWS]
    )


def _is_tabbed(lines: Sequence[Row]) -> bool:
    return any(len(row.cells) > 1 for row in lines)


def _is_table(records: Sequence[Record], extension: str) -> bool:
    divided = [record for record in records if record.width > 1]
    cut = [record for record in divided if not _reads_as_prose(record)]
    if extension == ".csv" and _is_even(records) and (cut or all(map(_asks, divided))):
        return True
    return len(cut) * 2 > len(divided) and sum(map(_is_tabular, cut)) * 2 > len(cut)


def _first_doubt(records: Sequence[Record], extension: str) -> Record | None:
    """The first line that may have columns, unless such lines are few enough to be slips."""
    if extension == ".csv" and _is_even(records):
        return records[0]
    divided = [record for record in records if record.width > 1]
    doubts = [record for record in divided if not _reads_as_prose(record) or _asks(record)]
    telling = any(_asks(record) and not _reads_as_prose(record) for record in doubts)
    return doubts[0] if telling or len(doubts) * 2 >= max(len(records), 1) else None


def _is_even(records: Sequence[Record]) -> bool:
    widths = {record.width for record in records}
    return len(widths) == 1 and widths != {1}


def _reads_as_prose(record: Record) -> bool:
    """Whether every separator could be punctuation, as in "Sal, azúcar" or "1,5 litros"."""
    return record.width == len(record.fields) and all(
        after.spaced
        or (
            (before.column > 0 or not after.quoted)
            and before.text[-1].isdigit()
            and after.text[0].isdigit()
        )
        for before, after in pairwise(record.fields)
    )


def _is_tabular(record: Record) -> bool:
    """Whether a line has what only tables have: empty or quoted cells, numbering, questions."""
    return (
        record.width > len(record.fields)
        or any(field.quoted for field in record.fields)
        or is_bare_mark(record.fields[0].text.strip())
        or any(is_question(field.text.strip()) for field in record.fields[1:])
    )


def _asks(record: Record) -> bool:
    """Whether a new sentence follows the theme, and is a question. Not so "Y tú, ¿qué dices?"."""
    beside = [field.text.strip() for field in record.fields[1:]]
    return any(map(is_question, beside)) and beside[0].lstrip("¿")[:1].isupper()


def _mend(records: Sequence[Record], separator: str) -> Sequence[Record]:
    """Puts back together the cells of a table that was typed without quotes round its commas."""
    if separator == _TAB or all(_reads_as_prose(record) for record in records):
        return records
    return [record._replace(fields=_rejoin(record.fields, separator)) for record in records]


def _rejoin(fields: Sequence[Field], separator: str) -> list[Field]:
    whole, joined = [fields[0]], 0
    for before, field in pairwise(fields):
        if _continues(before, field) and len(whole[-1].text) < MAX_CELL:
            whole[-1] = whole[-1]._replace(text=whole[-1].text + separator + field.text)
            joined += 1
        else:
            whole.append(field._replace(column=field.column - joined))
    return whole


def _continues(before: Field, field: Field) -> bool:
    return (
        field.spaced
        and field.column == before.column + 1
        and field.text.lstrip()[0].islower()
        and not (before.quoted or before.text.endswith("?") or is_bare_mark(before.text))
    )


def _rows(records: Sequence[Record]) -> list[Row]:
    rows = []
    for line, fields, _ in records:
        cells = {field.column: cell for field in fields if (cell := to_cell(field.text))}
        if cells:
            rows.append(Row(line, cells, len(fields[0].text) - len(fields[0].text.lstrip())))
    return rows
