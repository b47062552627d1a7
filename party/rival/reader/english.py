"""Tags English words by which of their other forms exist: "walk" is a verb, as "walked" shows."""

from collections import defaultdict
from collections.abc import Mapping
from types import MappingProxyType

from party.rival.reader.notes import entries, rows
from party.rival.reader.tagging import Tagger, Tags, scaled

_ADJECTIVAL = ("ous", "ful", "ive", "al", "ic", "ble", "less", "ish", "est", "ary", "ant", "ent")
_NOMINAL = ("tion", "sion", "ness", "ment", "ity", "nce", "ship", "ism", "hood", "ure", "age")
_POSSESSIVE = 0.0002  # The frequency of an unlisted form in "'s", beside that of its word.


class English(Tagger):
    language = "en"
    unknown = MappingProxyType({"name": 5, "noun": 3, "adjective": 1, "past": 0.5, "gerund": 0.5})

    def __init__(self, frequency: Mapping[str, float]) -> None:
        super().__init__(frequency)
        # For each verb form, the frequency that it should have in each tag.
        self._verbs: defaultdict[str, Tags] = defaultdict(dict)
        for word in frequency:
            may_be_a_verb = len(word) > 2 and word not in self.listed
            if may_be_a_verb and self._suffixed(word, "ing") in frequency:
                self._conjugate(word)
        for (section, *rest), items in entries("en", "verbs"):
            if section == "odd":
                for form in items:
                    self.listed[form][rest[0]] = 0.1 if form in self.listed else 1
                continue
            for verb, *past in rows(items, 3 if section == "irregular" else 1):
                self._conjugate(verb, *past)
                self.everyday.update(self.forms[verb])
        self.forms["have"] = {"have", "has", "had", "having"}

    def inflect(self, word: str, tag: str) -> list[tuple[str, str]]:
        if tag == "noun":
            return [(word, f"noun.s.3.{_onset(word)}"), (_with_s(word), "noun.p.0")]
        if tag == "adjective":
            return [(word, f"adjective.{_onset(word)}")]
        return [(word, "noun.p.0" if tag == "noun.p" else tag)]

    def tags(self, word: str) -> Tags:
        verb, listed = self._verbs.get(word), self.listed.get(word)
        if not verb:
            return listed or self._nominal(word)
        share = min(sum(verb.values()) / self.frequency[word], 0.7 if listed else 0.95)
        if not listed and word in self.everyday:
            return verb
        return scaled(verb, share) | scaled(listed or self._nominal(word), 1 - share)

    def coined(self) -> dict[str, float]:
        owners = (word for word, frequency in self.frequency.items() if frequency > 1e-6)
        return {
            f"{word}'s": self.frequency[word] * _POSSESSIVE for word in owners if word.isalpha()
        }

    def _conjugate(self, verb: str, past: str = "", participle: str = "") -> None:
        gerund, past = self._suffixed(verb, "ing"), past or self._suffixed(verb, "ed")
        if past not in self.frequency:
            return
        participle = participle or past
        strength = 2 * min(self.seen(gerund), self.seen(past))
        for form, tag, expected in (
            (verb, "verb.0", strength * 1.2),
            (_with_s(verb), "verb.3", strength * 0.2),
            (gerund, "gerund", self.seen(gerund) * 0.8),
            (past, "past", self.seen(past) * 0.55),
            (participle, "participle", min(self.seen(past), self.seen(participle)) * 0.4),
        ):
            if expected and form in self.frequency:
                self._verbs[form][tag] = expected
                self.forms[verb].add(form)

    def _suffixed(self, word: str, suffix: str) -> str:
        """The commonest spelling of the word with this suffix: "hoping", "stopped", "tried"."""
        if word.endswith("e"):
            stems = [word[:-1], word] if word.endswith("ee") else [word[:-1], word[:-2] + "y"]
        elif word.endswith("y"):
            stems = [word, word[:-1] + "i"]
        elif word[-2:-1] in "aeiou" and word[-3:-2] not in "aeiou" and word[-1] not in "wxo":
            # One syllable always doubles: "caring" is no form of "car".
            doubled = word + word[-1]
            stems = [doubled] if len(word) < 5 and word[0] != "o" else [word, doubled]
        else:
            return word + suffix
        return max((stem + suffix for stem in stems), key=self.seen)

    def _nominal(self, word: str) -> Tags:
        frequency = self.seen(word)
        noun, adjective = f"noun.s.3.{_onset(word)}", f"adjective.{_onset(word)}"
        if word.endswith("'s"):
            return {"det": 0.8, "subjectbe": 0.2}
        if word.endswith("ly") and len(word) > 4:
            return {"adverb": 0.9, adjective: 0.1}
        if word.endswith("ed"):
            return {adjective: 1}
        if word.endswith("s") and any(
            _with_s(stem) == word and self.seen(stem) > 0.05 * frequency
            for stem in (word[:-1], word[:-2], word[:-3] + "y")
        ):
            return {"noun.p.0": 1}
        if word.endswith(_NOMINAL) or self.seen(_with_s(word)) > 0.05 * frequency:
            return {noun: 0.9, adjective: 0.1}
        if word.endswith(_ADJECTIVAL) or self.seen(word + "ly", word + "ness") > 0.01 * frequency:
            return {adjective: 0.9, noun: 0.1}
        return {"name": 0.6, noun: 0.25, adjective: 0.15}


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "z", "ch", "sh", "go", "ato")):
        return word + "es"
    if word.endswith("y") and word[-2:-1] not in "aeiou":
        return word[:-1] + "ies"
    return word + "s"


def _onset(word: str) -> str:
    """Whether the word's first sound is a vowel or a consonant, as in "an hour" and "a unit"."""
    vowel = word.startswith((*"aeiou", "hour", "honest"))
    return "v" if vowel and not word.startswith(("uni", "use", "eu")) else "c"
