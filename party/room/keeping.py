"""The phrases whose stories have been told, and which of them their authors chose to keep."""

from dataclasses import replace

from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.labels import read_label
from party.room.state import Party, Told

MAX_NOTE = 280


def told_id(of: str, author: str) -> str:
    """`of` is the id of a duel or a circle, in which nobody writes more than one phrase."""
    return f"{of}-{author}"


def offer(
    party: Party, of: str, theme: str, phrases: dict[str, Phrase], facts: Facts, *, came_up: bool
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
            told_id(of, each.id), each.id, theme, phrases[each.id].typed, facts.day, told_in=evening
        )
        for each in people
    )
    party = party.with_players(*(replace(each, has_told=True) for each in people))
    return replace(party, told={**party.told, **{each.id: each for each in told}})


def may_keep(context: Context) -> bool:
    if context.actor.host:
        return bool(context.party.told)
    return context.player is not None and context.player.has_told


def keep(context: Context, command: commands.Keep) -> Party:
    party, told = context.party, context.party.told.get(command.told)
    if told is None:
        raise Refusal("not_allowed")
    changed = (
        _by_the_host(told, command) if context.actor.host else _by(context.me.id, told, command)
    )
    if changed == told:
        return party
    party, _ = party.numbered("album")
    return replace(party, told={**party.told, told.id: changed})


def _by(player: str, told: Told, command: commands.Keep) -> Told:
    """A line stays with its phrase until it is replaced, or emptied."""
    if told.author != player or told.barred:
        raise Refusal("not_allowed")
    note = told.note
    if command.note is not None:
        note = read_label(command.note, MAX_NOTE) if command.note.strip() else None
    return replace(told, kept=command.kept, note=note)


def _by_the_host(told: Told, command: commands.Keep) -> Told:
    """The host can take any entry out, and can put none in."""
    if command.kept or not (told.kept or told.barred):
        raise Refusal("not_allowed")
    return replace(told, kept=False, barred=True)
