import subprocess
import sys
from datetime import date, time
from pathlib import Path

from tests.themes.files import edited, left_out, read, refusal_of, xlsx, zipped

ROWS = [["Cine"], ["Mar"]]


def test_numbers_and_dates_become_text_and_errors_are_left_out():
    rows = [[1984], [1992.0], [0.1 + 0.2], [date(2010, 7, 11)], [time(7, 30)], ["#REF!"]]
    assert read(xlsx(a=rows)) == ["1984", "1992", "0.3", "2010-07-11", "07:30"]


def test_a_workbook_is_known_by_its_content():
    assert read(xlsx(a=[["Cine_x000D_\nmudo"]]), "temas.csv") == ["Cine mudo"]


def test_empty_hidden_and_copied_sheets_and_notes_are_passed_over():
    book = xlsx(Notas=[["Ojo"]], a=[], b=ROWS, c=ROWS, d=[["Sol"]], hidden="d")
    assert read(book) == ["Cine", "Mar"]


def test_sheets_with_different_lists_are_refused():
    assert refusal_of(xlsx(a=[["tema"], *ROWS], b=[["Sol"]])) == ("sheets", 1)


def test_what_is_left_out_is_named_by_its_row_in_the_sheet():
    assert left_out(xlsx(a=[[], ["Cine"], [], ["a" * 161]])) == [(4, "too_long")]
    assert refusal_of(xlsx(a=[])) == ("empty", 1)


def test_the_size_that_a_sheet_claims_is_not_believed():
    for claim in (b"A1:A1", b"A1:XFD1048576"):
        assert read(edited(xlsx(a=ROWS), b"A1:A2", claim)) == ["Cine", "Mar"]
    assert refusal_of(edited(xlsx(a=ROWS), b'<row r="2"', b'<row r="9999999999"'))[0] == "too_big"


def test_a_zip_that_unpacks_to_too_much_is_refused():
    assert refusal_of(zipped({"a": bytes(20 * 1024 * 1024 + 1)})) == ("too_big", 1)
    padded = edited(xlsx(a=ROWS), b"</sheetData>", b"<row/>" * 1_000_000 + b"</sheetData>")
    assert refusal_of(padded) == ("too_big", 1)


def test_other_zips_and_broken_workbooks_are_not_lists():
    book = xlsx(a=ROWS)
    entity = edited(book, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet')
    for data in (zipped({"word/document.xml": "<a/>"}), book[:-40], entity):
        assert refusal_of(data) == ("not_a_list", 1)


def test_reading_text_does_not_load_openpyxl():
    script = (
        "import sys; from party.themes.reader import read_unattended;"
        "read_unattended(b'Cine'); sys.exit('openpyxl' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
