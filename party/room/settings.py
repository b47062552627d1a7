"""What the host sets for the whole party."""

from dataclasses import asdict, replace
from typing import Any

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.state import Party, Wifi

# The most that Wi-Fi itself allows.
MAX_NETWORK_NAME = 32
MAX_PASSWORD = 64
_MAX_ADDRESS = 45


def changed(party: Party, **values: Any) -> Party:
    settings = replace(party.settings, **values)
    return party if settings == party.settings else replace(party, settings=settings)


def switch(
    context: Context,
    command: commands.SetLanguage | commands.Pause | commands.Blank | commands.Lock,
) -> Party:
    """Each of these commands has one field, named as the setting that it sets."""
    return changed(context.party, **asdict(command))


def address(context: Context, command: commands.Address) -> Party:
    if len(command.address or "") > _MAX_ADDRESS:
        raise Refusal("not_allowed")
    return changed(context.party, address=command.address)


def wifi(context: Context, command: commands.Wifi) -> Party:
    """A network's name is kept exactly, spaces and all. An empty one takes the code away."""
    for text, limit in ((command.name, MAX_NETWORK_NAME), (command.password, MAX_PASSWORD)):
        if len(text) > limit:
            raise Refusal("too_long", length=len(text), limit=limit)
    return changed(
        context.party, wifi=Wifi(command.name, command.password) if command.name else None
    )
