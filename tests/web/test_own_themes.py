import os
import subprocess

import requests

from tests.support.guests import Guest, host, joined
from tests.support.server import ROOT, SALOME, Server, failure_of, salome

FILE = "Tema;Pregunta\r\nLa boda de Íñigo;¿Quién lloró?\r\nSol, mar y arena;\r\n".encode("cp1252")
TITLES = ["La boda de Íñigo", "Sol, mar y arena"]


def own_themes(server):
    return Guest(server).ask("themes", {"language": "en"})["packs"].get("own")


def upload(server, method, data, token=None):
    headers = {"Authorization": f"Bearer {token or server.host_key}"}
    return requests.request(method, f"{server.url}/desk/themes", data=data, headers=headers)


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
    path.write_text("Viajes\n" + "x" * 81)
    assert "Línea 2: demasiado largo" in failure_of(salome(tmp_path, "--themes", path))
    assert not (tmp_path / "data").exists()


def test_themes_from_the_command_line_are_offered_and_kept_with_the_party(tmp_path):
    (tmp_path / "temas.csv").write_bytes(FILE)
    with Server(tmp_path / "data") as server:
        for options in (["--themes", tmp_path / "temas.csv"], []):
            assert own_themes(server.restart(*options)) == TITLES


def test_a_preview_a_bad_file_or_a_guest_changes_nothing(server):
    (ana,) = joined(server, "Ana")
    assert [each["title"] for each in upload(server, "POST", FILE).json()["themes"]] == TITLES
    assert upload(server, "PUT", b"tema\n" * 300_000).json()["cause"] == "too_big"
    assert upload(server, "PUT", FILE, ana.token).status_code == 403
    assert own_themes(server) is None
    assert upload(server, "PUT", FILE).ok
    desk = host(server)
    server.code = desk.does("new_party", party=desk.view["desk"]["party"]).view["door"]["code"]
    assert own_themes(server) == TITLES
