"""Finds the board of the party that another process is hosting."""

import socket
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from party.storage.folder import files_in, usual_folder
from party.storage.reading import Damaged, Newer, read
from party.web.lan.links import origin_of
from party.web.lan.network import LOOPBACK


def own_board(data: Path | None, url: str) -> str | None:
    """The running server's board URL for this laptop: on loopback, and with the host's key.

    `url` is what that server wrote in the data folder. Returns None if it has written none yet.
    """
    if not url.startswith("http://"):
        return None
    try:
        header = read(files_in(data or usual_folder())[0]).header
    except (IndexError, Damaged, Newer, OSError):
        return url
    # A server that was bound to one address may not be on loopback.
    with suppress(OSError), socket.create_connection((LOOPBACK, header.port), timeout=1):
        url = origin_of(LOOPBACK, header.port) + urlsplit(url).path
    return f"{url}#{header.host_key}"
