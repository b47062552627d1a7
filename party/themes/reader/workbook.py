"""The list in an Excel workbook."""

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
from party.room.themes import Wording
from party.themes.reader.archive import unpack
from party.themes.reader.headers import find_header
from party.themes.reader.limits import refusal
from party.themes.reader.listing import themes_in
from party.themes.reader.rows import Row, to_cell

_NOTES = re.compile(r"not[ae]s?|instruc(?:ciones|tions)|leeme|read ?me|info|about|portada|cover")
_SURROGATE = re.compile("[\ud800-\udfff]")


def themes_in_workbook(data: bytes) -> list[Wording]:
    sheets = _read_sheets(data)
    listed = [rows for name, rows in sheets if find_header(rows) or not _NOTES.fullmatch(name)]
    lists = list(filter(None, map(themes_in, listed or [rows for _, rows in sheets])))
    if any(themes != lists[0] for themes in lists):
        raise refusal("sheets")
    return lists[0] if lists else []


def _read_sheets(data: bytes) -> list[tuple[str, list[Row]]]:
    try:
        # openpyxl warns of every feature that it could not save again.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return [(name, rows) for name, rows in _visible_sheets(data) if rows]
    except Refusal:
        raise
    except Exception as damage:
        # A damaged workbook fails in zipfile, zlib, expat or openpyxl, with any kind of error.
        raise refusal("not_a_list") from damage


def _visible_sheets(data: bytes) -> Iterator[tuple[str, list[Row]]]:
    """The steps of `load_workbook`, short of making every cell that a sheet claims to span."""
    reader: Any = ExcelReader(unpack(data), read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    strings = [to_cell(string) for string in reader.shared_strings]
    names = {
        part.target: likeness(to_cell(sheet.name))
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
            yield name, list(_rows(parser))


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
