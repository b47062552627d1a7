"""Runs Typst on a template. People's text reaches it as JSON, and no file is written.

Typst and Pillow are imported late, so that the server can name these functions without them.
"""

import io
import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import to_builtins

from party.built import BUNDLE
from party.locales import catalogue, say
from party.room.state import Language

if TYPE_CHECKING:
    from typst import Fonts

# Gives the bytes of the photo or the sound that has an id, or None if it has been deleted since.
Media = Callable[[str], bytes | None]

# An editor's sign for words left out.
OMISSION = "[…]"

_TEMPLATES = Path(__file__).with_name("templates")
# The fonts that come with the program have every letter up to this one.
LAST_OF_LATIN_1 = "ÿ"
# No font has this character, which Unicode will never assign.
_NONCHARACTER = "\ufdd0"


def typeset(
    template: str,
    language: Language,
    data: object,
    photos: Iterable[tuple[str, bytes]] = (),
    format: str = "pdf",
) -> bytes:
    """The PDF or the PNG of a template, with an `OMISSION` for whatever no font can draw.

    The template finds each of the JPEGs in `photos` under the name that comes with it.
    """
    text = json.dumps(to_builtins(data), ensure_ascii=False)
    if lacking := "".join(_without_a_font(text)):
        text = re.sub(f"[{lacking}](?: ?[{lacking}])*", OMISSION, text)
    inputs = {photo: _in_an_svg(jpeg) for photo, jpeg in photos}
    inputs["data"], inputs["language"] = text, language
    inputs["catalogue"] = json.dumps(catalogue(language))
    return bytes(_compile(template, inputs, format))


def unprintable(texts: Iterable[str]) -> list[str]:
    """Those of the texts that have a character for which this laptop has no font."""
    distinct = list(dict.fromkeys(texts))
    lacking = _without_a_font("".join(distinct))
    return [text for text in distinct if not lacking.isdisjoint(text)]


def in_words(day: str, language: Language) -> str:
    """A day such as 2026-12-25, as a title page would give it."""
    when = date.fromisoformat(day)
    month = say(language, "pdf.months").split()[when.month - 1]
    return say(language, "pdf.date", day=when.day, month=month, year=when.year)


def _without_a_font(text: str) -> set[str]:
    """The characters that Typst draws just as it draws one that no font has."""
    doubtful = sorted(each for each in set(text) if each > LAST_OF_LATIN_1)
    if not doubtful:
        return set()
    characters = json.dumps([_NONCHARACTER, *doubtful])
    missing, *drawn = _compile("specimen", {"data": characters}, "svg")
    return {each for each, page in zip(doubtful, drawn, strict=True) if page == missing}


def _in_an_svg(jpeg: bytes) -> str:
    """Typst would decode a bare JPEG and keep its pixels, but only copies one that is in an SVG."""
    from PIL import Image

    size = 'width="{}" height="{}"'.format(*Image.open(io.BytesIO(jpeg)).size)
    image = f'<image {size} href="data:image/jpeg;base64,{b64encode(jpeg).decode()}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{image}</svg>'


def _compile(template: str, inputs: dict[str, str], format: Any) -> Any:
    import typst

    path = _TEMPLATES / f"{template}.typ"
    return typst.compile(path, font_paths=_fonts(), sys_inputs=inputs, format=format, ppi=72)


@cache
def _fonts() -> "Fonts":
    """Typst's own fonts, the laptop's, and those that static/build.mjs copies."""
    import typst

    return typst.Fonts(font_paths=[BUNDLE / "print"])
