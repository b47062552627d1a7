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
    return party if command.honoree_kept is None else _agreeing(party, command.honoree_kept)


def _agreeing(party: Party, agrees: bool) -> Party:
    """Keeps the last word of someone with no phone, or stops keeping it, even once it is said."""
    evening = party.evening
    if evening is None or evening.honoree_agrees == agrees:
        return party
    for said in party.contributions.values():
        if said.is_a_last_word and said.sent_in and said.of == evening.id:
            sender = replace(party.senders[said.author], agrees_to_voice=agrees)
            party = replace(party, senders={**party.senders, said.author: sender})
            party = party.with_contributions(replace(said, keeping="kept" if agrees else "no"))
    return replace(party.revising_the_album(), evening=replace(evening, honoree_agrees=agrees))


def with_honoree(party: Party, player: str | None) -> Party:
    """Makes a player the guest of honour, or with None, someone who has no phone."""
    evening = party.evening
    if evening is None or evening.honoree == player:
        return party
    party = party.with_chapter(evening.id, replace(party.chapters[evening.id], honoree=player))
    return replace(party, evening=replace(evening, honoree=player))
