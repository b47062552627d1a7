"""The phrases whose stories have been told, and which of them their authors chose to keep."""

from dataclasses import replace

from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.labels import read_label
from party.room.state import Party, Told

MAX_NOTE = 280


def told_id(of: str, author: str) -> str:
    """`of` is the id of a duel or a circle, in which nobody writes more than one phrase."""
    return f"{of}-{author}"


def offer(
    party: Party, of: str, theme: str, phrases: dict[str, Phrase], came_up: bool = True
) -> Party:
    """Gives these authors their phrases to keep. None is kept until its author says so."""
    authors = [party.players[each] for each in phrases if each in party.players]
    people = [
        each for each in authors if not each.computer and told_id(of, each.id) not in party.told
    ]
    if not people:
        return party
    evening = party.evening.id if party.evening and came_up else None
    told = (
        Told(
            told_id(of, each.id), each.id, each.name, theme, phrases[each.id].typed, told_in=evening
        )
        for each in people
    )
    party = party.with_players(*(replace(each, has_told=True) for each in people))
    return replace(party, told={**party.told, **{each.id: each for each in told}})


def may_keep(context: Context) -> bool:
    return context.player is not None and context.player.has_told


def keep(context: Context, command: commands.Keep) -> Party:
    party, told = context.party, context.party.told.get(command.told)
    if told is None or told.author != context.me.id:
        raise Refusal("not_allowed")
    note = told.note
    if command.note is not None:
        note = read_label(command.note, MAX_NOTE) if command.note.strip() else None
    return replace(party, told={**party.told, told.id: replace(told, kept=command.kept, note=note)})
