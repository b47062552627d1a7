"""Applies a language's rules to a text, and ranks the texts that their readings make."""

import re
from collections.abc import Callable, Iterator, Sequence

from party.game.phrase import MAX_BOXES

Match = re.Match[str]
# The ways to say what a rule matched, the best first. With none, the next rule is tried.
Readings = Sequence[str]

LETTER = r"[^\W\d_ºª²³]"
END = rf"(?!{LETTER}|\d)"
_TOKEN = re.compile(rf"{LETTER}+|[0-9]+|\S")
# Matches between the two, unless the letter is the "x" of "4x4".
_FIGURE_IN_A_WORD = re.compile(rf"(?<={LETTER})(?<!\d[xX])\d|(?<=\d)(?![xX]\d){LETTER}")
_KEPT = 8


class Unsure(Exception):
    """A word could be read in no way that is likely to be right."""

    def __init__(self, found: Match) -> None:
        start = found.string.rfind(" ", 0, found.start() + 1) + 1
        self.word = found.string[start:].split()[0].strip(".,;:¿?¡!()")


class Rule:
    """A pattern, whose case does not count, with its readings or the function that gives them."""

    def __init__(self, pattern: str, read: Readings | Callable[[Match], Readings]) -> None:
        self.pattern = re.compile(pattern, re.IGNORECASE)
        self.read = read if callable(read) else lambda _: read


Rules = Sequence[Rule]


def rewrite(text: str, rules: Rules) -> list[str]:
    """The best few rewritings: those that stray least from the first reading of each piece."""
    ranked, fewest_boxes = [(0, "")], 0
    for kept, readings in _pieces(text, rules):
        fewest_boxes += min(map(len, readings))
        if fewest_boxes > MAX_BOXES:
            return []
        longer = [
            (cost + rank, _join(_join(start, kept), reading))
            for cost, start in ranked
            for rank, reading in enumerate(dict.fromkeys(readings))
        ]
        ranked = sorted(longer, key=lambda each: each[0])[:_KEPT]
    return [rewritten for _, rewritten in ranked]


def slash(*between_words: str) -> Rule:
    """The rule that reads a slash between two words as a choice, but not in "c/leche"."""

    def read(found: Match) -> Readings:
        left, right = before(found).rstrip(), after(found).lstrip()
        is_a_rate = re.search(r"\d ?\S+$", left) and not found.string[found.start() - 1].isspace()
        joins_words = re.search(rf"{LETTER}{{2}}$", left) and re.match(rf"{LETTER}{{2}}", right)
        if is_a_rate or not joins_words:
            raise Unsure(found)
        return between_words

    return Rule("/+", read)


def before(found: Match) -> str:
    return found.string[: found.start()].lower()


def after(found: Match) -> str:
    return found.string[found.end() :].lower()


def _pieces(text: str, rules: Rules) -> Iterator[tuple[str, Readings]]:
    """Each match's readings, after the text that leads up to it. The first rule to match wins."""
    done = 0
    for token in _TOKEN.finditer(text):
        if token.start() < done:
            continue
        for rule in rules:
            if (found := rule.pattern.match(text, token.start())) and (said := rule.read(found)):
                if _splits_a_word(found):
                    raise Unsure(found)
                yield text[done : found.start()], said
                done = found.end()
                break
    yield text[done:], [""]


def _splits_a_word(found: Match) -> bool:
    """Whether a figure is part of a word, as in "salu2" or "100pre"."""
    return any(_FIGURE_IN_A_WORD.match(found.string, at) for at in found.span())


def _join(left: str, right: str) -> str:
    return f"{left} {right}" if left[-1:].isalnum() and right[:1].isalnum() else left + right
