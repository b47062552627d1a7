"""Spots offensive words in Spanish and English, so that a teacher looks twice at a text.

The words come from the npm packages `naughty-words` and `cuss`, by way of static/build.mjs.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from party.built import BUNDLE
from party.room.labels import likeness, tidy

# The lists have these, but in one language or the other they are everyday words.
_EXCUSED = """
    acabada anda armo bolas bollo calabazo calamidad caliente cantimplora chacon chaqueta coger
    cogote cola colgados colon concha cuchara ero filiberto fu guitarro gustarle ho hueco kike leche
    leches manchas martillo marujo negro negros palo pelotas pepa pico pipe pisar pistola plomo
    polvo popa seno senos sm spit tereso tinker tonga traga trio vete welfare willie wn xx yegua
"""
# And these are people's names.
_NAMES = "cuca lolita"
# What the lists lack: insults as chats abbreviate them, and run them together.
_ADDED = "alv csm ctm ctmr elputoamo hdlgp hdlrgp hdp hdpm hpta lcdtm lpm lpqtp mrd ptm stfu"
# Everyday neighbours that would spell an entry if they were joined.
_APART = {
    "an us",
    "ana l",
    "as no",
    "hard on",
    "or to",
    "pen is",
    "por no",
    "put a",
    "shot a",
    "turn on",
}

# The end of a contraction is left out, or the "t" of "isn't it" would be joined to "it".
_WORD = re.compile(r"([^\W\d_]+|\d+|🖕)(?:['’](?:s|t|d|m|re|ll|ve)\b)?")
# Ordinary spelling doubles the other letters: "rapping" is not stretched.
_STRETCH = re.compile(r"(.)\1\1|aa|ii|uu")
_REPEAT = re.compile(r"(.)\1+")
# The initial after a name is not the end of that word.
_INITIAL = re.compile(r"(?<=[^\W\d_A-Z]{2}) [A-ZÁÉÍÓÚÑ](?:\.|$)")
_DISGUISE = re.compile(r"[a-zñ\d@$]+")
_AS_LETTERS = str.maketrans("013457@$", "oieastas")


class _Entries(NamedTuple):
    whole: set[str]
    beginnings: set[str]
    squeezed: set[str]


def is_flagged(text: str) -> bool:
    """Whether a whole word, or several neighbours joined, spell an entry of the lists."""
    text = _INITIAL.sub("", tidy(text))
    # Capitals can stand for spaces, as in "MiNombre".
    parted = "".join(f" {b}" if a.islower() and b.isupper() else b for a, b in pairwise(f" {text}"))
    readings = {" ".join(map(likeness, each.split())) for each in {text, parted}}
    readings |= {_DISGUISE.sub(_lettered, each) for each in readings}
    return any(_has_entry(_WORD.findall(each)) for each in readings)


def _has_entry(words: list[str]) -> bool:
    entries = _entries()
    # No beginning is longer than the longest entry, so only a few are open at a time.
    begun: list[str] = []
    for previous, word in pairwise(["", *words]):
        if f"{previous} {word}" in _APART:
            begun = []
        begun = [joined for start in ("", *begun) if (joined := start + word) in entries.beginnings]
        if not entries.whole.isdisjoint(begun):
            return True
        if _STRETCH.search(word) and _squeezed(word) in entries.squeezed:
            return True
    return False


@cache
def _entries() -> _Entries:
    """Loads the listed words and phrases, each written without spaces."""
    whole = set(_ADDED.split())
    excused = [*_EXCUSED.split(), *_NAMES.split()]
    for source in ("naughty", "cuss"):
        for language in ("es", "en"):
            for listed in json.loads((BUNDLE / "flags" / f"{source}-{language}.json").read_bytes()):
                entry = "".join(_WORD.findall(likeness(listed)))
                if entry not in excused:
                    whole.update(_forms(entry, language))
    beginnings = {form[:end] for form in whole for end in range(1, len(form) + 1)}
    return _Entries(whole, beginnings, set(map(_squeezed, whole)))


def _forms(entry: str, language: str) -> Iterator[str]:
    """Yields the entry, its plural and, for a long Spanish entry, its feminine.

    The feminine of a short one is too often an innocent word, as "pita" is.
    """
    hisses = entry.endswith(("s", "x", "ch", "sh"))
    takes_es = entry[-1] not in "aeious" if language == "es" else hisses
    yield from (entry, entry + ("es" if takes_es else "s"))
    if language == "es" and entry.endswith("o") and len(entry) > 5:
        yield from (entry[:-1] + "a", entry[:-1] + "as")


def _lettered(word: re.Match[str]) -> str:
    """Reads the digits and signs in a word as the letters that they resemble."""
    return word[0] if word[0].isdigit() else word[0].translate(_AS_LETTERS)


def _squeezed(word: str) -> str:
    return _REPEAT.sub(r"\1", word)
