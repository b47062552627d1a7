"""Everything that the reader knows of one language, built on first use."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, islice

from party.rival.reader import weights
from party.rival.reader.english import English
from party.rival.reader.grammar import Lifts, lifts_of
from party.rival.reader.lexicon import PLAIN, Parts, Shelf, Word
from party.rival.reader.pairs import Followers, pairs_of
from party.rival.reader.spanish import Spanish
from party.rival.reader.spelling import Speller
from party.rival.reader.tagging import Tagger, scaled

# Signs take part in grammar and in pairs as words do. "¿" opens a question in either language.
STOP = Word(".", 0.1, (("stop", 1.0),))
ASK = Word("¿", 0.01, (("ask", 1.0),))
COMMA = Word(",", 0.02, (("comma", 1.0),))

_TAGGERS: dict[str, type[Tagger]] = {"es": Spanish, "en": English}
_SIZES = {"es": 90_000, "en": 50_000}
_SPELLING_SAMPLE = 15_000
_WORD = re.compile("[a-zñáéíóúü]+(?:'[a-z]+)?")
_JUNK = re.compile("..?|[^aeiouyáéíóú]+")


@dataclass(frozen=True)
class Model:
    shelves: dict[int, Shelf]
    lifts: Lifts
    pairs: dict[str, Followers]
    speller: Speller
    unknown_tags: Parts
    # covered[n] is the share of speech that the n commonest words take.
    covered: Sequence[float]

    def unknown_share(self, vocabulary: int | None) -> float:
        """The share of speech that a reader with this vocabulary does not know."""
        if vocabulary is None or vocabulary >= len(self.covered):
            return weights.UNKNOWN
        return weights.UNKNOWN + 1 - self.covered[max(vocabulary, 0)]


@cache
def model_of(language: str) -> Model:
    """The model of "es" or "en"."""
    if language not in _TAGGERS:
        raise ValueError(f"The rival cannot read {language!r}")
    tagger = _TAGGERS[language](_frequencies(language))
    words = _words(tagger)
    lengths: defaultdict[int, list[Word]] = defaultdict(list)
    for word in words:
        lengths[len(word.spelling)].append(word)
    by_spelling = {word.spelling: word for word in (*words, STOP, ASK, COMMA)}
    mass: defaultdict[str, float] = defaultdict(float, dict.fromkeys(tagger.unknown, 0.0))
    for word in by_spelling.values():
        for tag, part in word.tags:
            mass[tag] += word.weight * part
    return Model(
        shelves={length: Shelf(its) for length, its in lengths.items()},
        lifts=lifts_of(language, mass),
        pairs=pairs_of(language, by_spelling, tagger.forms),
        speller=Speller([word.spelling.translate(PLAIN) for word in words[:_SPELLING_SAMPLE]]),
        unknown_tags=tuple(scaled(tagger.unknown, 1).items()),
        covered=list(accumulate((word.weight for word in words), initial=0.0)),
    )


def _frequencies(language: str) -> dict[str, float]:
    """The commonest words in writing, commonest first."""
    import wordfreq

    # Read past wordfreq's cache, which would keep the whole list in memory.
    bands = wordfreq.read_cBpack(wordfreq.available_languages("large")[language])
    words = (
        (word, wordfreq.cB_to_freq(-centibels))
        for centibels, band in enumerate(bands)
        for word in band
        if _WORD.fullmatch(word)
    )
    return dict(islice(words, _SIZES[language]))


def _words(tagger: Tagger) -> list[Word]:
    """The words with their tags, and their frequencies corrected from writing to speech."""
    written = dict(tagger.frequency)
    for spelling, frequency in tagger.coined().items():
        written.setdefault(spelling, frequency)
    accented = {
        word.translate(PLAIN): f for word, f in reversed(written.items()) if not word.isascii()
    }
    spoken = cache(tagger.spoken)
    found = []
    for spelling, frequency in written.items():
        weight = frequency
        if spelling in tagger.everyday:
            rarity = 1e-4 / max(frequency, 1e-6)
            weight *= max(1, weights.EVERYDAY * rarity**weights.EVERYDAY_SLOPE)
        elif _JUNK.fullmatch(spelling) or accented.get(spelling, 0) > 3 * frequency:
            weight *= weights.JUNK
        elif len(spelling) == 3:
            weight *= weights.SHORT
        tags = tagger.tags(spelling)
        said = [(tag, part * spoken(tag)) for tag, part in tags.items()]
        total = sum([part for _, part in said])
        parts = tuple([(tag, part / total) for tag, part in said])
        found.append((spelling, weight * total / sum(tags.values()), parts))
    total = sum(weight for _, weight, _ in found)
    # Most words have the same few sets of tags, and can share them.
    shared: dict[Parts, Parts] = {}
    return [
        Word(spelling, weight / total, shared.setdefault(parts, parts), rank)
        for rank, (spelling, weight, parts) in enumerate(found)
    ]
