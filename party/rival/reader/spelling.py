"""What the words of a language look like, for those that are in no list."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest
from math import prod

from party.game.alphabet import HIDDEN, LETTERS
from party.rival.reader import weights

_BEAM = 3
_SMOOTHING = 8.0
_RAREST = 1e-4
_USUAL_LENGTHS = 10
# Keeps a very long word from weighing nothing at all.
_NEVER = 1e-100


class Speller:
    """Counts of letters, alone and in threes, in plain lower-case words."""

    def __init__(self, words: Sequence[str]) -> None:
        text = "  " + "  ".join(words) + " "
        counts = Counter(text)
        self._shares = {letter: count / len(text) for letter, count in counts.items()}
        self._threes = Counter(text[at : at + 3] for at in range(len(text) - 2))
        self._twos: Counter[str] = Counter()
        for three, count in self._threes.items():
            self._twos[three[:2]] += count
        letters = len(text) - counts[" "]
        self._letters = {x: max(counts[x] / letters, _RAREST) for x in LETTERS.lower()}

    def shares(self, untried: str) -> dict[str, float]:
        """The chance that a hidden box of an unknown word holds each of these letters."""
        total = sum(self._letters[letter] for letter in untried)
        return {letter: self._letters[letter] / total for letter in untried}

    def chance(self, pattern: str, untried: str) -> float:
        """The chance that an unknown word fits these boxes."""
        hidden = sum(self._letters[letter] for letter in untried)
        boxes = (hidden if box == HIDDEN else self._letters.get(box, 0.01) for box in pattern)
        of_length = min(1, len(pattern) / 4) ** 3 / _USUAL_LENGTHS
        wordlike = weights.WORDLIKE ** min(len(pattern), _USUAL_LENGTHS)
        return max(of_length * wordlike * prod(boxes), _NEVER)

    def spell(self, pattern: str, untried: str) -> tuple[str, float]:
        """The most word-like way to fill the boxes, and roughly its chance of being right."""
        beam, kept = [(1.0, "  ")], 1.0
        for box in pattern + " ":
            longer = [
                (chance * self._next(start[-2:], letter), start + letter)
                for chance, start in beam
                for letter in (untried if box == HIDDEN else box)
            ]
            best = nlargest(_BEAM, longer)
            total = sum(chance for chance, _ in best)
            kept *= total / sum(chance for chance, _ in longer)
            beam = [(chance / total, start) for chance, start in best]
        chance, spelling = beam[0]
        return spelling.strip(), chance * kept

    def _next(self, two: str, letter: str) -> float:
        prior = _SMOOTHING * self._shares.get(letter, _RAREST)
        return (self._threes.get(two + letter, 0) + prior) / (self._twos.get(two, 0) + _SMOOTHING)
