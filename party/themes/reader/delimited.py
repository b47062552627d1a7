"""How text splits at a given separator.

The `csv` module would drop the quotes of `"Titanic" y otras`, and does not tell which cells
were quoted, which is the best sign that a file is a table.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from party.themes.limits import MAX_ROWS
from party.themes.preview import Reason
from party.themes.reader.rows import Row, is_blank, to_cell

_QUOTED = re.compile(r' *"([^"]*(?:""[^"]*)*)"(?!") *')


class Field(NamedTuple):
    column: int
    text: str
    quoted: bool = False

    @property
    def spaced(self) -> bool:
        """Whether a space follows the separator before it, as in a sentence."""
        return self.text[:1].isspace() and not self.quoted


class Record(NamedTuple):
    """The fields of a line that are not blank, and how many it has in all."""

    line: int
    fields: list[Field]
    width: int
    fault: Reason | None = None


def split(text: str, separator: str) -> list[Record]:
    """The lines that are not blank, up to one more than a file may have."""
    return list(islice(_records(text + "\n", separator), MAX_ROWS + 1))


def rows_of(records: Sequence[Record]) -> list[Row]:
    return [
        Row(
            line,
            {field.column: to_cell(field.text) for field in fields},
            # A single space is a slip, not a level.
            (len(fields[0].text) - len(fields[0].text.lstrip())) // 2,
            fault,
        )
        for line, fields, _, fault in records
    ]


def _records(text: str, separator: str) -> Iterator[Record]:
    bare = re.compile(f"[^{re.escape(separator)}\n]*")
    gaps = re.compile(f"{re.escape(separator)}*")
    blank_lines = re.compile(rf"[\s{re.escape(separator)}]*\n")
    at, line = 0, 1
    while (start := _end_of(blank_lines, text, at)) < len(text):
        line += text.count("\n", at, start)
        at, column, fields = start, 0, []
        fault: Reason | None = None
        while text[at] != "\n":
            end = _end_of(bare, text, at)
            quoted = _QUOTED.match(text, at)
            if quoted and text[quoted.end()] in (separator, "\n"):
                field, end = Field(column, quoted[1].replace('""', '"'), True), quoted.end()
            elif text[at] == '"' and (not quoted or "\n" in quoted[1]):
                field, fault = Field(column, text[at:end]), "quotes"
            else:
                field = Field(column, text[at:end])
            if not is_blank(field.text):
                fields.append(field)
            at = _end_of(gaps, text, end)
            column += at - end
        if fields:
            yield Record(line, fields, column + 1, fault)
        at += 1
        line += text.count("\n", start, at)


def _end_of(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start
