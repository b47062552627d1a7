"""Whom each phase of a circle needs. It never depends on who wrote a phrase."""

from party.room.circle.base import attempt_of, present
from party.room.needs import NOBODY, Need, most_of
from party.room.state import Party


def need(party: Party) -> Need:
    circle = party.circle
    if circle is None or circle.phase == "story":
        return NOBODY
    here = present(party)
    if circle.phase == "writing":
        return most_of([each for each in here if each not in party.entries], among=here)
    if circle.phase == "voting":
        return most_of([each for each in here if not attempt_of(party, each).vote], among=here)
    # A phrase is solved by the room, which need not stop for the last few who lack it.
    room, solvers = most_of(here, here), most_of(set(here) - set(circle.solved), here)
    return Need(here, lambda asleep: room.is_held_up_by(asleep) and solvers.is_held_up_by(asleep))
