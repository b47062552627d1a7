"""Finds the board of the party that another process is hosting."""

import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from party.storage.folder import files_in, usual_folder
from party.storage.reading import Damaged, Newer, read
from party.web.lan.links import origin_of
from party.web.lan.network import LOOPBACK


def own_board(data: Path | None, sign: str) -> str | None:
    """The link on the data folder's sign, as the laptop opens it: on loopback, with the key."""
    if not sign.startswith("http://"):
        return None
    try:
        header = read(files_in(data or usual_folder())[0]).header
    except (IndexError, Damaged, Newer, OSError):
        return sign
    # A server that was bound to one address may not be on loopback.
    with suppress(OSError), socket.create_connection((LOOPBACK, header.port), timeout=1):
        sign = origin_of(LOOPBACK, header.port) + urlsplit(sign).path
    return f"{sign}#{header.host_key}"
