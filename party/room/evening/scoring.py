"""The one score that runs through an evening, and what is earned towards each award."""

from collections.abc import Iterable, Mapping

from party.room.evening.state import EarnedAward, Evening
from party.room.state import Party
from party.room.values import replace

# About two good solves in a circle.
FOR_A_WIN = 14


def earn(party: Party, award: EarnedAward, points: Mapping[str, int]) -> Party:
    """Counts points towards an award, and into the score. Outside an evening it does nothing."""
    evening = party.evening
    if evening is None or not any(points.values()):
        return party
    earned = dict(evening.earned)
    for each in (award, "champion"):
        had = earned.get(each, {})
        earned[each] = {**had, **{who: had.get(who, 0) + more for who, more in points.items()}}
    return replace(party, evening=replace(evening, earned=earned))


def win(party: Party, winners: Iterable[str]) -> Party:
    in_the_final = party.evening is not None and party.evening.kind == "final"
    return earn(party, "final" if in_the_final else "duellist", dict.fromkeys(winners, FOR_A_WIN))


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
