"""What the host sets for the whole party."""

from dataclasses import asdict
from typing import Any

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.state import Party
from party.room.values import replace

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
