"""What the album's fonts can draw of a text in any script."""

import re
import unicodedata
from functools import cache
from string import ascii_uppercase

from party.paper.album.coverage import font_with

# An editor's sign for words left out.
OMISSION = "[…]"

_LACKING = "\0"
# Spaces and signs between two words that are left out go with them.
_LACKING_RUN = re.compile(rf"{_LACKING}(?:[ ,.:;!?-]*{_LACKING})*")
# Skin tones, and what is joined to an emoji to give it a gender, a hair colour or a direction.
_EMOJI_VARIANT = re.compile("[\U0001f3fb-\U0001f3ff]|\u200d[♀♂➡\U0001f9b0-\U0001f9b3]")
# The blank flag that a rainbow or a skull is joined to would say something else on its own.
_BLANK_FLAG = re.compile("[\U0001f3f3\U0001f3f4]\ufe0f?\u200d")
# A country's flag is spelled with two of these, and is printed as the two letters.
_FLAG_LETTERS = {0x1F1E6 + index: letter for index, letter in enumerate(ascii_uppercase)}
# Variation selectors and keycaps only change the look of what comes before them.
_SHAPELESS = re.compile("[\ufe00-\ufe0f\u20e3]")


def is_printable(text: str) -> bool:
    return _LACKING not in _drawn(text)


def printable(text: str) -> str:
    """On one line, with a sign wherever the fonts lack something."""
    return _LACKING_RUN.sub(OMISSION, _drawn(text))


def printable_name(name: str) -> str:
    """Without what the fonts lack. If that leaves nothing, the guest's face stands in."""
    drawn = _drawn(name)
    left = " ".join(_LACKING_RUN.sub(" ", drawn).split())
    return left if left == drawn or any(map(str.isalpha, left)) else ""


def _drawn(text: str) -> str:
    plain = unicodedata.normalize("NFC", text).translate(_FLAG_LETTERS)
    for dropped in (_BLANK_FLAG, _EMOJI_VARIANT, _SHAPELESS):
        plain = dropped.sub("", plain)
    return " ".join("".join(map(_nearest, plain)).split())


@cache
def _nearest(character: str) -> str:
    """The character itself, or else its plain form: a letter without its style or its accent."""
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    if category in ("Cc", "Cf"):
        return ""
    if _in_fonts(character):
        return character
    if category.startswith("M"):
        return ""
    parts = unicodedata.normalize("NFKD", character)
    plain = "".join(part for part in parts if not unicodedata.combining(part))
    return plain if all(map(_in_fonts, plain)) else _LACKING


def _in_fonts(character: str) -> bool:
    return bool(font_with(character, 600) and font_with(character, 800))
