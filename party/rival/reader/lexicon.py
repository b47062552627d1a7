"""The words of a language, indexed by the boxes that they fit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from party.game.alphabet import HIDDEN

# From a word in lower case to the letters that uncover it.
PLAIN = str.maketrans("áéíóúü", "aeiouu")
# A word's tags, with parts that add up to 1.
Parts = tuple[tuple[str, float], ...]


class Word(NamedTuple):
    spelling: str
    # Its share of everyday speech.
    weight: float
    tags: Parts
    # Its place in the list of written frequencies.
    rank: int = 0


class Shelf:
    """The words of one length. A set of them is an integer, whose highest bit is the likeliest."""

    def __init__(self, words: Iterable[Word]) -> None:
        self._words = sorted(words, key=lambda word: -word.weight)
        self._vocabularies: dict[int | None, int] = {None: (1 << len(self._words)) - 1}
        letters = "".join(word.spelling for word in self._words).translate(PLAIN)
        length = len(self._words[0].spelling)
        self._places = [_sets(letters[place::length]) for place in range(length)]

    def fitting(
        self, pattern: str, tried: str, vocabulary: int | None, limit: int
    ) -> tuple[Sequence[Word], float]:
        """The likeliest words that fit plain boxes, and roughly what the rest of them weigh."""
        found = self._known(vocabulary)
        for box, place in zip(pattern, self._places, strict=True):
            if box != HIDDEN:
                found &= place.get(box, 0)
                continue
            excluded = place.get("'", 0)
            for letter in tried:
                excluded |= place.get(letter, 0)
            found &= ~excluded
        words: list[Word] = []
        while found and len(words) < limit:
            bits = found.bit_length()
            words.append(self._words[-bits])
            found ^= 1 << (bits - 1)
        if not found:
            return words, 0.0
        # Weights fall off about as 1 / rank ** 1.5, and this is near the sum of that tail.
        left = found.bit_count()
        return words, words[-1].weight * 2 * limit * (1 - (limit / (limit + left)) ** 0.5)

    def _known(self, vocabulary: int | None) -> int:
        if vocabulary is not None and vocabulary not in self._vocabularies:
            bits = "".join("01"[word.rank < vocabulary] for word in self._words)
            self._vocabularies[vocabulary] = int(bits, 2)
        return self._vocabularies[vocabulary]


def _sets(column: str) -> dict[str, int]:
    """For each letter, the set of places where the column has it."""
    zeros = dict.fromkeys(map(ord, set(column)), "0")
    return {chr(code): int(column.translate(zeros | {code: "1"}), 2) for code in zeros}
