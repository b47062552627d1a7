"""Which of the album's fonts has each character. It loads nothing of reportlab."""

from functools import cache
from pathlib import Path
from typing import Literal

from fontTools import ttLib

from party.built import BUNDLE

Weight = Literal[600, 800]

# Each is a file that static/build.mjs copies. The first that has a character draws it.
_SUBSETS = ("latin", "latin-ext", "vietnamese", "cyrillic", "cyrillic-ext")
_FAMILIES = (*(f"nunito-{each}" for each in _SUBSETS), "manrope-greek")
_EMOJI = "noto-emoji-emoji-600"


def file_of(font: str) -> Path:
    return BUNDLE / "print" / f"{font}-normal.woff"


@cache
def font_with(character: str, weight: Weight) -> str | None:
    fonts = (*(f"{each}-{weight}" for each in _FAMILIES), _EMOJI)
    return next((each for each in fonts if ord(character) in _characters_in(each)), None)


@cache
def _characters_in(font: str) -> frozenset[int]:
    with ttLib.TTFont(file_of(font)) as woff:
        return frozenset(
            code for code, glyph in woff.getBestCmap().items() if woff.getGlyphID(glyph)
        )
