"""Whether a text has columns, and what separates them."""

import re
from collections.abc import Sequence

from party.themes.preview import Commas
from party.themes.reader.delimited import Record, rows_of, split
from party.themes.reader.headers import find_header
from party.themes.reader.punctuation import first_doubt, has_question, is_table, wide_header
from party.themes.reader.rejoining import rejoin, rejoin_under
from party.themes.reader.rows import Row, Table, most, to_cell

_DECLARED = re.compile(r'"?sep=([,;|\t])"?[,; \t]*$', re.IGNORECASE | re.MULTILINE)
_CODE_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_TAB = "\t"


def table_of(text: str, extension: str, commas: Commas | None) -> Table:
    text = _CODE_FENCE.sub("", text)
    if declared := _DECLARED.match(text):
        return Table(rows_of(split(text[declared.end() :], declared[1])))
    mark = max(";,", key=lambda each: sum(each in line for line in text.split("\n")))
    if commas == "themes":
        fields = ((record.line, field) for record in split(text, mark) for field in record.fields)
        return Table([Row(line, {0: to_cell(field.text)}) for line, field in fields], commas)
    if commas:
        return Table(rows_of(split(text, mark if commas == "columns" else _TAB)), commas)
    separator, records, doubt = _guess(text, extension)
    guessed: Commas = "columns" if separator in ";," else "nothing"
    return Table(rows_of(records), guessed if mark in text else None, doubt.line if doubt else None)


def _guess(text: str, extension: str) -> tuple[str, Sequence[Record], Record | None]:
    """The separator, the text split at it, and the first line that puts that in doubt."""
    readings = {mark: split(text, mark) for mark in _TAB + ";,|" if mark == _TAB or mark in text}
    for separator, records in readings.items():
        if header := wide_header(records):
            return separator, rejoin_under(header, records, separator), None

    # Split at tabs, a text that has none is simply its lines.
    lines = readings[_TAB]
    tabbed = sum(len(record.fields) > 1 for record in lines)
    headed = find_header(rows_of(lines)) is not None
    punctuation = ";" if headed or extension == ".txt" else ";,"
    candidates = {mark: readings[mark] for mark in punctuation if mark in readings}
    for separator, records in candidates.items():
        divided = sum(record.width > 1 for record in records)
        if divided > tabbed and is_table(records, separator, extension):
            return separator, rejoin(records, separator), None
    if tabbed or headed:
        return _TAB, lines, None
    if len(lines) > 1 and most(
        [each.width > 2 or has_question(each) for each in readings.get("|", [])]
    ):
        return "|", readings["|"], None
    doubts = (first_doubt(records, extension) for records in candidates.values())
    return _TAB, lines, next(filter(None, doubts), None)
