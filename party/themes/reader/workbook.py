"""The sheets of an Excel workbook."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from party.game.refusal import Refusal
from party.room.labels import likeness
from party.themes.limits import refusal
from party.themes.reader.archive import unpack
from party.themes.reader.headers import find_header
from party.themes.reader.rows import Row, Table, to_cell

_NOTES = re.compile(r"not[ae]s?|instruc(?:ciones|tions)|leeme|read ?me|info|about|portada|cover")
_SURROGATE = re.compile("[\ud800-\udfff]")


def sheets_of(data: bytes) -> list[Table]:
    """Those that are visible and filled, with any notes last."""
    try:
        # openpyxl warns of every feature that it could not save again.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            sheets = [sheet for sheet in _visible_sheets(data) if sheet.rows]
    except Refusal:
        raise
    except Exception as damage:
        # A damaged workbook fails in zipfile, zlib, expat or openpyxl, with any kind of error.
        raise refusal("not_a_list") from damage
    return sorted(sheets, key=lambda sheet: sheet.is_notes)


def _visible_sheets(data: bytes) -> Iterator[Table]:
    """The steps of `load_workbook`, short of making every cell that a sheet claims to span."""
    reader: Any = ExcelReader(unpack(data), read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    strings = [to_cell(string) for string in reader.shared_strings]
    names = {
        part.target: to_cell(sheet.name)
        for sheet, part in reader.parser.find_sheets()
        if sheet.state == "visible"
    }
    for path, name in names.items():
        with reader.archive.open(path) as source:
            parser = WorkSheetParser(
                source,
                strings,
                data_only=True,
                epoch=reader.wb.epoch,
                date_formats=reader.wb._date_formats,
            )
            rows = list(_rows(parser))
        is_notes = bool(_NOTES.fullmatch(likeness(name))) and not find_header(rows)
        yield Table(rows, name=name, is_notes=is_notes)


def _rows(parser: WorkSheetParser) -> Iterator[Row]:
    for line, cells in parser.parse():
        filled = {
            cell["column"]: text
            for cell in cells
            if cell["data_type"] != "e" and (text := to_cell(_shown(cell["value"])))
        }
        if filled:
            yield Row(max(line, 1), filled)


def _shown(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime):
        return str(value.date()) if value.time() == time() else value.isoformat(" ", "minutes")
    if isinstance(value, time):
        return value.isoformat("minutes")
    return _SURROGATE.sub("", unescape(str(value)))
