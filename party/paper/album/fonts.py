"""The pages' own typeface, and fonts for Greek and emoji, made ready for reportlab."""

import io
import re
from functools import cache
from typing import Any

from fontTools import ttLib
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from party.paper.album.coverage import Weight, file_of, font_with


def main_font(weight: Weight) -> str:
    return _load(f"nunito-latin-{weight}").fontName


@cache
def font_for(character: str, weight: Weight) -> str | None:
    """The name of a registered font that has the character. Fonts are loaded as needed."""
    name = font_with(character, weight)
    return name and _load(name).fontName


class _Font(TTFont):
    """A font whose emoji can be copied and searched for.

    A PDF says in UTF-16 what each glyph means, but reportlab writes the bare code point.
    """

    def addObjects(self, doc: Any) -> None:
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub(r"(?<=<)[0-9A-F]{5}(?=>)", _as_utf16, stream.content)


def _as_utf16(code_point: re.Match[str]) -> str:
    return chr(int(code_point[0], 16)).encode("utf-16-be").hex()


@cache
def _load(name: str) -> TTFont:
    unpacked = io.BytesIO()
    with ttLib.TTFont(file_of(name), recalcTimestamp=False) as woff:
        woff.flavor = None
        woff.save(unpacked)
    font = _Font(name, io.BytesIO(unpacked.getvalue()))
    # The subsets all have one name inside, and reportlab would take them for one font.
    font.face.name = name.encode()
    registerFont(font)
    return font
