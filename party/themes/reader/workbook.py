"""The sheets of an Excel workbook."""

import re
import warnings
from datetime import datetime, time
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.cell import ERROR_CODES
from openpyxl.utils.escape import unescape

from party.game.refusal import Refusal
from party.room.labels import likeness
from party.themes.limits import MAX_COLUMNS, MAX_TAGS, refusal
from party.themes.reader.archive import unpack
from party.themes.reader.layout import find_header
from party.themes.reader.rows import Table, rows_of, to_cell

_NOTES = re.compile(r"not[ae]s?|instruc(?:ciones|tions)|leeme|read ?me|info|about|portada|cover")
_SURROGATE = re.compile("[\ud800-\udfff]")


def sheets_of(data: bytes) -> list[Table]:
    """The workbook's visible sheets that are not empty, with any sheets of notes last."""
    try:
        # openpyxl warns of every feature that it could not save again.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            book = load_workbook(unpack(data), read_only=True, data_only=True, keep_links=False)
            sheets = [_table_of(each) for each in book.worksheets if each.sheet_state == "visible"]
    except Refusal:
        raise
    except Exception as damage:
        # A damaged workbook fails in zipfile, zlib, expat or openpyxl, with any kind of error.
        raise refusal("not_a_list") from damage
    return sorted((each for each in sheets if each.rows), key=lambda each: each.is_notes)


def _table_of(sheet: Any) -> Table:
    # The size that a sheet claims is often wrong.
    sheet.reset_dimensions()
    records = []
    for line, values in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), start=1):
        if line > MAX_TAGS:
            raise refusal("too_big")
        if values.count(None) < len(values):
            records.append((line, [_shown(value) for value in values]))
    rows = rows_of(records)
    is_notes = bool(_NOTES.fullmatch(likeness(sheet.title))) and not find_header(rows)
    return Table(rows, name=to_cell(sheet.title), is_notes=is_notes)


def _shown(value: object) -> str:
    if value is None or value in ERROR_CODES:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return str(value.date()) if value.time() == time() else value.isoformat(" ", "minutes")
    if isinstance(value, time):
        return value.isoformat("minutes")
    return _SURROGATE.sub("", unescape(str(value)))
