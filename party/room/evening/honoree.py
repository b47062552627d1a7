"""Which player is the guest of honour. Their name is the one that the host typed, whoever it is."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.state import Party
from party.room.values import replace


def may_set(context: Context) -> bool:
    evening = context.party.evening
    return context.actor.host and evening is not None and evening.honoree_name is not None


def set_honoree(context: Context, command: commands.SetHonoree) -> Party:
    player = context.party.players.get(command.player or "")
    if command.player is not None and (player is None or player.computer):
        raise Refusal("not_allowed")
    party = with_honoree(context.party, command.player)
    if party.evening is None or command.honoree_kept in (None, party.evening.honoree_agrees):
        return party
    return replace(party, evening=replace(party.evening, honoree_agrees=command.honoree_kept))


def with_honoree(party: Party, player: str | None) -> Party:
    """Makes a player the guest of honour, or with None, someone who has no phone."""
    evening = party.evening
    if evening is None or evening.honoree == player:
        return party
    party = party.with_chapter(evening.id, replace(party.chapters[evening.id], honoree=player))
    return replace(party, evening=replace(evening, honoree=player))
