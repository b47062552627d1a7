"""How soon, how fast and how honestly the rival reads a board, beside a plain solver.

python -m benchmarks.reading [--quick] [--half tuning] [--seed N] [--vocabulary N]
"""

import argparse
import random
import re
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from statistics import fmean, stdev
from typing import get_args

import wordfreq

from party.game.alphabet import HIDDEN, LETTERS, letter_of, letters_of
from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.rival import suggest
from party.room.people.state import ComputerLanguage

# Imported by name, because the tests have no types for mypy to check.
SENTENCES = import_module("tests.support.sentences")
LANGUAGES: tuple[ComputerLanguage, ...] = get_args(ComputerLanguage)
# Where each half starts: lines 1, 3, 5... are held out, and lines 2, 4, 6... are for tuning.
HALVES = {"held-out": 0, "tuning": 1}
QUICK = 5
BANDS = ((0.0, 0.1), (0.1, 0.3), (0.3, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1.0))


class PlainSolver:
    """For each word, the most frequent in all of wordfreq that fits the boxes and tried letters.

    It sees accents and apostrophes as the rival does. Where no word fits, it tries the commonest
    untried letter.
    """

    def __init__(self, language: str) -> None:
        lengths = defaultdict(list)
        for word in wordfreq.iter_wordlist(language):
            boxes = word.upper().replace("'", "‘")
            lengths[len(boxes)].append(boxes)
        self._words = {length: "\n" + "\n".join(its) + "\n" for length, its in lengths.items()}
        common = "".join(wordfreq.top_n_list(language, 5000)).upper()
        self._letters = sorted(LETTERS, key=lambda letter: -common.count(letter))

    def read(self, board: str, tried: str) -> str:
        untried = [letter for letter in self._letters if letter not in tried]
        hidden = "".join(box for box in LETTERS + "ÁÉÍÓÚÜ" if letter_of(box) in untried)

        def fill(word: re.Match[str]) -> str:
            if HIDDEN not in word[0]:
                return word[0]
            pattern = word[0].replace(HIDDEN, f"[{hidden}]")
            found = re.search(f"\n({pattern})\n", self._words.get(len(word[0]), ""))
            if found:
                return found[1]
            if "‘" in word[0]:
                return re.sub(r"\w+", fill, word[0])
            return word[0].replace(HIDDEN, untried[0])

        return re.sub(r"\w+(?:‘\w+)*", fill, board)


@dataclass
class Results:
    loading: float = 0.0
    # For each phrase, how many letters had been tried at the first right reading.
    rival: list[int] = field(default_factory=list)
    plain: list[int] = field(default_factory=list)
    # For each board with a hidden box: the time taken, and the confidence with the outcome.
    seconds: list[float] = field(default_factory=list)
    readings: list[tuple[float, bool]] = field(default_factory=list)


def phrases_of(language: str, half: str) -> list[Phrase]:
    """Those sentences of a half of the corpus that fit the sheet, or ours if there is no corpus."""
    lines = SENTENCES.corpus(language)[HALVES[half] :: 2] or SENTENCES.OWN[language]
    phrases = []
    for line in lines:
        try:
            phrases.append(Phrase.write(line))
        except Refusal:
            continue
    return phrases


def measure(language: str, phrases: Iterable[Phrase], seed: int, vocabulary: int | None) -> Results:
    """Uncovers each phrase in a random order of its own, the same for both solvers."""
    results = Results()
    started = time.perf_counter()
    suggest(HIDDEN, "", language)
    results.loading = time.perf_counter() - started
    solver, dice = PlainSolver(language), random.Random(seed)
    for phrase in phrases:
        order = "".join(dice.sample(LETTERS, len(LETTERS)))
        rival = plain = len(LETTERS)
        for count in range(len(LETTERS)):
            tried = order[:count]
            board = phrase.board(tried)
            if count < plain and letters_of(solver.read(board, tried)) == phrase.letters:
                plain = count
            if HIDDEN not in board:
                rival = min(rival, count)
                break
            started = time.perf_counter()
            reading = suggest(board, tried, language, vocabulary=vocabulary)
            results.seconds.append(time.perf_counter() - started)
            right = letters_of(reading.text) == phrase.letters
            results.readings.append((reading.confidence, right))
            if right:
                rival = min(rival, count)
        results.rival.append(rival)
        results.plain.append(plain)
    return results


def figures(results: Results) -> dict[str, str]:
    leads = [plain - rival for plain, rival in zip(results.plain, results.rival, strict=True)]
    margin = 1.96 * stdev(leads) / len(leads) ** 0.5 if len(leads) > 1 else 0.0
    seconds = sorted(results.seconds)
    table = {
        "Phrases": str(len(leads)),
        "Letters to first right reading: plain": f"{fmean(results.plain):.2f}",
        "Letters to first right reading: rival": f"{fmean(results.rival):.2f}",
        "Lead, with its 95% interval": f"{fmean(leads):.2f} ± {margin:.2f}",
        "Loading": f"{results.loading:.1f} s",
        "A call: median": f"{1000 * seconds[len(seconds) // 2]:.1f} ms",
        "A call: 99th percentile": f"{1000 * seconds[len(seconds) * 99 // 100]:.1f} ms",
    }
    for low, high in BANDS:
        band = [ok for sure, ok in results.readings if low <= sure < high or sure == high == 1]
        table[f"Right at confidence {low} to {high}"] = (
            f"{fmean(band):.1%} of {len(band)}" if band else "none"
        )
    return table


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Measures how the rival reads a board.")
    parser.add_argument("--quick", action="store_true", help=f"only {QUICK} phrases a language")
    parser.add_argument("--half", choices=HALVES, default="held-out")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--vocabulary", type=int, help="limit the rival to this many words")
    options = parser.parse_args(arguments)
    columns = []
    for language in LANGUAGES:
        phrases = phrases_of(language, options.half)[: QUICK if options.quick else None]
        columns.append(figures(measure(language, phrases, options.seed, options.vocabulary)))
    print(f"| {'':38} |" + "".join(f" {language:15} |" for language in LANGUAGES))
    print(f"|{'-' * 40}|" + f"{'-' * 17}|" * len(LANGUAGES))
    for row in columns[0]:
        print(f"| {row:38} |" + "".join(f" {column[row]:15} |" for column in columns))


if __name__ == "__main__":
    main()
