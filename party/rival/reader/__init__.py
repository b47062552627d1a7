"""Reads a half-uncovered board. docs/rival.md explains how, and how well.

Importing this package loads no word list: each language's is loaded when it is first read.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import exp, log

from party.game.alphabet import HIDDEN, LETTERS, letter_of, letters_of
from party.game.guess import letter_boxes
from party.rival.reader import weights
from party.rival.reader.lattice import Lattice
from party.rival.reader.letters import letter_odds
from party.rival.reader.model import model_of
from party.rival.reader.slots import Slot, slots_of

_BEAM = 3
# Past this many wrong guesses, searching wider costs more than it finds.
_WIDEST_BEAM = 12
_NEARLY_NOTHING = 1e-9


@dataclass(frozen=True)
class Reading:
    # The board with an untried letter in every hidden box, accented if its word is.
    text: str
    # The probability that the text is a right guess.
    confidence: float
    # For each untried letter, the probability that it is in the phrase...
    odds: Mapping[str, float]
    # ...and the number of boxes that it can be expected to uncover.
    boxes: Mapping[str, float]


def suggest(
    board: str,
    tried: str,
    language: str,
    *,
    vocabulary: int | None = None,
    wrong: Collection[str] = (),
) -> Reading:
    """The likeliest phrase behind a board, in "es" or "en".

    `vocabulary` limits the reader to that many of the commonest words. It returns none of the
    `wrong` guesses while there is another way to fill the board.
    """
    untried = "".join(letter for letter in LETTERS if letter not in tried)
    if HIDDEN not in board:
        return Reading(board, 1.0, dict.fromkeys(untried, 0.0), dict.fromkeys(untried, 0.0))
    if not untried:
        raise ValueError("A box cannot be hidden once every letter is tried")
    model = model_of(language)
    slots = slots_of(board, tried.lower(), untried.lower(), model, vocabulary)
    lattice = Lattice(slots, model)
    shares = model.speller.shares(untried.lower())
    odds, boxes = (
        {letter.upper(): value for letter, value in table.items()}
        for table in letter_odds(slots, lattice.chances, shares)
    )
    refused = {letters for letters in map(letters_of, wrong) if _fits(letters, board, untried)}
    paths = lattice.likeliest(min(_BEAM + len(refused), _WIDEST_BEAM))
    texts = {_filled(board, slots, path): chance for chance, path in paths}
    ruled_out = {text: chance for text, chance in texts.items() if letters_of(text) in refused}
    left = max(1 - sum(ruled_out.values()), _NEARLY_NOTHING)
    if ruled_out:
        _discount(odds, boxes, ruled_out, left)
    for text, chance in texts.items():
        if text not in ruled_out:
            return Reading(text, _calibrated(chance / left), odds, boxes)
    best = next(iter(texts))
    others = _variations(best, board, sorted(untried, key=lambda letter: -boxes[letter]))
    text = next((each for each in others if letters_of(each) not in refused), best)
    return Reading(text, 0.0, odds, boxes)


def _fits(letters: str, board: str, untried: str) -> bool:
    boxes = [board[at] for at in letter_boxes(board)]
    return len(boxes) == len(letters) and all(
        letter in (untried if box == HIDDEN else letter_of(box))
        for box, letter in zip(boxes, letters, strict=True)
    )


def _filled(board: str, slots: Sequence[Slot], spellings: Sequence[str]) -> str:
    text = list(board)
    for slot, spelling in zip(slots, spellings, strict=True):
        for at, box in enumerate(slot.boxes):
            if box == HIDDEN:
                text[slot.start + at] = spelling[at].upper()
    return "".join(text)


def _discount(
    odds: dict[str, float], boxes: dict[str, float], ruled_out: Mapping[str, float], left: float
) -> None:
    """Takes out of `odds` and `boxes` what they owed to readings that proved wrong."""
    guesses = [(letters_of(text), chance) for text, chance in ruled_out.items()]
    for letter in odds:
        present = sum(chance for guess, chance in guesses if letter in guess)
        count = sum(chance * guess.count(letter) for guess, chance in guesses)
        boxes[letter] = max(0.0, (boxes[letter] - count) / left)
        odds[letter] = min(1.0, boxes[letter], max(0.0, (odds[letter] - present) / left))


def _variations(text: str, board: str, letters: Sequence[str]) -> Iterator[str]:
    """Every other way to fill the board, those that differ least from the text first."""
    hidden = [at for at, box in enumerate(board) if box == HIDDEN]
    for count in range(1, len(hidden) + 1 if len(letters) > 1 else 0):
        for places in combinations(hidden, count):
            choices = ([x for x in letters if x != letter_of(text[at])] for at in places)
            for chosen in product(*choices):
                changes = dict(zip(places, chosen, strict=True))
                yield "".join(changes.get(at, box) for at, box in enumerate(text))


def _calibrated(chance: float) -> float:
    chance = min(max(chance, _NEARLY_NOTHING), 1 - _NEARLY_NOTHING)
    log_odds = weights.CALIBRATION_SLOPE * log(chance / (1 - chance)) + weights.CALIBRATION_SHIFT
    return 1 / (1 + exp(-log_odds))
