"""What the host sets for the whole party."""

from typing import Any

from msgspec.structs import asdict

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
    return changed(context.party, **asdict(context.party.settings.speaking(command.language)))


def set_pace(context: Context, command: commands.SetPace) -> Party:
    """A wait that is under way starts again, so that a quicker pace ends none at once."""
    party, now = changed(context.party, pace=command.pace), context.facts.now
    floor = party.floor
    if party is context.party or floor is None or floor.deadline is None:
        return party
    return party.with_state(replace(floor, since=now, deadline=replace(floor.deadline, since=now)))


def address(context: Context, command: commands.Address) -> Party:
    if len(command.address or "") > _MAX_ADDRESS:
        raise Refusal("not_allowed")
    return changed(context.party, address=command.address)
