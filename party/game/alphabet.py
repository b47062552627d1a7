"""The letters and signs that have a box."""

import unicodedata
from functools import lru_cache

LETTERS = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"
VOWELS = "AEIOU"
CONSONANTS = "".join(letter for letter in LETTERS if letter not in VOWELS)
SIGNS = "¿?¡!–”().:…,;&‘$*+=%#@"
PAINTED = " "
HIDDEN = "_"


@lru_cache(maxsize=1024)
def letter_of(box: str) -> str:
    """The letter that uncovers a box (A for Á, C for Ç, Ñ for Ñ), or "" if it holds none."""
    if box == "Ñ":
        return box
    base = unicodedata.normalize("NFD", box)[0]
    return base if base in LETTERS else ""


def letters_of(boxes: str) -> str:
    """The boxes as said aloud: their letters in order, without spaces, signs or accents."""
    return "".join(map(letter_of, boxes))


def in_order(letters: set[str] | frozenset[str]) -> str:
    """The letters in the order of the Spanish alphabet."""
    return "".join(letter for letter in LETTERS if letter in letters)
