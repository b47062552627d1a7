"""Whether a text has columns, and what separates them."""

import re
from collections.abc import Sequence

from party.game.refusal import Refusal
from party.themes.reader.delimited import Record, split
from party.themes.reader.headers import find_header
from party.themes.reader.limits import refusal
from party.themes.reader.punctuation import first_doubt, is_table, wide_header
from party.themes.reader.rejoining import rejoin, rejoin_under
from party.themes.reader.rows import Row, to_cell

_DECLARED = re.compile(r'"?sep=([,;|\t])"?[,; \t]*$', re.IGNORECASE | re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_TAB = "\t"


def rows_of(text: str, extension: str) -> list[Row]:
    text = _CODE_FENCE.sub("", text)
    if declared := _DECLARED.match(text):
        return _rows(split(text[declared.end() :], declared[1]))

    readings, unclosed = _readings(text)
    for separator, records in readings.items():
        if header := wide_header(records):
            return _rows(rejoin_under(header, records, separator))

    # Split at tabs, a text that has none is simply its lines.
    lines = _rows(readings.get(_TAB, []))
    tabbed = sum(len(row.cells) > 1 for row in lines)
    headed = find_header(lines) is not None
    punctuation = ";" if headed or extension == ".txt" else ";,"
    candidates = {mark: readings[mark] for mark in punctuation if mark in readings}
    for separator, records in candidates.items():
        divided = sum(record.width > 1 for record in records)
        if divided > tabbed and is_table(records, separator, extension):
            return _rows(rejoin(records, separator))
    if tabbed:
        return lines
    for separator in _TAB + punctuation:
        if separator in unclosed:
            raise unclosed[separator]
    for records in candidates.values():
        if not headed and (doubt := first_doubt(records, extension)):
            raise refusal("ambiguous", doubt.line)
    return lines


def _readings(text: str) -> tuple[dict[str, list[Record]], dict[str, Refusal]]:
    """The text split at each likely separator. A quote may close for one and not for another."""
    readings, unclosed = {}, {}
    for separator in [_TAB, *(mark for mark in ";,|" if mark in text)]:
        try:
            readings[separator] = split(text, separator)
        except Refusal as quotes:
            unclosed[separator] = quotes
    return readings, unclosed


def _rows(records: Sequence[Record]) -> list[Row]:
    return [
        Row(
            line,
            {field.column: to_cell(field.text) for field in fields},
            # A single space is a slip, not a level.
            indent=(len(fields[0].text) - len(fields[0].text.lstrip())) // 2,
        )
        for line, fields, _ in records
    ]
