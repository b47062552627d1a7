"""The one score that runs through an evening, and what is earned towards each award."""

from collections.abc import Iterable, Mapping

from party.room.evening.state import EarnedAward, Evening
from party.room.state import Party
from party.room.values import replace

# About two good solves in a circle.
FOR_A_WIN = 14


def earn(party: Party, award: EarnedAward, points: Mapping[str, int]) -> Party:
    """Counts points towards an award, and into the score. Outside an evening it does nothing."""
    return _count(_count(party, award, points), "champion", points)


def win(party: Party, winners: Iterable[str]) -> Party:
    """The final counts among the duels won, and has an award of its own as well."""
    points = dict.fromkeys(winners, FOR_A_WIN)
    if party.evening and party.evening.kind == "final":
        party = _count(party, "final", points)
    return earn(party, "duellist", points)


def _count(party: Party, award: EarnedAward, points: Mapping[str, int]) -> Party:
    evening = party.evening
    if evening is None or not any(points.values()):
        return party
    had = points_of(evening, award)
    total = {**had, **{who: had.get(who, 0) + more for who, more in points.items()}}
    return replace(party, evening=replace(evening, earned={**evening.earned, award: total}))


def points_of(evening: Evening, award: EarnedAward = "champion") -> Mapping[str, int]:
    return evening.earned.get(award, {})


def places(party: Party, evening: Evening) -> dict[str, int]:
    """Every guest's place, the first first. Equals share one."""
    points = points_of(evening)
    guests = [player.id for player in party.players.values() if not player.computer]
    guests.sort(key=lambda guest: -points.get(guest, 0))
    place_for: dict[int, int] = {}
    return {
        guest: place_for.setdefault(points.get(guest, 0), place)
        for place, guest in enumerate(guests, start=1)
    }
