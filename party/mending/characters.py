"""What is done to characters with no box in every language, before its rules and after them."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from party.game.phrase import INVISIBLE, compose, to_boxes
from party.game.refusal import Refusal

_KEYCAP = re.compile("[\ufe0e\ufe0f\u20e3]")
_EXPONENT = re.compile("(?<=[^\\s⁰¹²³⁴-⁹])[²³](?![⁰¹²³⁴-⁹])")
_RAISED = re.compile("(?<=[0-9])(?=[⁰¹⁴-⁹])")
_STAND_INS = str.maketrans(
    dict(zip("ßæÆœŒøØłŁđĐı", "ss ae Ae oe Oe o O l L d D i".split(), strict=True))  # noqa: SIM905
    | dict(zip("[]{}‹›‚ʼ′″―‒˚", "()()'''''\"––°", strict=True))
    | {"🔟": "10", "№": "nº", "™": "", "ℹ": ""}
)
_GAP = "\0"
# Emoticons with a digit or a slash. Any other is made of signs that have boxes.
_FACE = re.compile(r"(?<!\d)(?<!\d )</?3+(?![\d.,]?\d)|(?<!\S)[:;=]-?[3/](?![\w/])")
_GAP_AT_AN_EDGE = re.compile(r"(?:^|(?<=[¿¡(«“])) ?\0[\0 ]*| ?\0[\0 ]*(?=[.,;:!?)…»”]|$)")


def standardise(typed: str) -> str:
    """The text with plain characters for their variants: "１", "①" and "1️⃣" are all "1"."""
    text = _KEYCAP.sub("", compose(INVISIBLE.sub("", typed))).translate(_STAND_INS)
    text = _FACE.sub(_GAP, _RAISED.sub(" ", text))
    exponents = {found.start() for found in _EXPONENT.finditer(text)}
    plain = (each if at in exponents else _plain(each) for at, each in enumerate(text))
    return " ".join("".join(plain).split())


def pictures_in(typed: str) -> str:
    """The text's emoji and emoticons, which no rule puts into words."""
    text = typed.translate(_STAND_INS)
    runs = ("".join(run) for is_one, run in groupby(text, _is_of_an_emoji) if is_one)
    emoji = (run for run in runs if run.strip("\u200d\ufe0f"))
    return " ".join(dict.fromkeys([*emoji, *_FACE.findall(text)]))


def _is_of_an_emoji(character: str) -> bool:
    is_a_symbol = character > "\u2000" and unicodedata.category(character) in ("So", "Sk")
    return is_a_symbol or character in "\u200d\ufe0f"


def drop_unwritable(text: str) -> str:
    """The text without the emoji and signs that have no box, or the spaces that they leave over.

    A letter or number stays even so, since a text without it would say something else.
    """
    marked = text.translate({ord(each): _remains_of(each) for each in set(text)})
    closed = " ".join(re.sub(r"\0[\0 ]*", "\0", marked).split())
    return " ".join(_GAP_AT_AN_EDGE.sub("", closed).replace(_GAP, " ").split())


def _plain(character: str) -> str:
    if character in "ºª" or _has_box(character):
        return character
    if character.isdecimal():
        return str(int(character))
    plain = unicodedata.normalize("NFKC", character)
    if not plain.isascii() and len(plain) > 4:
        # A ligature of whole words in another script, which no rule could use.
        return character
    # Without the space, "1½" would be eleven halves.
    return f" {plain}" if "⁄" in plain else plain


def _remains_of(character: str) -> str:
    if character.isalnum() or _has_box(character):
        return character
    return "" if unicodedata.category(character).startswith("M") else _GAP


@lru_cache(maxsize=1024)
def _has_box(character: str) -> bool:
    try:
        to_boxes(character)
    except Refusal:
        return False
    return True
