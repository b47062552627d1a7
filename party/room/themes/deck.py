"""Deals out the themes that a party has not seen."""

from itertools import filterfalse
from random import Random
from typing import TypeVar

from party.room.themes.index import ThemeIndex
from party.room.themes.theme import OWN

SUGGESTIONS = 3

T = TypeVar("T")


class Deck:
    """The themes of some packs not yet seen. One deck serves all the tables of a deal."""

    def __init__(self, index: ThemeIndex, packs: tuple[str, ...], seen: frozenset[str]) -> None:
        self._own = index.own_among(packs)
        self._others = index.ids_in(*(pack for pack in packs if pack != OWN))
        self._start_without(seen)

    def hand(self, dice: Random) -> list[str]:
        """When the deck runs out, the hand is made up from all the themes, and it starts again."""
        hand: list[str] = []
        while len(hand) < SUGGESTIONS and (self._own_left or self._others_left):
            # The host's own come first, so that a handful is not lost among the packs.
            hand.append(self._draw(dice, own_first=len(hand) < SUGGESTIONS - 1))
        self.seen.update(hand)
        if len(hand) < SUGGESTIONS:
            more = some_of(self._own + self._others, dice)
            hand = list(dict.fromkeys(hand + more))[:SUGGESTIONS]
            self._start_without(frozenset(hand))
        return hand

    def _draw(self, dice: Random, own_first: bool) -> str:
        own, others = self._own_left, self._others_left
        place = dice.randrange(len(own) if own_first and own else len(own) + len(others))
        return own.pop(place) if place < len(own) else others.pop(place - len(own))

    def _start_without(self, seen: frozenset[str]) -> None:
        self.seen = set(seen)
        self._own_left = leaving_out(seen, self._own)
        self._others_left = leaving_out(seen, self._others)


def mixed_hand(own: list[str], others: list[str], dice: Random) -> list[str]:
    """A hand at random: the host's own themes first, and at least one of the others."""
    return [*some_of(own, dice)[: SUGGESTIONS - 1], *some_of(others, dice)][:SUGGESTIONS]


def leaving_out(seen: frozenset[str], ids: list[str]) -> list[str]:
    return list(filterfalse(seen.__contains__, ids))


def some_of(themes: list[T], dice: Random) -> list[T]:
    """A hand at random, as far as there are any."""
    return dice.sample(themes, min(SUGGESTIONS, len(themes)))
