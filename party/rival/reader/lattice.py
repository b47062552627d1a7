"""Weighs every path through the candidates of a board: a hidden Markov model with word pairs.

A step from word v with tag s to word w with tag t weighs

    weight(w) * part(w, t) * (rest(v) * lift(s, t) + pair_lift(v, w))

The first term depends on v only through its tag and the second is sparse, so a step costs about
tags * tags + pairs, rather than candidates * candidates.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from heapq import nlargest
from math import exp, log
from operator import itemgetter, mul

from party.rival.reader.lexicon import PLAIN, Word
from party.rival.reader.model import Model
from party.rival.reader.pairs import NO_FOLLOWERS
from party.rival.reader.slots import OTHER, Slot

# A number for each tag of each candidate of one slot, by spelling and then by tag.
_Layer = dict[str, dict[str, float]]


class Lattice:
    """The forward and backward passes over a board's slots."""

    def __init__(self, slots: Sequence[Slot], model: Model) -> None:
        self._model = model
        self._slots = [slot.candidates for slot in slots]
        self._start: _Layer = {word.spelling: dict(word.tags) for word in self._slots[0]}
        forward = [self._start]
        self._log_total = 0.0
        for candidates in self._slots[1:]:
            layer = self._forward(forward[-1], candidates)
            self._log_total += log(_rescale(layer))
            forward.append(layer)
        self._backward = [{word: dict.fromkeys(tags, 1.0) for word, tags in forward[-1].items()}]
        for at in range(len(slots) - 1, 0, -1):
            layer = self._back(self._slots[at - 1], self._slots[at], self._backward[-1])
            _rescale(layer)
            self._backward.append(layer)
        self._backward.reverse()
        # For each slot, the probability of each spelling, given the whole board.
        self.chances = list(map(_chances, forward, self._backward))

    def likeliest(self, count: int) -> list[tuple[float, list[str]]]:
        """The likeliest paths with their probabilities: a beam search that can see ahead.

        Spellings that differ only in accents make the same guess, and so share a path.
        """
        # Each entry: its promise and its weight so far, as logarithms; its words; its last layer.
        beam = [(0.0, 0.0, [*self._start], self._start)]
        for at, guesses in enumerate(self._shortlists(count)[1:], start=1):
            shortlist = [word for guess in guesses for word in guess]
            longer = []
            for _, past, path, layer in beam:
                reached = self._forward(layer, shortlist)
                for guess in guesses:
                    its = {word.spelling: reached[word.spelling] for word in guess}
                    so_far = past + log(_rescale(its))
                    ahead = sum(_joint(its, self._backward[at]).values())
                    spellings = [*path, guess[0].spelling]
                    longer.append((so_far + log(ahead), so_far, spellings, its))
            beam = nlargest(count, longer, key=itemgetter(0))
        return [(exp(past - self._log_total), path) for _, past, path, _ in beam]

    def _shortlists(self, count: int) -> list[list[list[Word]]]:
        """For each slot its best guess, and those that are among the board's best runners-up."""
        ranked = [self._guesses(at) for at in range(len(self._slots))]
        runners_up = [(at, guess) for at, guesses in enumerate(ranked) for guess in guesses[1:]]
        shortlists = [guesses[:1] for guesses in ranked]
        for at, guess in nlargest(2 * count, runners_up, key=lambda its: self._chance(*its)):
            shortlists[at].append(guess)
        return shortlists

    def _chance(self, at: int, guess: Sequence[Word]) -> float:
        return self.chances[at][guess[0].spelling]

    def _guesses(self, at: int) -> list[list[Word]]:
        """A slot's candidates, likeliest first, grouped by their letters."""
        chances = self.chances[at]
        groups: defaultdict[str, list[Word]] = defaultdict(list)
        for word in sorted(self._slots[at], key=lambda word: -chances[word.spelling]):
            if word.spelling != OTHER:
                groups[word.spelling.translate(PLAIN)].append(word)
        return list(groups.values())

    def _forward(self, layer: _Layer, candidates: Sequence[Word]) -> _Layer:
        by_tag: defaultdict[str, float] = defaultdict(float)
        by_pair = {word.spelling: 0.0 for word in candidates}
        spellings = set(by_pair)
        for spelling, tags in layer.items():
            rest, lifts = self._model.pairs.get(spelling, NO_FOLLOWERS)
            for tag, value in tags.items():
                by_tag[tag] += rest * value
            if lifts:
                total = sum(tags.values())
                for second in lifts.keys() & spellings:
                    by_pair[second] += total * lifts[second]
        rows = [self._model.lifts[tag] for tag in by_tag]
        lift = {
            tag: sum(map(mul, by_tag.values(), map(itemgetter(tag), rows)))
            for tag in _tags(candidates)
        }
        return {
            spelling: {tag: weight * part * (lift[tag] + by_pair[spelling]) for tag, part in tags}
            for spelling, weight, tags, _ in candidates
        }

    def _back(self, candidates: Sequence[Word], following: Sequence[Word], layer: _Layer) -> _Layer:
        by_tag: defaultdict[str, float] = defaultdict(float)
        by_word = dict.fromkeys(layer, 0.0)
        for spelling, weight, tags, _ in following:
            for tag, part in tags:
                value = weight * part * layer[spelling][tag]
                by_tag[tag] += value
                by_word[spelling] += value
        lift = {
            tag: sum(map(mul, by_tag.values(), map(self._model.lifts[tag].__getitem__, by_tag)))
            for tag in _tags(candidates)
        }
        before = {}
        for word in candidates:
            rest, lifts = self._model.pairs.get(word.spelling, NO_FOLLOWERS)
            paired = sum([lifts[w] * v for w, v in by_word.items() if w in lifts]) if lifts else 0
            before[word.spelling] = {tag: rest * lift[tag] + paired for tag, _ in word.tags}
        return before


def _tags(candidates: Iterable[Word]) -> set[str]:
    return {tag for word in candidates for tag, _ in word.tags}


def _rescale(layer: _Layer) -> float:
    """Makes the layer add up to 1, and returns what it added up to."""
    total = sum([sum(tags.values()) for tags in layer.values()])
    for tags in layer.values():
        for tag in tags:
            tags[tag] /= total
    return total


def _joint(forward: _Layer, backward: _Layer) -> dict[str, float]:
    return {
        spelling: sum(map(mul, tags.values(), backward[spelling].values()))
        for spelling, tags in forward.items()
    }


def _chances(forward: _Layer, backward: _Layer) -> dict[str, float]:
    joint = _joint(forward, backward)
    total = sum(joint.values())
    return {spelling: value / total for spelling, value in joint.items()}
