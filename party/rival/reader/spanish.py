"""Tags Spanish words: conjugates every verb, and reads gender and number from endings."""

import re
from collections import defaultdict
from collections.abc import Mapping
from statistics import median
from types import MappingProxyType

from party.rival.reader import weights
from party.rival.reader.notes import entries, rows
from party.rival.reader.tagging import Tagger, Tags, scaled

_CONJUGATIONS = ("ar", "er", "ir")
_PERSONS = ("1.s", "2.s", "3.s", "1.p", "3.p")
# A verb with pronouns attached: "verlo", "ayúdame", "diciéndoselo".
_ATTACHED = re.compile("(.{3,}?)(?:(?:me|te|se|nos)(?:l[oae]s?)?|l[oae]s?)")
# A verb form that ends so may as well be a noun or an adjective: "casa", "trabajo", "cansado".
_NOMINAL = ("o", "a", "e", "as", "es")
_VERBAL = ("aba", "abas", "ndo", "aste", "iste")
_FEMININE = ("a", "ión", "dad", "tad", "tud", "umbre", "ez", "sis")
_MASCULINE = ("o", "or", "aje", "ón", "ín", "án", "és", "ema")
_ADJECTIVAL = ("al", "ble", "nte", "ar", "il", "ista")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
# The last letter of a stem keeps its sound: "busqué", "llegué", "empecé", "cojo", "conozco".
_BEFORE_E = {"c": "qu", "g": "gu", "z": "c"}
_BEFORE_O = {"c": "zc", "g": "j"}
# What the last vowel of a stem may become: "pienso", "pido", "vuelvo", "murió", "juego".
_DIPHTHONGS = {"e": "ie", "o": "ue", "u": "ue"}
_RAISED = {"e": "i", "o": "u"}
_STRESS_ON_STEM = {"o", "a", "e", "as", "es", "an", "en"}
# A form that the word list lacks is no more frequent than the last words in it.
_UNLISTED = 5e-8


