"""Deals people into sides, so that as many as possible meet someone new."""

from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

from party.room.activities.duels.state import Sides
from party.room.people.state import Player

# A deal is the best of several shuffles, which seat about this many players between them.
_PLAYERS_TO_SHUFFLE = 200
# How far one guest looks for a swap. In a large party, a swap that exists is seldom further off.
_CHAIRS_TO_TRY = 48

# Both sides of one duel.
_Table = list[str]
# For each guest who is being dealt, the others of them whom that guest has met.
_Met = Mapping[str, frozenset[str]]


def deal_sides(players: Sequence[Player], size: int, dice: Random) -> list[Sides]:
    """Deals everyone into pairs of sides of about `size`. Whoever is left over joins a side."""
    table_count = max(1, (len(players) + size - 1) // (2 * size))
    everyone = {each.id for each in players}
    met = {each.id: (each.met & everyone) - {each.id} for each in players}
    tries = 1 + _PLAYERS_TO_SHUFFLE // len(players)
    seatings = (_seat(met, table_count, dice) for _ in range(tries))
    best = min(seatings, key=lambda tables: _reunions(met, tables))
    return [(tuple(table[::2]), tuple(table[1::2])) for table in best]


def _seat(met: _Met, table_count: int, dice: Random) -> list[_Table]:
    """Seats everyone at random, then moves those who know someone at their table."""
    shuffled = dice.sample(list(met), len(met))
    tables = [shuffled[first::table_count] for first in range(table_count)]
    for number, table in enumerate(tables):
        others = tables[number + 1 :] + tables[:number]
        for chair, guest in enumerate(table):
            has_strangers = len(met[guest]) < len(met) - 1
            if has_strangers and not met[guest].isdisjoint(table):
                _swap_away(met, table, chair, others)
    return tables


def _swap_away(met: _Met, table: _Table, chair: int, others: list[_Table]) -> None:
    """Makes the first swap that leaves fewer acquaintances sitting together, if there is one."""
    leaver = table[chair]
    staying = set(table) - {leaver}
    chairs = ((other, *seated) for other in others for seated in enumerate(other))
    for other, other_chair, comer in islice(chairs, _CHAIRS_TO_TRY):
        there = set(other) - {comer}
        before = len(met[leaver] & staying) + len(met[comer] & there)
        after = len(met[leaver] & there) + len(met[comer] & staying)
        if after < before:
            table[chair], other[other_chair] = comer, leaver
            return


def _reunions(met: _Met, tables: list[_Table]) -> int:
    return sum(len(met[guest].intersection(table)) for table in tables for guest in table)
