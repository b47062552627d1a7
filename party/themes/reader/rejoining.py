"""Tables typed by hand, with no quotes round the commas of their sentences."""

from collections.abc import Sequence
from itertools import pairwise

from party.themes.limits import MAX_CELL
from party.themes.reader.delimited import Field, Record
from party.themes.reader.marks import is_bare_mark
from party.themes.reader.punctuation import is_prose
from party.themes.reader.rows import is_question


def rejoin(records: Sequence[Record], separator: str) -> Sequence[Record]:
    """Puts split sentences together again, if the real separators have no space after them."""
    if all(map(is_prose, records)):
        return records
    return [_rejoined(record, separator) for record in records]


def rejoin_under(header: Record, records: Sequence[Record], separator: str) -> Sequence[Record]:
    """The same, and marks a row that is still wider than its header for no clear reason."""
    if separator not in ",;":
        return records
    if not is_prose(header):
        records = rejoin(records, separator)
    return [each._replace(fault="ambiguous") if _spills(each, header) else each for each in records]


def _spills(record: Record, header: Record) -> bool:
    wider = record.line > header.line and record.fields[-1].column >= header.width
    return wider and any(f.spaced and not is_question(f.text.strip()) for f in record.fields[1:])


def _rejoined(record: Record, separator: str) -> Record:
    fields, joined = [record.fields[0]], 0
    for before, field in pairwise(record.fields):
        if _continues(before, field) and len(fields[-1].text) < MAX_CELL:
            fields[-1] = fields[-1]._replace(text=fields[-1].text + separator + field.text)
            joined += 1
        else:
            fields.append(field._replace(column=field.column - joined))
    return record._replace(fields=fields, width=record.width - joined)


def _continues(before: Field, field: Field) -> bool:
    return (
        field.spaced
        and field.column == before.column + 1
        and field.text.lstrip()[0].islower()
        and not (before.quoted or before.text.endswith("?") or is_bare_mark(before.text))
    )
