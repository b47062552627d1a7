"""Each seals a phrase, or passes."""

from party.game.phrase import Phrase
from party.room import commands
from party.room.circle import life
from party.room.circle.base import (
    circle_of,
    is_member,
    is_overdue,
    paced_deadline,
    present,
    settled_entries,
    waiting_for,
    with_circle,
)
from party.room.circle.state import Entry
from party.room.clock import Deadline
from party.room.context import Context, Facts
from party.room.moderation import record
from party.room.moderation.state import CIRCLE
from party.room.needs import overtime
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
    """When all who are present are done, or a minute after two thirds are and then in overtime."""
    circle = party.circle
    if circle is None or circle.phase != "writing":
        return party
    here = present(party)
    done = len(settled_entries(party).keys() & here)
    unsealed = [each for each in here if each not in party.entries]
    if is_overdue(party, facts) and unsealed and not circle.overtime:
        clock = Deadline(facts.now, overtime(unsealed, facts))
        return with_circle(party, replace(circle, since=facts.now, deadline=clock, overtime=True))
    if (here and done == len(here)) or is_overdue(party, facts):
        return life.end_phase(party, facts)
    if not here or 3 * done < 2 * len(here):
        return party
    hurried = with_circle(party, waiting_for(circle, "writing", facts))
    return hurried if circle.wait is None or _is_sooner(hurried, party) else party


def _is_sooner(hurried: Party, party: Party) -> bool:
    """Whether the first clock would cut the second short. Time that was added is never taken."""
    new, old = paced_deadline(hurried), paced_deadline(party)
    if new is None or old is None or old.extra or circle_of(party).overtime:
        return False
    return new.end < old.end


def _enter(party: Party, player: str, entry: Entry) -> Party:
    return replace(party, entries={**party.entries, player: entry})
