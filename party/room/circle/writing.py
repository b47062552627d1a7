"""Each seals a phrase, or passes."""

from party.game.phrase import Phrase
from party.room import commands
from party.room.circle import life
from party.room.circle.base import (
    circle_of,
    is_member,
    is_overdue,
    present,
    settled_entries,
    waiting_for,
    with_circle,
)
from party.room.circle.state import Entry
from party.room.context import Context, Facts
from party.room.moderation import record
from party.room.moderation.state import CIRCLE
from party.room.state import Party
from party.room.values import replace


def may_write(context: Context) -> bool:
    return is_member(context) and circle_of(context.party).phase == "writing"


def write(context: Context, command: commands.CircleWrite | commands.WriteAhead) -> Party:
    return seal(context.party, context.me.id, Phrase.write(command.phrase), context.facts)


def seal(party: Party, player: str, phrase: Phrase, facts: Facts) -> Party:
    theme, earlier = record.circle_theme(party), party.entries.get(player, Entry(None)).item
    party, item = record.submit(
        party, facts, player, "phrase", phrase.typed, theme=theme, of=CIRCLE, instead_of=earlier
    )
    return _enter(party, player, Entry(phrase, item=item))


def write_none(context: Context, _: commands.CirclePass) -> Party:
    return _enter(context.party, context.me.id, Entry(None))


def end_when_due(party: Party, facts: Facts) -> Party:
    """When all who are present are done, or a minute after two thirds are."""
    circle = party.circle
    if circle is None or circle.phase != "writing":
        return party
    here = present(party, facts)
    done = len(settled_entries(party).keys() & here)
    if (here and done == len(here)) or is_overdue(party, facts):
        return life.end_phase(party, facts)
    if circle.wait is None and here and 3 * done >= 2 * len(here):
        return with_circle(party, waiting_for(circle, "writing", facts))
    return party


def _enter(party: Party, player: str, entry: Entry) -> Party:
    return replace(party, entries={**party.entries, player: entry})
