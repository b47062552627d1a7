import os
import subprocess
from base64 import b64encode
from io import BytesIO

import requests
from pypdf import PdfReader

from tests.support.guests import Guest, host, joined
from tests.support.lists import upload_of
from tests.support.server import ROOT, SALOME, Server, failure_of, salome

FILE = "Tema;Pregunta\r\nLa boda de Íñigo;¿Quién lloró?\r\nSol, mar y arena;\r\n".encode("cp1252")
TITLES = ["La boda de Íñigo", "Sol, mar y arena"]


def own_themes(server):
    return Guest(server).ask("themes", {"language": "en"})["packs"].get("own")


def upload(server, method, data, token=None):
    return server.at_the_desk(method, "list", token, data=upload_of(data))


def test_the_themes_command_prints_what_was_read_in_utf8_on_any_console(tmp_path):
    (tmp_path / "temas.csv").write_bytes(FILE)
    ascii_console = {**os.environ, "PYTHONIOENCODING": "ascii"}
    command = [*SALOME, "themes", tmp_path / "temas.csv"]
    assert (
        subprocess.check_output(command, cwd=ROOT, env=ascii_console).decode().splitlines()
        == TITLES
    )


def test_a_bad_file_is_one_line_with_its_cause_and_line_and_starts_no_party(tmp_path):
    path = tmp_path / "temas.txt"
    assert "no se puede leer" in failure_of([*SALOME, "themes", path])
    path.write_text("\nCine;Teatro\nMar;Monte")
    assert "Línea 2: no se sabe" in failure_of(salome(tmp_path, "--themes", path))
    assert not (tmp_path / "data").exists()


def test_themes_from_the_command_line_are_offered_and_kept_with_the_party(tmp_path):
    (tmp_path / "temas.csv").write_bytes(FILE)
    with Server(tmp_path / "data") as server:
        for options in (["--themes", tmp_path / "temas.csv"], []):
            assert own_themes(server.restart(*options)) == TITLES


def test_a_preview_a_bad_file_or_a_guest_changes_nothing(server):
    (ana,) = joined(server, "Ana")
    assert [
        each["title"]
        for each in upload(server, "POST", FILE).json()["preview"]["rows"]
        if not each["reason"]
    ] == TITLES
    assert upload(server, "PUT", b"tema\n" * 300_000).json()["cause"] == "too_big"
    assert upload(server, "PUT", FILE, ana.token).status_code == 403
    assert own_themes(server) is None
    assert upload(server, "PUT", FILE).ok
    desk = host(server)
    server.code = desk.does("new_party", party=desk.view["desk"]["party"]).view["door"]["code"]
    assert own_themes(server) == TITLES


def test_the_command_line_says_what_it_left_out_and_what_may_be_a_header(tmp_path):
    path = tmp_path / "temas.txt"
    path.write_text(f"Party topics\nCine\n{'x' * 161}\nCINE")
    command = [*SALOME, "themes", path, "--lang", "en"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=True)
    assert done.stdout.splitlines() == ["Party topics", "Cine"]
    with Server(tmp_path / "data") as server:
        for errors in (done.stderr, server.restart("--themes", path, "--lang", "en").errors):
            header, long, repeat = errors.splitlines()
            assert "line 1: read as a theme, but it may be a header" in header
            assert "line 3" in long and "more than 160 characters" in long
            assert 'line 4: "CINE" is left out' in repeat


def test_two_thousand_long_themes_are_added_as_their_preview_shows_them(server):
    text = "\n".join(f"Idea {number} ".ljust(160, "ñ") for number in range(2000))
    sent = {"data": b64encode(text.encode()).decode(), "name": "", "choices": {}}
    first, second, *_ = server.at_the_desk("POST", "list", json=sent).json()["preview"]["rows"]
    sent["choices"] = {"ticks": {first["id"]: False}, "edits": {second["id"]: {"title": "Sol"}}}
    rows = server.at_the_desk("POST", "list", json=sent).json()["preview"]["rows"]
    assert server.at_the_desk("PUT", "list", json=sent).ok
    desk = host(server)
    titles = desk.ask("own_themes", {})["titles"]
    assert titles == [row["title"] for row in rows if not row["reason"]]
    assert (len(titles), titles[0]) == (1999, "Sol")
    assert "Idea" not in str(desk.view)


def test_a_list_that_is_not_well_formed_is_refused(server):
    for body in (b"", b"\xff", b'{"data": "?", "name": "", "choices": {}}'):
        assert server.at_the_desk("PUT", "list", data=body).json()["error"] == "malformed"


def test_only_the_host_may_print_or_list_the_hosts_themes(server):
    def text_of(response):
        return "".join(page.extract_text() for page in PdfReader(BytesIO(response.content)).pages)

    (ana,) = joined(server, "Ana")
    assert upload(server, "PUT", FILE).ok
    kit = "kit/es/a4/salome.pdf"
    assert TITLES[0] in text_of(server.at_the_desk("GET", kit))
    assert requests.get(f"{server.url}/{kit}").status_code == 404
    for method, path in (("GET", kit), ("POST", "list"), ("PUT", "list")):
        assert server.at_the_desk(method, path, ana.token).status_code == 403
    assert ana.ask("own_themes", {})["error"] == "not_allowed"
