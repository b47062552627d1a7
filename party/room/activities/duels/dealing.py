"""Deals people into sides, so that as many as possible meet someone new."""

from collections.abc import Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from party.room.activities.duels.state import Sides
from party.room.people.state import Player

# Each try mends a shuffle by swaps. Large parties need one, and small ones are quick to try again.
_PLAYERS_TO_SHUFFLE = 200
# How far one guest looks for a swap. In a large party, a swap that exists is seldom further off.
CHAIRS_TO_TRY = 48


class _Guest(NamedTuple):
    """A guest as one bit, so that a set of guests is a number and is counted in one step."""

    id: str
    bit: int
    has_met: int

    def acquaintances(self, company: int) -> int:
        return (self.has_met & company).bit_count()


class _Table:
    """Both sides of one duel."""

    def __init__(self, guests: list[_Guest]) -> None:
        self.guests = guests
        self.company = sum(guest.bit for guest in guests)

    def put(self, chair: int, guest: _Guest) -> None:
        self.company += guest.bit - self.guests[chair].bit
        self.guests[chair] = guest


def deal_sides(players: Sequence[Player], size: int, dice: Random) -> list[Sides]:
    """Deals everyone into pairs of sides of about `size`. Whoever is left over joins a side."""
    table_count = max(1, (len(players) + size - 1) // (2 * size))
    tries = 1 + _PLAYERS_TO_SHUFFLE // len(players)
    guests = _as_guests(players)
    seatings = (_seat(guests, table_count, dice) for _ in range(tries))
    return [_split(table) for table in min(seatings, key=_reunions)]


def _as_guests(players: Sequence[Player]) -> list[_Guest]:
    bits = {player.id: 1 << number for number, player in enumerate(players)}
    guests = []
    for player in players:
        own, known = bits[player.id], sum(filter(None, map(bits.get, player.met)))
        guests.append(_Guest(player.id, own, known & ~own))
    return guests


def _seat(guests: list[_Guest], table_count: int, dice: Random) -> list[_Table]:
    """Seats everyone at random, then moves those who know someone at their table."""
    shuffled = dice.sample(guests, len(guests))
    tables = [_Table(shuffled[first::table_count]) for first in range(table_count)]
    everyone = sum(guest.bit for guest in guests)
    for number, table in enumerate(tables):
        others = tables[number + 1 :] + tables[:number]
        for chair, guest in enumerate(table.guests):
            has_strangers = guest.has_met | guest.bit != everyone
            if has_strangers and guest.acquaintances(table.company):
                _swap_away(table, chair, others)
    return tables


def _swap_away(table: _Table, chair: int, others: list[_Table]) -> None:
    """Makes the first swap that leaves fewer acquaintances sitting together, if there is one."""
    leaver = table.guests[chair]
    staying = table.company - leaver.bit
    known_here = leaver.acquaintances(staying)
    chairs = ((other, *seated) for other in others for seated in enumerate(other.guests))
    for other, other_chair, comer in islice(chairs, CHAIRS_TO_TRY):
        there = other.company - comer.bit
        before = known_here + comer.acquaintances(there)
        after = leaver.acquaintances(there) + comer.acquaintances(staying)
        if after < before:
            table.put(chair, comer)
            other.put(other_chair, leaver)
            return


def _reunions(tables: list[_Table]) -> int:
    return sum(guest.acquaintances(table.company) for table in tables for guest in table.guests)


def _split(table: _Table) -> Sides:
    ids = tuple(guest.id for guest in table.guests)
    return ids[::2], ids[1::2]
