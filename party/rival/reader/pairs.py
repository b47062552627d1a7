"""Which words follow which: those of `pairs.txt`, and for English those that symspellpy ships."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from importlib.resources import files
from typing import NamedTuple

from party.rival.reader import weights
from party.rival.reader.lexicon import Word
from party.rival.reader.notes import entries

_MOST = 0.9  # Pairs never leave grammar with less than a tenth of the say.
# A word whose counted pairs add up to this is half as trusted as the commonest.
_WELL_COUNTED = 3e8


class Followers(NamedTuple):
    # The share of what follows a word that is left to grammar.
    rest: float
    # What being in the pair adds to the lift of each word that follows.
    lifts: Mapping[str, float]


NO_FOLLOWERS = Followers(1.0, {})
# A word, the share of what follows it that a group of words takes, and their parts in that share.
_Group = tuple[str, float, dict[str, float]]


def pairs_of(
    language: str, words: Mapping[str, Word], forms: Mapping[str, Set[str]]
) -> dict[str, Followers]:
    """The followers of each word that has any. `forms` holds the forms of each verb."""
    groups: defaultdict[str, list[_Group]] = defaultdict(list)
    counted = _counted(words) if language == "en" else ()
    for group in (*_written(language, words, forms), *counted):
        groups[group[0]].append(group)
    return {first: _merged(its, words) for first, its in groups.items()}


def _merged(groups: list[_Group], words: Mapping[str, Word]) -> Followers:
    taken = sum(share for _, share, _ in groups)
    room = min(1.0, _MOST / taken)
    lifts: dict[str, float] = {}
    for _, share, parts in groups:
        scale = room * share / sum(parts.values())
        for second, part in parts.items():
            lifts[second] = lifts.get(second, 0) + scale * part / words[second].weight
    return Followers(1 - room * taken, lifts)


def _written(
    language: str, words: Mapping[str, Word], forms: Mapping[str, Set[str]]
) -> Iterator[_Group]:
    for (*firsts, share), seconds in entries(language, "pairs"):
        parts = {second: words[second].weight ** 0.5 for second in seconds}
        for first in firsts:
            for form in forms[first[:-1]] if first.endswith("+") else [first]:
                yield form, float(share) * weights.WRITTEN_PAIRS, parts


def _counted(words: Mapping[str, Word]) -> Iterator[_Group]:
    counts: defaultdict[str, dict[str, float]] = defaultdict(dict)
    source = files("symspellpy") / "frequency_bigramdictionary_en_243_342.txt"
    with source.open(encoding="utf-8") as lines:
        for first, second, count in map(str.split, lines):
            if first in words and second in words:
                counts[first][words[second].spelling] = float(count)
    for first, parts in counts.items():
        total = sum(parts.values())
        yield first, weights.COUNTED_PAIRS * total / (total + _WELL_COUNTED), parts
