"""What the two languages' taggers share."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping

from party.rival.reader.notes import entries, weighted

# A word's tags ("noun.f.s"), each with its part in the word's uses. They need not add up to 1.
Tags = dict[str, float]


class Tagger(ABC):
    """Tells what a word can be, from the lists in `words.txt` and from which other forms exist."""

    language: str
    # The tags of a word that is in no list.
    unknown: Mapping[str, float]

    def __init__(self, frequency: Mapping[str, float]) -> None:
        self.frequency = frequency
        self.listed: defaultdict[str, Tags] = defaultdict(dict)
        self.everyday: set[str] = set()
        self.forms: defaultdict[str, set[str]] = defaultdict(set)
        for (tag,), items in entries(self.language, "words"):
            for word, part in weighted(items).items():
                for form, form_tag in self.inflect(word, tag):
                    self.listed[form][form_tag] = part
                    self.everyday.add(form)

    @abstractmethod
    def inflect(self, word: str, tag: str) -> list[tuple[str, str]]:
        """The forms that a listed word stands for, each with its tag."""

    @abstractmethod
    def tags(self, word: str) -> Tags:
        """What the word can be."""

    def spoken(self, tag: str) -> float:
        """How much more often words with this tag are said than written."""
        return 1.0

    def coined(self) -> dict[str, float]:
        """Forms that the word list may lack, with their frequencies."""
        return {}

    def seen(self, *words: str) -> float:
        """The frequency of these words together."""
        return sum([self.frequency.get(word, 0.0) for word in words])


def scaled(tags: Mapping[str, float], total: float) -> Tags:
    """The same tags, with parts that add up to `total`."""
    factor = total / sum(tags.values())
    return {tag: part * factor for tag, part in tags.items()}
