"""Whom a step of an evening or a circle needs, and how long it waits for those who write."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from party.room.context import Facts

# Long enough for nearly everyone, and short enough that the quickest does not wait two minutes.
WRITING_SECONDS = 140
OVERTIME_SECONDS = 30


class Need(NamedTuple):
    # Those who take part in the step. A call names the sleepers among them.
    people: Collection[str]
    # Whether the step must wait while these players are asleep.
    is_held_up_by: Callable[[frozenset[str]], bool]


NOBODY = Need((), lambda _: False)


def all_of(people: Collection[str]) -> Need:
    return Need(people, lambda asleep: not asleep.isdisjoint(people))


def most_of(due: Collection[str], among: Collection[str]) -> Need:
    """A step that waits once half of those who still have something to do in it are asleep."""
    return Need(among, lambda asleep: 0 < len(due) <= 2 * len(asleep.intersection(due)))


def overtime(unsealed: Iterable[str], facts: Facts) -> float:
    """The seconds that writers get, once, when their clock runs out.

    Those who share a phone write one after another, so each of them gets a clock's worth.
    """
    return OVERTIME_SECONDS + (most_on_one_phone(unsealed, facts) - 1) * WRITING_SECONDS


def most_on_one_phone(players: Iterable[str], facts: Facts) -> int:
    """How many take turns on the most crowded of these players' phones."""
    sharing = Counter(facts.devices.values())
    return max((sharing.get(facts.devices.get(each, ""), 1) for each in players), default=1)
