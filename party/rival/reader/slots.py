"""Cuts a board into words and signs, and finds what each word could be."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from party.game.alphabet import HIDDEN, letter_of
from party.rival.reader import weights
from party.rival.reader.lexicon import Word
from party.rival.reader.model import ASK, COMMA, STOP, Model

_TOKEN = re.compile(r"(?P<word>\w+(?:‘\w+)*)|(?P<stop>[.?!…;:])|(?P<ask>¿)|(?P<comma>[,()])")
_QUESTION = re.compile(r"[^.?!…;:¿]*\?")
# Candidates for a whole board, shared out among its words, so that a long one takes no longer.
_BUDGET = 360
_FEWEST, _MOST = 10, 50
# Spelling a word out is slow, and is done only where it may be the best reading.
_WORTH_SPELLING = 0.2

# Stands for all the words that fit and are not among the candidates, listed or not.
OTHER = ""


@dataclass(frozen=True)
class Slot:
    """A word or a sign. A candidate's weight takes in how well it matches the boxes."""

    candidates: list[Word]
    # Where a word starts on the board, and its boxes. A sign has none.
    start: int = 0
    boxes: str = ""


def slots_of(
    board: str, tried: str, untried: str, model: Model, vocabulary: int | None
) -> list[Slot]:
    """The board's slots, from one `STOP` to another. Letters are given in lower case."""
    tokens = list(_tokens(board))
    covered = sum(HIDDEN in token[0] for token in tokens if not isinstance(token, Word))
    limit = max(_FEWEST, min(_MOST, _BUDGET // max(covered, 1)))

    def slot(token: re.Match[str]) -> Slot:
        boxes = token[0]
        pattern = "".join(letter_of(box) or box for box in boxes).lower().replace("‘", "'")
        shelf = model.shelves.get(len(boxes))
        words, rest = shelf.fitting(pattern, tried, vocabulary, limit) if shelf else ([], 0.0)
        candidates = [_matched(word, boxes) for word in words]
        unknown = model.unknown_share(vocabulary) * model.speller.chance(pattern, untried)
        if HIDDEN not in boxes:
            if not candidates:
                candidates.append(Word(pattern, unknown, model.unknown_tags))
            return Slot(candidates, token.start(), boxes)
        if unknown >= _WORTH_SPELLING * sum(word.weight for word in candidates):
            spelling, chance = model.speller.spell(pattern, untried)
            if all(word.spelling != spelling for word in candidates):
                candidates.append(Word(spelling, unknown * chance, model.unknown_tags))
                unknown *= 1 - chance
        candidates.append(Word(OTHER, unknown + rest, model.unknown_tags))
        return Slot(candidates, token.start(), boxes)

    return [Slot([token]) if isinstance(token, Word) else slot(token) for token in tokens]


def _tokens(board: str) -> Iterator[Word | re.Match[str]]:
    """Words as matches, and signs as the words that stand for them."""
    last: Word | None = STOP
    yield STOP
    for token in _TOKEN.finditer(board):
        if token.lastgroup == "word":
            if last is STOP and _QUESTION.match(board, token.start()):
                yield ASK
            last = None
            yield token
            continue
        sign = {"stop": STOP, "ask": ASK}.get(token.lastgroup or "", COMMA)
        if sign is not last:
            last = sign
            yield sign
    if last is not STOP:
        yield STOP


def _matched(word: Word, boxes: str) -> Word:
    """The word, less likely for each uncovered box whose accent is not the word's."""
    if word.spelling.isascii() and boxes.isascii():
        return word
    weight = word.weight
    for box, letter in zip(boxes, word.spelling, strict=True):
        if box not in (letter.upper(), HIDDEN, "‘"):
            weight *= weights.ACCENT_LEFT_OUT if box.isascii() else weights.ACCENT_ADDED
    return word._replace(weight=weight)