class Spanish(Tagger):
    language = "es"
    unknown = MappingProxyType({"name": 4, "noun": 3, "adjective": 1.5, "verb": 1.5})

    def __init__(self, frequency: Mapping[str, float]) -> None:
        super().__init__(frequency)
        # For each verb form, the frequency that it should have in each tag.
        self._verbs: defaultdict[str, Tags] = defaultdict(dict)
        self._endings: list[tuple[str, list[str], float]] = []
        self._kinds: dict[str, str] = {}
        self._irregular: defaultdict[str, Tags] = defaultdict(dict)
        self._coined: dict[str, float] = {}
        everyday = self._read_verbs()
        for word in frequency:
            if word.endswith(_CONJUGATIONS) and word != "ir":
                self._conjugate(word, word in everyday)
        for word, tags in self._irregular.items():
            self._verbs[word] = scaled(tags, self.seen(word) * (0.5 if word in self.listed else 1))
        self.everyday.update(self._irregular, *(self.forms[verb] for verb in everyday))

    def inflect(self, word: str, tag: str) -> list[tuple[str, str]]:
        if tag == "adjective" and word.endswith("o"):
            return _numbers(word, "adjective.m") + _numbers(word[:-1] + "a", "adjective.f")
        if tag in ("noun", "noun.m", "noun.f", "adjective"):
            return _numbers(word, tag)
        return [(word, tag)]

    def tags(self, word: str) -> Tags:
        verb, listed = self._verbs.get(word), self.listed.get(word)
        if not verb:
            return listed or self._with_pronouns(word) or self._nominal(word)
        share = sum(verb.values()) / self.frequency.get(word, _UNLISTED)
        if listed:
            return scaled(listed, 1 - min(share, 0.7)) | scaled(verb, min(share, 0.7))
        if word in self._coined or not word.endswith(_NOMINAL) or word.endswith(_VERBAL):
            return verb
        if word.endswith(("ado", "ido")):
            return scaled(verb, 0.65) | {"adjective.m.s": 0.25, "noun.m.s": 0.1}
        if share > 0.5:
            return verb
        share = 0.85 if word in self.everyday else share
        return scaled(verb, share) | scaled(self._nominal(word), 1 - share)

    def coined(self) -> dict[str, float]:
        return self._coined

    def spoken(self, tag: str) -> float:
        return weights.PERSONAL if tag.startswith(("verb.1", "verb.2", "modal.1", "modal.2")) else 1

    def _read_verbs(self) -> set[str]:
        everyday: set[str] = set()
        for (section, *rest), items in entries("es", "verbs"):
            if section == "ending":
                self._endings += [(rest[0], row, float(use)) for *row, use in rows(items, 4)]
            elif section == "kind":
                self._kinds |= dict.fromkeys(items, rest[0])
            elif section == "tense":
                self.forms[rest[0]].update(items)
                for tense in rows(items, len(_PERSONS)):
                    for form, person in zip(tense, _PERSONS, strict=True):
                        self._irregular[form][f"{self._kinds.get(rest[0], 'verb')}.{person}"] = 1
            elif section == "odd":
                for form in items:
                    self._irregular[form][rest[0]] = 1
            else:
                everyday.update(items)
        self._irregular["había"]["haber.s"] = 2
        for form in [form for form in self._irregular if form not in self.frequency]:
            del self._irregular[form]
        return everyday

    def _conjugate(self, infinitive: str, everyday: bool) -> None:
        stem, column = infinitive[:-2], _CONJUGATIONS.index(infinitive[-2:])
        participle = self.seen(stem + ("ido" if column else "ado"))
        gerund = self.seen(stem + ("iendo" if column else "ando"))
        if not everyday and (len(stem) < 2 or not (participle or gerund)):
            return
        # Three estimates of how common the verb is, since any one form may be another word too.
        strength = median([self.seen(infinitive), participle * 3, gerund * 6]) or _UNLISTED
        kind = self._kinds.get(infinitive, "verb")
        regular = infinitive not in self.forms
        stressed, raised = self._changed_stems(stem, column)
        for tag, endings, use in self._endings:
            ending = endings[column]
            if len(stem) < 2 and ending in _STRESS_ON_STEM:
                continue
            base = stressed if ending in _STRESS_ON_STEM else stem
            base = raised if ending.startswith(("ió", "ie")) else base
            form = _join(base, ending, column)
            if form not in self.frequency:
                if not (everyday and regular):
                    continue
                self._coined[form] = min(strength * use, _UNLISTED)
            tags, tag = self._verbs[form], tag.replace("verb", kind)
            tags[tag] = tags.get(tag, 0) + strength * use
            self.forms[infinitive].add(form)

    def _changed_stems(self, stem: str, column: int) -> tuple[str, str]:
        """The stem where the stress falls on it ("pienso"), and before "ió" ("pidió")."""
        at = max(map(stem.removesuffix("u").rfind, "aeiou"))

        def commonest(changes: list[dict[str, str]], endings: tuple[str, ...]) -> str:
            vowel = stem[at : at + 1]
            stems = [stem[:at] + new[vowel] + stem[at + 1 :] for new in changes if vowel in new]
            return max([stem, *stems], key=lambda s: min(self.seen(s + end) for end in endings))

        if column < 2:
            return commonest([_DIPHTHONGS], ("e", "en") if column else ("a", "an")), stem
        return commonest([_DIPHTHONGS, _RAISED], ("e", "en")), commonest([_RAISED], ("ió",))

    def _with_pronouns(self, word: str) -> Tags:
        if not (match := _ATTACHED.fullmatch(word)):
            return {}
        verb = match[1].translate(_UNSTRESSED)
        tags = self._verbs.get(verb, {})
        for tag in ("infinitive", "gerund"):
            if tag in tags:
                return {tag: 1}
        command = tags and verb != match[1]
        return {"verb.2.s": 1} if command else {}

    def _nominal(self, word: str) -> Tags:
        if word.endswith("mente"):
            return {"adverb": 1}
        singular, number = self._singular(word)
        if number == "s" and self.seen(_plural(word)) < 0.01 * self.frequency[word]:
            return {"name": 0.6, f"noun{_gender(word)}.s": 0.4}
        features = f"{_gender(singular)}.{number}"
        if singular.endswith(("o", "a")):
            twin = singular[:-1] + ("a" if singular.endswith("o") else "o")
            adjective = 0.8 if self.seen(twin) > 0.1 * self.seen(singular) else 0
        else:
            adjective = 0.7 if singular.endswith(_ADJECTIVAL) else 0
        if adjective:
            return {"adjective" + features: adjective, "noun" + features: 1 - adjective}
        return {"noun" + features: 1}

    def _singular(self, word: str) -> tuple[str, str]:
        if word.endswith("s"):
            guesses = word[:-1], word[:-2], word[:-3] + "z", word[:-4] + "ón"
            known = [each for each in guesses if each in self.frequency and _plural(each) == word]
            if known:
                return max(known, key=self.frequency.__getitem__), "p"
        return word, "s"


def _join(stem: str, ending: str, column: int) -> str:
    if column == 0 and ending[0] in "eé":
        return stem[:-1] + _BEFORE_E.get(stem[-1:], stem[-1:]) + ending
    if column and ending[0] in "oa":
        if stem.endswith("gu"):
            return stem[:-1] + ending
        return stem[:-1] + _BEFORE_O.get(stem[-1:], stem[-1:]) + ending
    return stem + ending


def _numbers(word: str, tag: str) -> list[tuple[str, str]]:
    return [(word, f"{tag}.s"), (_plural(word), f"{tag}.p")]


def _plural(word: str) -> str:
    if word.endswith(("a", "e", "i", "o", "u", "á", "é", "ó")):
        return word + "s"
    if word.endswith("z"):
        return word[:-1] + "ces"
    if word.endswith(("as", "es", "os")):
        return word
    return word[:-2] + word[-2:].translate(_UNSTRESSED) + "es"


def _gender(singular: str) -> str:
    if singular.endswith(_FEMININE) and not singular.endswith(("ema", "ista")):
        return ".f"
    return ".m" if singular.endswith(_MASCULINE) else ""
