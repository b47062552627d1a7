"""Deals people into sides, so that as many as possible meet someone new."""

from collections.abc import Sequence
from random import Random

from party.room.state import Player, Sides

# Each try mends a shuffle by swaps. Large parties need one, and small ones are quick to try again.
_PLAYERS_TO_SHUFFLE = 200

# Both sides of one duel.
Table = list[Player]


def deal_sides(players: Sequence[Player], size: int, dice: Random) -> list[Sides]:
    """Everyone, in sides of about `size`. Whoever is left over joins a side."""
    table_count = max(1, (len(players) + size - 1) // (2 * size))
    tries = 1 + _PLAYERS_TO_SHUFFLE // len(players)
    seatings = (_seat(players, table_count, dice) for _ in range(tries))
    return [_split(table) for table in min(seatings, key=_reunions)]


def _seat(players: Sequence[Player], table_count: int, dice: Random) -> list[Table]:
    """Seats everyone at random, then moves those who know someone at their table."""
    shuffled = dice.sample(players, len(players))
    tables = [shuffled[first::table_count] for first in range(table_count)]
    for table in tables:
        others = [other for other in tables if other is not table]
        for chair in range(len(table)):
            if _acquaintances(table[chair], table):
                _swap_away(table, chair, others)
    return tables


def _swap_away(table: Table, chair: int, others: list[Table]) -> None:
    """Makes the first swap that leaves fewer acquaintances sitting together, if there is one."""
    leaver = table[chair]
    for other in others:
        for other_chair, comer in enumerate(other):
            before = _acquaintances(leaver, table) + _acquaintances(comer, other)
            after = _acquaintances(leaver, other, but=comer)
            after += _acquaintances(comer, table, but=leaver)
            if after < before:
                table[chair], other[other_chair] = comer, leaver
                return


def _acquaintances(player: Player, table: Table, but: Player | None = None) -> int:
    """How many at the table this player has met."""
    return sum(each.id in player.met for each in table if each is not player and each is not but)


def _reunions(tables: list[Table]) -> int:
    return sum(_acquaintances(player, table) for table in tables for player in table)


def _split(table: Table) -> Sides:
    ids = tuple(player.id for player in table)
    return ids[::2], ids[1::2]
