"""The Wi-Fi that the board can show. It has one file, beside the parties and in none of them."""

import re
from dataclasses import dataclass

import msgspec

from party.game.refusal import Refusal
from party.room import commands
from party.storage import parts
from party.storage.folder import Folder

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
    """Validates the command's network, keeping its name exactly. No name gives None."""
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
        parts.write_whole(folder.path / _FILE, msgspec.json.encode(wifi))


def load(folder: Folder) -> Wifi | None:
    try:
        return msgspec.json.decode((folder.path / _FILE).read_bytes(), type=Wifi)
    except (OSError, msgspec.DecodeError):
        return None
