"""The tiles, and the bowl that they are drawn from."""

from random import Random
from typing import Literal, get_args

from party.game.alphabet import LETTERS

Special = Literal["RECEIVE", "CONSONANT", "VOWEL", "LOSE_TURN"]
SPECIALS: tuple[Special, ...] = get_args(Special)
RECEIVE, CONSONANT, VOWEL, LOSE_TURN = SPECIALS
TILES = (*LETTERS, *SPECIALS)

# A bowl has no order, so there is no next tile that could leak.
Bowl = frozenset[str]
FULL_BOWL: Bowl = frozenset(TILES)


def pick(bowl: Bowl, dice: Random) -> str:
    """Picks a tile at random. The bowl is sorted first, so that seeded dice repeat."""
    return dice.choice(sorted(bowl))
