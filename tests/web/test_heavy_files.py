"""Reading a host's file and drawing the PDF happen outside the server's process."""

import sys
from concurrent.futures import ThreadPoolExecutor

import requests

from tests.support.server import Server
from tests.themes.files import xlsx

WORKBOOK = xlsx(a=[["Cine"]])


def server_after(tmp_path, preparation):
    script = f"import sys, party.cli, party.web.http.files as files\n{preparation}\n"
    return Server(tmp_path / "data", command=[sys.executable, "-c", script + "party.cli.main()"])


def preview(server, data):
    headers = {"Authorization": f"Bearer {server.host_key}"}
    return requests.post(f"{server.url}/desk/themes", data=data, headers=headers).json()


def test_the_server_itself_neither_reads_a_workbook_nor_draws_the_pdf(tmp_path):
    with server_after(tmp_path, "sys.modules.update(openpyxl=None, reportlab=None)") as server:
        assert preview(server, WORKBOOK)["themes"] == [{"title": "Cine", "questions": []}]
        assert requests.get(f"{server.url}/kit/es/a4/salome.pdf").content.startswith(b"%PDF")


def test_a_file_that_takes_too_long_to_read_is_refused_as_too_big(tmp_path):
    with server_after(tmp_path, "files._READING_SECONDS = 0") as server:
        assert preview(server, WORKBOOK)["cause"] == "too_big"


def test_a_crowd_that_asks_for_the_pdf_starts_one_process(tmp_path):
    tell = "event == 'subprocess.Popen' and print(details[1], file=sys.stderr, flush=True)"
    with server_after(tmp_path, f"sys.addaudithook(lambda event, details: {tell})") as server:
        with ThreadPoolExecutor(8) as pool:
            answers = list(pool.map(requests.get, [f"{server.url}/kit/en/a4/salome.pdf"] * 8))
        assert all(answer.ok for answer in answers)
        assert server.errors.count("party.subprocesses") == 1
