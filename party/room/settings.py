"""What the host sets for the whole party."""

import re
from dataclasses import asdict
from typing import Any

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.state import Party, Wifi
from party.room.values import replace

# What Wi-Fi itself allows. A key may also be given raw, as 64 hexadecimal digits.
MAX_NETWORK_NAME = 32
MIN_PASSWORD = 8
MAX_PASSWORD = 63
_RAW_KEY = re.compile("[0-9a-fA-F]{64}")
_MAX_ADDRESS = 45


def changed(party: Party, **values: Any) -> Party:
    settings = replace(party.settings, **values)
    return party if settings == party.settings else replace(party, settings=settings)


def switch(
    context: Context,
    command: commands.Pause | commands.Blank | commands.Lock | commands.FixLanguage,
) -> Party:
    """Each of these commands has one field, named as the setting that it sets."""
    return changed(context.party, **asdict(command))


def set_language(context: Context, command: commands.SetLanguage) -> Party:
    if command.language not in context.facts.languages:
        raise Refusal("not_allowed")
    return changed(context.party, language=command.language)


def address(context: Context, command: commands.Address) -> Party:
    if len(command.address or "") > _MAX_ADDRESS:
        raise Refusal("not_allowed")
    return changed(context.party, address=command.address)


def wifi(context: Context, command: commands.Wifi) -> Party:
    """A network's name is kept exactly, spaces and all. An empty one takes the code away."""
    name, password = command.name, command.password
    if not name:
        return changed(context.party, wifi=None)
    if len(name) > MAX_NETWORK_NAME:
        raise Refusal("too_long", length=len(name), limit=MAX_NETWORK_NAME)
    if len(password) > MAX_PASSWORD and not _RAW_KEY.fullmatch(password):
        raise Refusal("too_long", length=len(password), limit=MAX_PASSWORD)
    if 0 < len(password) < MIN_PASSWORD:
        raise Refusal("too_short", length=len(password), limit=MIN_PASSWORD)
    return changed(context.party, wifi=Wifi(name, password, command.hidden))
