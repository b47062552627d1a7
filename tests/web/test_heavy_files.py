"""Reading a host's file and drawing the PDF happen outside the server's process."""

import sys

from tests.support.lists import upload_of
from tests.support.server import Server
from tests.themes.files import xlsx

WORKBOOK = xlsx(a=[["Cine"]])


def server_after(tmp_path, preparation):
    script = f"import sys, party.cli, party.web.http.files as files\n{preparation}\n"
    return Server(tmp_path / "data", command=[sys.executable, "-c", script + "party.cli.main()"])


def preview(server, data):
    return server.at_the_desk("POST", "list", data=upload_of(data)).json()


def test_the_server_itself_neither_reads_a_workbook_nor_draws_the_pdf(tmp_path):
    with server_after(tmp_path, "sys.modules.update(openpyxl=None, typst=None)") as server:
        assert preview(server, WORKBOOK)["preview"]["rows"][0]["title"] == "Cine"
        assert server.at_the_desk("GET", "kit/es/a4/salome.pdf").content.startswith(b"%PDF")


def test_a_file_that_takes_too_long_to_read_is_refused_as_too_big(tmp_path):
    with server_after(tmp_path, "files._READING_SECONDS = 0") as server:
        assert preview(server, WORKBOOK)["cause"] == "too_big"
