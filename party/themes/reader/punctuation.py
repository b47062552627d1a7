"""What tells a separator of columns from the punctuation of a sentence."""

from collections.abc import Sequence
from itertools import pairwise

from party.themes.reader.delimited import Field, Record, rows_of
from party.themes.reader.headers import HEADER_ROWS, find_header, is_column_name, names_questions
from party.themes.reader.marks import is_bare_mark
from party.themes.reader.rows import is_question


def wide_header(records: Sequence[Record]) -> Record | None:
    """Finds "tema;notas" and "tema, pregunta", but not "Tema, variaciones y fuga"."""
    opening = records[:HEADER_ROWS]
    header = find_header(rows_of(opening))
    for record in opening:
        if header and record.line == header.line and record.width > 1:
            names = [name for name in header.texts if is_column_name(name) or names_questions(name)]
            # A sentence split at its comma also stands above questions, and names nothing.
            return record if len(names) > (1 if is_prose(record) else 0) else None
    return None


def is_table(records: Sequence[Record], separator: str, extension: str) -> bool:
    divided = [record for record in records if record.width > 1]
    cut = [record for record in divided if not is_prose(record)]
    even_csv = extension == ".csv" and _is_even(records)
    if (even_csv and cut) or ((even_csv or separator == ";") and all(map(_asks, divided))):
        return True
    shaped = [record for record in cut if _has_cells(record) or _asks(record)]
    if _most(divided, records):
        shaped = [record for record in cut if _has_cells(record) or has_question(record)]
    return len(cut) * 2 >= len(divided) and _most(shaped, cut)


def first_doubt(records: Sequence[Record], extension: str) -> Record | None:
    """The first line that may have columns, unless such lines are few enough to be slips."""
    if extension == ".csv" and _is_even(records):
        return records[0]
    divided = [record for record in records if record.width > 1]
    doubts = [record for record in divided if not is_prose(record) or _asks(record)]
    telling = any(_asks(record) and not is_prose(record) for record in doubts)
    return doubts[0] if telling or len(doubts) * 2 >= max(len(records), 1) else None


def is_prose(record: Record) -> bool:
    """Whether every separator could be punctuation, as in "Sal, azúcar" or "1,5 litros"."""
    return record.width == len(record.fields) and all(
        after.spaced or _is_decimal(before, after) for before, after in pairwise(record.fields)
    )


def _is_decimal(before: Field, after: Field) -> bool:
    return not after.quoted and before.text[-1].isdigit() and after.text[0].isdigit()


def _is_even(records: Sequence[Record]) -> bool:
    widths = {record.width for record in records}
    return len(widths) == 1 and widths != {1}


def _has_cells(record: Record) -> bool:
    """Whether a line has what only tables have: empty cells, quoted cells or numbering."""
    return (
        record.width > len(record.fields)
        or any(field.quoted for field in record.fields)
        or is_bare_mark(record.fields[0].text.strip())
    )


def has_question(record: Record) -> bool:
    return any(is_question(field.text.strip()) for field in record.fields[1:])


def _asks(record: Record) -> bool:
    """Whether a question follows as a new sentence, which it does not in "Y tú, ¿qué dices?"."""
    return has_question(record) and record.fields[1].text.lstrip(" ¿")[:1].isupper()


def _most(some: Sequence[Record], records: Sequence[Record]) -> bool:
    return len(some) * 2 > len(records)
