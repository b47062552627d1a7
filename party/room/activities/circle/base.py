"""Finds a party's circle, who is in it, and what has been written for it."""

from party.room.activities.circle.state import NEXT, Circle, NextCircle
from party.room.activities.writing import is_ready
from party.room.context import Context, in_the_room
from party.room.contribution import Contribution
from party.room.people.state import arrival_of
from party.room.state import Party, once_per_state


def find(party: Party) -> Circle | None:
    floor = party.floor
    return floor if isinstance(floor, Circle) else None


def circle_of(party: Party) -> Circle:
    """The open circle, for a rule that is admitted only while there is one."""
    circle = find(party)
    assert circle is not None
    return circle


def find_next(party: Party) -> NextCircle | None:
    found = party.activities.get(NEXT)
    return found if isinstance(found, NextCircle) else None


def circle_with(context: Context) -> Circle | None:
    """The open circle, if this actor is in it. Every player who is in no duel is."""
    return find(context.party) if context.player and not context.player.match else None


@once_per_state
def present(party: Party) -> list[str]:
    """Those whom the circle waits for, asleep or not, in the order of their arrival."""
    free = (key for key, each in in_the_room(party).items() if not each.match)
    return sorted(free, key=arrival_of)


@once_per_state
def written(party: Party) -> dict[str, Contribution]:
    """By author, what has been written for the circle that is open, or else for the next."""
    if (circle := find(party) or find_next(party)) is None:
        return {}
    senders = circle.senders if isinstance(circle, Circle) else ()
    every = party.contributions.values()
    return {each.author: each for each in every if each.of == circle.id or each.author in senders}


def ready(party: Party) -> dict[str, Contribution]:
    """By author, the circle's phrases that are sealed and are not waiting for the host."""
    return {author: each for author, each in written(party).items() if is_ready(party, each)}


def to_come(party: Party) -> list[str]:
    """The authors whose phrases can still come up: guests in the room, and senders."""
    circle = circle_of(party)
    return sorted((ready(party).keys() - circle.played) & {*in_the_room(party), *circle.senders})


def done_writing(party: Party) -> set[str]:
    """Those who have sealed a phrase or passed."""
    circle = find(party)
    sealed = {w.author for w in written(party).values() if not (w.is_in_its_field or w.sent_in)}
    return sealed | circle.passed if circle else sealed
