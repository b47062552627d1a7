"""Every activity. This is the one place outside its own folder that names it."""

from collections.abc import Sequence
from typing import Any

from party.room.activities.awards.activity import Awards
from party.room.activities.base import Activity, Story
from party.room.activities.circle.activity import Circles
from party.room.activities.duels.activity import Duels
from party.room.activities.tribute.activity import Tributes
from party.room.context import Facts
from party.room.people.state import Note
from party.room.state import Party

# The first is what guests do when nothing has the floor.
ACTIVITIES: tuple[Activity[Any], ...] = (Duels(), Circles(), Awards(), Tributes())
FOR_ACT = {kind: each for each in ACTIVITIES for kind in each.acts}
_FOR_STATE = {state: each for each in ACTIVITIES for state in each.states}


def on_the_floor(party: Party) -> Activity[Any] | None:
    """The activity that has the room's attention, or None at an evening's card."""
    floor = party.floor
    return ACTIVITIES[0] if floor is None else _FOR_STATE.get(type(floor))


def stories(party: Party) -> Sequence[Story]:
    activity = on_the_floor(party)
    return activity.stories(party) if activity else ()


def fewest_for(kind: str) -> int:
    return FOR_ACT[kind].acts[kind] if kind in FOR_ACT else 0


def close(party: Party, note: Note | None, facts: Facts) -> Party:
    for each in ACTIVITIES:
        party = each.close(party, note, facts)
    return party


def see_out(party: Party, player: str, removed: bool, facts: Facts) -> Party:
    for each in ACTIVITIES:
        party = each.see_out(party, player, removed, facts)
    return party


def screen(party: Party, facts: Facts) -> Party:
    for each in ACTIVITIES:
        party = each.screen(party, facts)
    return party
