"""The way in: the links, and the QR code that holds one."""

from dataclasses import dataclass
from typing import Any

import qrcode


@dataclass
class Door:
    address: str
    port: int
    host_key: str

    @property
    def origin(self) -> str:
        return origin_of(self.address, self.port)

    def links(self, code: str) -> dict[str, str]:
        return {
            "join": f"{self.origin}/{code}",
            "board": f"{self.origin}/tv/{code}",
            # In the fragment, the key reaches no log and no Referer header.
            "host": f"{self.origin}/host#{self.host_key}",
        }

    def view(self, code: str) -> dict[str, Any]:
        links = self.links(code)
        return {
            "code": code,
            "address": self.origin.removeprefix("http://"),
            "join": links["join"],
            "board": links["board"],
            "qr": qr_rows(links["join"]),
        }


def origin_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def qr_rows(text: str) -> list[str]:
    """A QR code without its quiet zone: a row a string, "1" for a dark module."""
    code = qrcode.QRCode(border=0)
    code.add_data(text)
    return ["".join("01"[bool(dark)] for dark in row) for row in code.get_matrix()]
