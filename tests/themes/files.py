"""Theme files, made in memory, and what is read from them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from party.game.refusal import Refusal
from party.themes.reader import read_unattended, themes_of

SHEET = "xl/worksheets/sheet1.xml"


def read_themes(data, name=""):
    return themes_of(read_unattended(data, name))


def encoded(content):
    return content.encode() if isinstance(content, str) else content


def left_out(content, name=""):
    """The line and the reason of each row that is no theme."""
    rows = read_unattended(encoded(content), name).rows
    return [(row.line, row.reason) for row in rows if row.reason]


def read(content, name=""):
    """Each theme as its title, or as a tuple of its title and questions if it has any."""
    themes = read_themes(encoded(content), name)
    return [(theme.title, *theme.questions) if theme.questions else theme.title for theme in themes]


def refusal_of(content, name=""):
    with pytest.raises(Refusal) as caught:
        read(content, name)
    assert caught.value.code == "theme_file"
    return caught.value.details["cause"], caught.value.details["line"]


def xlsx(hidden=(), **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
    saved = BytesIO()
    book.save(saved)
    return saved.getvalue()


def zipped(parts):
    saved = BytesIO()
    with ZipFile(saved, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return saved.getvalue()


def edited(workbook, old, new):
    """The workbook with a change in the XML of its first sheet."""
    with ZipFile(BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})
