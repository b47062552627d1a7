"""Theme files at the limits, and how they are sent."""

import json
from base64 import b64encode
from http.client import HTTPConnection
from io import BytesIO

from openpyxl import Workbook

from benchmarks.speed.client import PATIENCE, while_reading
from benchmarks.speed.servers import Server

_WORDS = "la canción que sonó aquel verano en el pueblo " * 5


def theme_rows(count: int, question: int = 200) -> list[list[str]]:
    """Titles of the greatest length, each with three questions."""
    return [
        [
            f"Tema {number:04} {_WORDS}"[:159] + "s",
            *(f"¿Y {each} {number} {_WORDS}"[: question - 1] + "?" for each in "abc"),
        ]
        for number in range(count)
    ]


def text_file(count: int) -> bytes:
    """A text file of themes, with questions short enough for 2,000 to fit in 1 MB."""
    return "\n".join(map("\t".join, theme_rows(count, question=105))).encode()


def upload(data: bytes) -> bytes:
    """A file as the desk sends it, with nothing chosen."""
    return json.dumps({"data": b64encode(data).decode(), "name": "", "choices": {}}).encode()


def workbook(rows: list[list[str]], number_format: str = "General") -> bytes:
    book, saved = Workbook(), BytesIO()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append(row)
    sheet["A1"].number_format = number_format
    book.save(saved)
    return saved.getvalue()


def fetch(server: Server, method: str, path: str, body: bytes | None = None) -> int:
    """The status of a request of the host's."""

    def request() -> int:
        connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        key = {"Authorization": f"Bearer {server.info['host_key']}"}
        connection.request(method, path, body, key)
        response = connection.getresponse()
        response.read()
        connection.close()
        return response.status

    return while_reading(request)
