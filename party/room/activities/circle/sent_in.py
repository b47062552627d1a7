"""Phrases that were sent in: those that a circle takes, and the reading out of the rest."""

from party.room.activities.circle import life
from party.room.activities.circle.state import Circle
from party.room.context import Facts
from party.room.labels import likeness
from party.room.people import senders
from party.room.state import Party


def for_a_circle(party: Party, most: int) -> tuple[str, ...]:
    """The senders whose phrases a circle takes: the first in the plan, and no name twice."""
    by_name: dict[str, str] = {}
    for each in senders.unheard(party):
        if not (sender := party.senders[each.author]).is_last:
            by_name.setdefault(likeness(sender.name), each.author)
    return tuple(by_name.values())[:most]


def read_out(party: Party, facts: Facts) -> Party:
    """Opens a circle that goes straight from story to story, and ends with those saved for that."""
    unheard = sorted(senders.unheard(party), key=lambda each: party.senders[each.author].is_last)
    party, number = party.numbered("circle")
    circle = Circle(
        id=f"c{number}",
        since=facts.now,
        theme=next((each.theme for each in unheard), ""),
        questions=(),
        senders=tuple(each.author for each in unheard),
        quick=True,
        reads_out=True,
    )
    return life.next_phrase(party.with_state(circle), facts)
