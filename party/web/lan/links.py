"""The party's address, its links, and the QR codes that hold them."""

import re
from collections.abc import Iterable
from functools import lru_cache

import qrcode

from party.room.state import Party
from party.storage.wifi import Wifi
from party.views import wire
from party.web.lan.network import LOOPBACK, Interface


class Links:
    def __init__(self, port: int, host_key: str, given: str | None = None) -> None:
        self.port = port
        self.host_key = host_key
        # The name or address given on the command line.
        self.given = given
        # The addresses that the server listens on, the likeliest first.
        self.addresses: list[wire.Address] = []

    def follow(self, interfaces: Iterable[Interface]) -> None:
        self.addresses = [wire.Address(i.address, i.name, i.doubtful) for i in interfaces]

    def address(self, party: Party) -> str:
        """The address for the links: the host's pick if valid, else `given`, else the likeliest."""
        addresses = [each.address for each in self.addresses]
        if party.settings.address and party.settings.address in addresses:
            return party.settings.address
        return self.given or next(iter(addresses), LOOPBACK)

    def reachable(self, party: Party) -> bool:
        """Whether phones are likely to reach the address in the links."""
        address = self.address(party)
        doubtful = (each.address for each in self.addresses if each.doubtful)
        return address not in (LOOPBACK, *doubtful)

    def urls(self, party: Party) -> dict[str, str]:
        origin = origin_of(self.address(party), self.port)
        return {
            "join": f"{origin}/{party.code}",
            "board": f"{origin}/tv/{party.code}",
            # In the fragment, the key reaches no log and no Referer header.
            "host": f"{origin}/host#{self.host_key}",
        }

    def door(self, party: Party, wifi: Wifi | None) -> wire.Door:
        urls, address = self.urls(party), self.address(party)
        return wire.Door(
            code=party.code,
            address=origin_of(address, self.port).removeprefix("http://"),
            reachable=self.reachable(party),
            join=urls["join"],
            board=urls["board"],
            qr=qr_rows(urls["join"]),
            wifi=wire.WifiCode(wifi.name, qr_rows(_wifi_text(wifi))) if wifi else None,
        )

    def desk_qr(self, party: Party) -> wire.Qr:
        return qr_rows(self.urls(party)["host"])


def origin_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


@lru_cache(maxsize=8)
def qr_rows(text: str) -> wire.Qr:
    code = qrcode.QRCode(border=0)
    code.add_data(text)
    return tuple("".join("01"[bool(dark)] for dark in row) for row in code.get_matrix())


def _wifi_text(wifi: Wifi) -> str:
    name, password = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (wifi.name, wifi.password))
    security = f"T:WPA;S:{name};P:{password};" if password else f"T:nopass;S:{name};"
    return f"WIFI:{security}{'H:true;' if wifi.hidden else ''};"
