"""Reads a half-uncovered board."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice, product

from party.game.alphabet import HIDDEN, LETTERS, letter_of, letters_of


@dataclass(frozen=True)
class Reading:
    text: str
    confidence: float
    odds: Mapping[str, float]
    boxes: Mapping[str, float]


@cache
def _words(language: str) -> dict[int, list[tuple[int, str]]]:
    import wordfreq

    words: dict[int, list[tuple[int, str]]] = {}
    for rank, word in enumerate(wordfreq.top_n_list(language, 30000)):
        words.setdefault(len(word), []).append((rank, word.upper()))
    return words


def read(
    board: str,
    tried: str,
    language: str,
    *,
    vocabulary: int | None = None,
    wrong: Collection[str] = (),
) -> Reading:
    untried = [letter for letter in "EAOSNRILDTUCMPBHGYVQFJZÑXKW" if letter not in tried]
    hidden = "[" + "".join(b for b in LETTERS + "ÁÉÍÓÚÜ" if letter_of(b) in untried) + "_]"
    confidence, absent = 1.0, dict.fromkeys(untried, 1.0)
    boxes = dict.fromkeys(untried, 0.0)

    def fill(match: re.Match[str]) -> str:
        nonlocal confidence
        if HIDDEN not in match[0]:
            return match[0]
        fits = re.compile(match[0].replace(HIDDEN, hidden)).fullmatch
        shelf = _words(language).get(len(match[0]), [])
        known = ((w, 1 / (r + 3)) for r, w in shelf if r < (vocabulary or 30000) and fits(w))
        found = [*islice(known, 30), (match[0].replace(HIDDEN, untried[0]), 1e-6)]
        total = sum(weight for _, weight in found)
        confidence *= found[0][1] / total if len(found) > 1 else 0.05
        for letter in untried:
            absent[letter] *= 1 - sum(p for w, p in found if letter in w) / total
            boxes[letter] += sum(p * w.count(letter) for w, p in found) / total
        return found[0][0]

    text = re.sub(r"\w+", fill, board)
    refused = set(map(letters_of, wrong))
    if letters_of(text) in refused and HIDDEN in board:
        form = board.replace(HIDDEN, "{}")
        others = (form.format(*p) for p in product(untried, repeat=board.count(HIDDEN)))
        text, confidence = next((t for t in others if letters_of(t) not in refused), text), 0.01
    return Reading(text, confidence, {k: 1 - p for k, p in absent.items()}, boxes)
