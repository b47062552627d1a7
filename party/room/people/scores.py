"""The standings of free play, and the one score that runs through an evening."""

from collections.abc import Mapping

from party.room.people.state import Merit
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
    """Every guest's place in the evening."""
    points = points_of(party)
    return _ranked({each.id: (points.get(each.id, 0),) for each in party.people})


def standings(party: Party) -> dict[str, int]:
    """The place of everyone who has scored: by wins, then points."""
    scorers = (each for each in party.players.values() if each.wins or each.points)
    return _ranked({each.id: (each.wins, each.points) for each in scorers})


def _ranked(scores: Mapping[str, tuple[int, ...]]) -> dict[str, int]:
    """Each player's place, the highest score first. Equals share a place."""
    place_of: dict[tuple[int, ...], int] = {}
    in_order = enumerate(sorted(scores, key=scores.__getitem__, reverse=True), start=1)
    return {player: place_of.setdefault(scores[player], place) for place, player in in_order}
