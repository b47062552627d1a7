"""Deals people into sides, so that as many as possible meet someone new."""

from collections.abc import Sequence
from random import Random

from party.room.state import Player, Sides

# Each try mends a shuffle by swaps. Large parties need one, and small ones are quick to try again.
_PLAYERS_TO_SHUFFLE = 200


def deal_sides(players: Sequence[Player], size: int, dice: Random) -> list[Sides]:
    """Everyone, in sides of about `size`. Whoever is left over joins a side."""
    count = max(1, (len(players) + size - 1) // (2 * size))
    tries = (_deal(players, count, dice) for _ in range(1 + _PLAYERS_TO_SHUFFLE // len(players)))
    best = min(tries, key=lambda tables: sum(_known(each, t) for t in tables for each in t))
    names = [tuple(player.id for player in table) for table in best]
    return [(table[::2], table[1::2]) for table in names]


def _deal(players: Sequence[Player], count: int, dice: Random) -> list[list[Player]]:
    shuffled = dice.sample(players, len(players))
    tables = [shuffled[first::count] for first in range(count)]
    for table in tables:
        for chair in range(len(table)):
            if _known(table[chair], table):
                _swap_away(table, chair, tables)
    return tables


def _swap_away(table: list[Player], chair: int, tables: list[list[Player]]) -> None:
    """Makes the first swap that leaves fewer acquaintances sitting together, if there is one."""
    one = table[chair]
    for other in tables:
        for index, two in enumerate(other if other is not table else ()):
            swapped = _known(one, other, but=two) + _known(two, table, but=one)
            if swapped < _known(one, table) + _known(two, other):
                table[chair], other[index] = two, one
                return


def _known(player: Player, table: list[Player], but: Player | None = None) -> int:
    return sum(each.id in player.met for each in table if each is not player and each is not but)
