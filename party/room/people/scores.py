"""The standings of free play, and the one score that runs through an evening."""

from collections.abc import Mapping
from itertools import groupby

from party.room.people.state import Merit, Player
from party.room.state import Party
from party.room.values import replace

# About two good solves in a circle.
FOR_A_WIN = 14
MOST_FOR_A_SOLVE = 10


def worth(hidden: int, letters: int) -> int:
    """What solving a phrase earns: from 1 to 10, by the share of its letters that were hidden."""
    return 1 + round((MOST_FOR_A_SOLVE - 1) * hidden / letters)


def are_kept(party: Party) -> bool:
    """False during an evening that has no winners, in which nothing is counted."""
    return party.act_spec is None or party.act_spec.occasion.is_ranked


def add_to_the_standings(party: Party, points: Mapping[str, int]) -> Party:
    scorers = ((party.account_of(player), more) for player, more in points.items())
    updated = (replace(each, points=each.points + more) for each, more in scorers if each)
    return party.with_accounts(*updated) if are_kept(party) else party


def earn(party: Party, merit: Merit, points: Mapping[str, int]) -> Party:
    """Counts points towards an award, and into the score. Outside an evening it does nothing."""
    return count(count(party, merit, points), "champion", points)


def count(party: Party, merit: Merit, points: Mapping[str, int]) -> Party:
    """As `earn`, but towards that one award alone."""
    if party.evening is None or not are_kept(party) or not any(points.values()):
        return party
    had = points_of(party, merit)
    total = {**had, **{who: had.get(who, 0) + more for who, more in points.items()}}
    return replace(party, earned={**party.earned, merit: total})


def points_of(party: Party, merit: Merit = "champion") -> Mapping[str, int]:
    return party.earned.get(merit, {})


def places(party: Party) -> dict[str, int]:
    """Every guest's place in the evening, the first first. Equals share one."""
    points = points_of(party)
    guests = [player.id for player in party.players.values() if not player.computer]
    guests.sort(key=lambda guest: -points.get(guest, 0))
    place_for: dict[int, int] = {}
    return {
        guest: place_for.setdefault(points.get(guest, 0), place)
        for place, guest in enumerate(guests, start=1)
    }


def standings(party: Party) -> list[tuple[int, Player]]:
    """The place of everyone who has scored: by wins, then points. Equals share a place."""
    scorers = [each for each in party.players.values() if each.wins or each.points]
    scorers.sort(key=_score, reverse=True)
    ranked: list[tuple[int, Player]] = []
    for _, equals in groupby(scorers, key=_score):
        place = len(ranked) + 1
        ranked += [(place, player) for player in equals]
    return ranked


def _score(player: Player) -> tuple[int, int]:
    return player.wins, player.points
