"""The one clock that people can see: the circle's if one is open, and otherwise the evening's."""

from collections.abc import Callable

from party.room.circle import base as circles
from party.room.clock import Deadline
from party.room.context import Facts
from party.room.evening import base as evenings
from party.room.state import Party
from party.room.values import replace

# A lost phone takes a while to notice, and the clock has run on meanwhile.
LEAST_ON_RESUMING = 20


def running(party: Party) -> Deadline | None:
    """The clock that people are playing against, at the host's pace. A show's is not one."""
    if party.circle:
        return circles.paced_deadline(party)
    is_a_show = party.evening and party.evening.step in evenings.SHOWS
    return None if is_a_show else evenings.paced_deadline(party)


def add(party: Party, seconds: float, facts: Facts) -> Party:
    """Adds exactly so many seconds to the running clock, whatever the pace."""
    if party.circle and party.circle.wait == "reading":
        # A longer moment for reading would only keep the holder from drawing.
        party = circles.with_circle(party, circles.waiting_for(party.circle, "holder", facts))
    return change(party, lambda clock: replace(clock, extra=clock.extra + seconds))


def prepare_to_resume(party: Party, facts: Facts) -> Party:
    clock = running(party)
    lacking = facts.now + LEAST_ON_RESUMING - clock.end if clock else 0
    return add(party, lacking, facts) if lacking > 0 else party


def change(party: Party, how: Callable[[Deadline], Deadline]) -> Party:
    """`how` is handed the deadline at the normal pace."""
    circle, evening = party.circle, party.evening
    if circle and circle.wait and circle.deadline:
        clock = how(circle.deadline)
        return replace(party, circle=replace(circle, since=clock.since, deadline=clock))
    if evening and evening.deadline:
        clock = how(evening.deadline)
        return replace(party, evening=replace(evening, since=clock.since, deadline=clock))
    return party
