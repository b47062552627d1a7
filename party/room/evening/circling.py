"""An act that is a circle, and writing for it ahead of time."""

from party.room import keeping
from party.room.circle import life, needs
from party.room.circle.base import circle_of, settled_entries, with_circle
from party.room.clock import Deadline
from party.room.context import Context, Facts
from party.room.evening import planning
from party.room.evening.base import enter, evening_of, with_evening
from party.room.needs import WRITING_SECONDS, Need
from party.room.state import Party
from party.room.values import replace


def may_write_ahead(context: Context) -> bool:
    evening = context.party.evening
    if evening is None or context.player is None or context.match or context.party.circle:
        return False
    return evening.circle_topic is not None


def begin(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    assert evening.circle_topic is not None
    party = life.start(party, evening.circle_topic, facts)
    clock = Deadline(facts.now, WRITING_SECONDS)
    party = with_circle(party, replace(circle_of(party), wait="writing", deadline=clock))
    party = with_evening(party, replace(evening, circle_topic=None))
    return _kept_in_step(enter(party, "writing", facts), facts)


def call_off(party: Party, facts: Facts) -> Party:
    """No circle is to come after all. What was written ahead is its authors' to keep."""
    evening = evening_of(party)
    if evening.circle_topic is None:
        return party
    party, number = party.numbered("circle")
    theme, written = evening.circle_topic.title, settled_entries(party)
    party = keeping.offer(party, f"c{number}", theme, written, facts, came_up=False)
    return replace(party, entries={}, evening=replace(evening, circle_topic=None))


def need(party: Party) -> Need:
    return needs.need(party)


def is_over(party: Party, _: Facts) -> bool:
    return party.circle is None


def go_on(party: Party, facts: Facts) -> Party:
    if party.circle is None:
        return party
    if party.circle.phase != "writing" and evening_of(party).step == "writing":
        party = enter(party, "playing", facts)
    return _kept_in_step(party, facts)


def end_step(party: Party, facts: Facts) -> Party:
    return life.end_phase(party, facts) if party.circle else party


def _kept_in_step(party: Party, facts: Facts) -> Party:
    """The circle plays as many phrases as the evening has time for, and knows who it is for."""
    evening, circle = evening_of(party), party.circle
    assert circle is not None
    limit = circle.limit
    if circle.phase in ("writing", "story"):
        later = planning.expected(evening.acts[evening.act + 1 :])
        spare = evening.began + evening.seconds - later - facts.now
        # Until the guest of honour's phrase has come up there is time for it, and after it, none.
        own = party.entries.get(evening.honoree or "")
        due = circle.number == 0 or (own is not None and own.phrase is not None and not own.number)
        more = 0 if own and own.number else max(int(due), round(spare / planning.PHRASE))
        limit = circle.number + more
    if (limit, evening.honoree) == (circle.limit, circle.honoree):
        return party
    return replace(party, circle=replace(circle, limit=limit, honoree=evening.honoree))
