"""Each seals a phrase, or passes."""

from dataclasses import replace

from party.game.phrase import Phrase
from party.room import commands
from party.room.circle import life
from party.room.circle.base import (
    circle_of,
    is_member,
    is_overdue,
    present,
    waiting_for,
    with_circle,
)
from party.room.circle.state import Entry
from party.room.context import Context, Facts
from party.room.state import Party


def may_write(context: Context) -> bool:
    return is_member(context) and circle_of(context.party).phase == "writing"


def write(context: Context, command: commands.CircleWrite) -> Party:
    return _enter(context, Entry(Phrase.write(command.phrase)))


def write_none(context: Context, _: commands.CirclePass) -> Party:
    return _enter(context, Entry(None))


def end_when_due(party: Party, facts: Facts) -> Party:
    """When all who are present are done, or a minute after two thirds are."""
    circle = party.circle
    if circle is None or circle.phase != "writing":
        return party
    here = present(party, facts)
    done = sum(player in party.entries for player in here)
    if (here and done == len(here)) or is_overdue(party, facts):
        return life.end_phase(party, facts)
    if circle.wait is None and here and 3 * done >= 2 * len(here):
        return with_circle(party, waiting_for(circle, "writing", facts))
    return party


def _enter(context: Context, entry: Entry) -> Party:
    return replace(context.party, entries={**context.party.entries, context.me.id: entry})
