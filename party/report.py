"""A moderated party's record, for the teacher: as a workbook, or as CSV."""

import csv
import io
import re
from typing import Literal

from party.locales import say
from party.room.labels import likeness
from party.room.moderation.state import Item
from party.room.state import Language, Party

# Excel takes its separator from the system: a semicolon wherever decimals have a comma.
Separator = Literal[",", ";"]

# The start of a formula, also after a separator, since a spreadsheet may split at the wrong one.
_FORMULA = re.compile(r"(^|[,;\t\r\n])(?=[\s\"]*[=+\-@＝＋－＠])")
# Text that a spreadsheet would turn into a number or a date.
_NUMBER = re.compile(r"[\d\s.,:/%$€()-]*\d[\d\s.,:/%$€()-]*")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
# In characters, for each column.
_WIDTHS = (26, 12, 16, 40, 60, 20, 40)
_DATE = 1


def as_workbook(party: Party, language: Language) -> bytes:
    """The report as an Excel file, in which every cell is text and so is never computed."""
    # Imported late: it would slow the server's start.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = say(language, "host.report"), "A2"
    bold, wrapped = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for number, row in enumerate(_rows(party, language), start=1):
        for column, text in enumerate(row, start=1):
            cell = sheet.cell(number, column, _NOT_IN_XML.sub(" ", text))
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
    for letter, width in zip("ABCDEFG", _WIDTHS, strict=True):
        sheet[f"{letter}1"].font, sheet.column_dimensions[letter].width = bold, width
    sheet.auto_filter.ref = sheet.dimensions
    output = io.BytesIO()
    workbook.save(output)
    return output.getvalue()


def as_csv(party: Party, language: Language, separator: Separator) -> bytes:
    """The report as CSV, with the byte-order mark that tells Excel that it is UTF-8."""
    output = io.StringIO()
    writer = csv.writer(output, delimiter=separator, quoting=csv.QUOTE_ALL)
    for row in _rows(party, language):
        writer.writerow(each if at == _DATE else _guarded(each) for at, each in enumerate(row))
    return output.getvalue().encode("utf-8-sig")


def _rows(party: Party, language: Language) -> list[list[str]]:
    """The headings, and then every pupil's rows in the order of writing."""
    items: dict[str, list[Item]] = {each.id: [] for each in party.people}
    for item in party.record.values():
        items.setdefault(item.player, []).append(item)
    names = {pupil: _name_of(party, pupil, own) for pupil, own in items.items()}
    rows = [say(language, "report.columns").splitlines()]
    for pupil in sorted(items, key=lambda each: (likeness(names[each]), each)):
        cells = [_cells(each, language) for each in items[pupil] if each.reported]
        nothing = ["", "", "", "", say(language, "report.nothing"), ""]
        rows += [[names[pupil], *each] for each in cells or [nothing]]
    return rows


def _name_of(party: Party, pupil: str, items: list[Item]) -> str:
    """The pupil's name, after the one that they typed if the teacher did not allow that."""
    account = party.account_of(pupil)
    name = (account or party.former_guests[pupil]).name
    asked = [each for each in items if each.kind == "name"]
    is_settled = account is not None and account.name_item is None
    if is_settled or not asked or asked[-1].outcome == "allowed":
        return name
    return f"{asked[-1].text} ({name})"


def _cells(item: Item, language: Language) -> list[str]:
    unplayed = item.kind == "phrase" and item.outcome == "allowed"
    outcome = "unplayed" if unplayed else item.outcome
    correction = item.corrected and say(language, "report.corrected", text=item.corrected)
    return [
        item.day,
        say(language, f"report.kind.{item.kind}"),
        item.theme or "",
        "" if item.outcome == "points" else item.text,
        say(language, f"report.outcome.{outcome}", points=item.text),
        correction or item.note or "",
    ]


def _guarded(typed: str) -> str:
    """Adds the apostrophe that stops a spreadsheet from reading text as a number or formula."""
    return f"'{typed}" if _NUMBER.fullmatch(typed) else _FORMULA.sub(r"\1'", typed)
