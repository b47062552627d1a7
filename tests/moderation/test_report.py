import csv
import io
import subprocess

import openpyxl
import pytest
import requests

from party.report import as_csv, as_workbook
from tests.support import guests
from tests.support.classes import allow_all, pupils, send_back, writing
from tests.support.server import ROOT, SALOME


def rows_in(content, separator=","):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(
        csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""), delimiter=separator)
    )


def test_it_has_each_pupils_texts_guesses_and_results_even_of_one_who_left(room):
    bo, ana = pupils(room, "Bo", "Ana")
    writing(room, ana, bo)
    ana.does("write", phrase="Mi perro")
    send_back(room, "Mi perro", "Más larga")
    ana.does("write", phrase="El año")
    bo.does("write", phrase="mar")
    allow_all(room)
    ana.does("guess", text="mal")
    bo.does("guess", text="el año").does("rematch")
    ana.does("rematch").does("write", phrase="Nunca jugada").does("quit")
    header, *rows = rows_in(as_csv(room.party, "en", ","))
    assert (header[0], {row[1] for row in rows}) == ("Pupil", {"2026-12-25"})
    assert [(row[0], *row[2:]) for row in rows] == [
        ("Ana", "name", "", "Ana", "allowed", ""),
        ("Ana", "phrase", "El mar", "Mi perro", "sent back", "Más larga"),
        ("Ana", "phrase", "El mar", "El año", "played", ""),
        ("Ana", "guess", "El mar", "MAL", "wrong", ""),
        ("Ana", "duel", "El mar", "", "lost", ""),
        ("Ana", "phrase", "El mar", "Nunca jugada", "not reviewed", ""),
        ("Bo", "name", "", "Bo", "allowed", ""),
        ("Bo", "phrase", "El mar", "mar", "played", ""),
        ("Bo", "guess", "El mar", "EL AÑO", "right", ""),
        ("Bo", "duel", "El mar", "", "won", ""),
    ]


def test_it_has_nothing_that_was_written_before_or_after_pupils_were_told(room):
    ana, bo = room.duel("Ana", "Bo", phrases=("antes", "mar"))
    pupils(room)
    ana.does("guess", text="sol")
    room.host.does("moderate", moderated=False)
    bo.does("guess", text="luego")
    assert [row[4] for row in rows_in(as_csv(room.party, "es", ";"), ";")[1:]] == ["SOL", ""]


@pytest.mark.parametrize("typed", ["=A+B", "+a", "@a", "-a", "  =a", "a;=b", 'a,"=b', "a\n=b"])
@pytest.mark.parametrize(("written", "read"), [(",", ","), (";", ";"), (",", ";"), (";", ",")])
def test_no_cell_is_a_formula_even_if_it_is_split_at_the_wrong_separator(
    room, typed, written, read
):
    ana, bo = pupils(room, "007", "=1+1")
    writing(room, ana, bo)
    ana.does("write", phrase=typed)
    cells = [cell for row in rows_in(as_csv(room.party, "es", written), read) for cell in row]
    assert [
        cell for cell in cells if cell.lstrip().startswith(tuple("=+-@")) or cell == "007"
    ] == []
    assert written != read or typed in [cell.replace("'", "") for cell in cells]


def test_it_comes_from_the_command_line_and_from_the_desk_alone(server, tmp_path):
    guests.host(server).does("moderate", moderated=True)
    (ana,) = guests.joined(server, "Íñigo")
    out = tmp_path / "informe.csv"
    subprocess.run([*SALOME, "report", "--out", out, "--data", server.data], cwd=ROOT, check=True)
    assert rows_in(out.read_bytes(), ";")[1][4] == "Íñigo"
    out = tmp_path / "informe.XLSX"
    subprocess.run([*SALOME, "report", "--out", out, "--data", server.data], cwd=ROOT, check=True)
    hosts, hers = (
        requests.get(
            f"{server.url}/desk/report/es", headers={"Authorization": f"Bearer {token}"}, timeout=60
        )
        for token in (server.host_key, ana.token)
    )
    assert cells_in(hosts.content)[1][4].value == cells_in(out.read_bytes())[1][4].value == "Íñigo"
    assert hers.status_code == 403


def cells_in(workbook):
    return list(openpyxl.load_workbook(io.BytesIO(workbook)).active.rows)


def test_in_the_workbook_every_text_is_a_text_and_has_no_apostrophe(room):
    names = ["=1+1", "007", "#N/A", "1/2", "TRUE"]
    ana, bo, *_ = pupils(room, *names)
    writing(room, ana, bo)
    ana.does("write", phrase="=a\x0bb")
    cells = [cell for row in cells_in(as_workbook(room.party, "en")) for cell in row if cell.value]
    assert {(cell.data_type, cell.number_format) for cell in cells} == {("s", "@")}
    assert {*names, "=a b"} <= {cell.value for cell in cells}


def test_every_pupil_is_listed_by_a_name_that_they_typed(room):
    (cai,) = room.join("Cai")
    cai.does("ready", ready=True)
    pupils(room)
    room.join("Caraculo", "Eva")[1].does("quit")
    send_back(room, "Caraculo")
    rows = rows_in(as_csv(room.party, "en", ","))[1:]
    assert [(row[0], row[5]) for row in rows] == [
        ("Cai", "wrote nothing"),
        ("Caraculo (Persona 2)", "sent back"),
        ("Eva (Persona 3)", "not reviewed"),
    ]
