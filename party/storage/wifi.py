"""The Wi-Fi that the board can show. It has one file, beside the parties and in none of them."""

import re
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

import msgspec

from party.game.refusal import Refusal
from party.room import commands
from party.storage.folder import Folder
from party.storage.reading import Damaged, Newer, format_of, read, read_only_uri

# What Wi-Fi itself allows. A key may also be given raw, as 64 hexadecimal digits.
MAX_NETWORK_NAME = 32
MIN_PASSWORD = 8
MAX_PASSWORD = 63
_RAW_KEY = re.compile("[0-9a-fA-F]{64}")
_FILE = "wifi.json"


@dataclass(frozen=True)
class Wifi:
    name: str
    password: str
    hidden: bool = False


def asked_for(command: commands.Wifi) -> Wifi | None:
    """A network's name is kept exactly, spaces and all. An empty one takes the code away."""
    name, password = command.name, command.password
    if not name:
        return None
    if len(name) > MAX_NETWORK_NAME:
        raise Refusal("too_long", length=len(name), limit=MAX_NETWORK_NAME)
    if len(password) > MAX_PASSWORD and not _RAW_KEY.fullmatch(password):
        raise Refusal("too_long", length=len(password), limit=MAX_PASSWORD)
    if 0 < len(password) < MIN_PASSWORD:
        raise Refusal("too_short", length=len(password), limit=MIN_PASSWORD)
    return Wifi(name, password, command.hidden)


def save(folder: Folder, wifi: Wifi | None) -> None:
    if wifi is None:
        (folder.path / _FILE).unlink(missing_ok=True)
    else:
        folder.write_whole(_FILE, msgspec.json.encode(wifi))


def load(folder: Folder) -> Wifi | None:
    """Formats 1 and 2 had a copy in each party. This moves the latest's here and wipes them all."""
    for number, path in enumerate(folder.files()):
        with suppress(Damaged, Newer, OSError, sqlite3.Error, msgspec.DecodeError):
            if wifi := _copy_in(path):
                # Nothing is written to a file that is damaged.
                read(path)
                if number == 0 and not (folder.path / _FILE).exists():
                    save(folder, wifi)
                _wipe(path)
    try:
        return msgspec.json.decode((folder.path / _FILE).read_bytes(), type=Wifi)
    except (OSError, msgspec.DecodeError):
        return None


def _copy_in(path: Path) -> Wifi | None:
    if format_of(path) >= 3:
        return None
    with closing(sqlite3.connect(read_only_uri(path), uri=True)) as database:
        query = "SELECT json_extract(value, '$.wifi') FROM party WHERE id = 'settings'"
        found = [copy for (copy,) in database.execute(query).fetchall() if copy]
    return msgspec.json.decode(found[0], type=Wifi) if found else None


def _wipe(path: Path) -> None:
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(
            "UPDATE party SET value = json_remove(value, '$.wifi') WHERE id = 'settings'"
        )
        database.execute("VACUUM")
