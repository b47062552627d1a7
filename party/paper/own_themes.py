"""The host's own themes, on as many pages as they take."""

import unicodedata
from collections.abc import Callable, Sequence

from party.paper.page import HEIGHT, WIDTH, Page, leading, wrap

_POINTS = 10
_COLUMN = WIDTH / 2
_TOP = 20.0
# Clear of the note about what could not be printed.
_BOTTOM = HEIGHT - 8
_GAP = 1.8
# What the PDF's standard fonts can draw.
_ENCODING = "cp1252"


def draw_own_themes(new_page: Callable[[], Page], titles: Sequence[str]) -> None:
    def headed_page() -> Page:
        page = new_page()
        page.masthead(page.say("kit.own_themes"))
        return page

    texts = list(filter(None, map(_printable, titles)))
    page, x, y = headed_page(), 0.0, _TOP
    for text in texts:
        if y + len(wrap(text, _COLUMN - 9, _POINTS)) * leading(_POINTS) > _BOTTOM:
            page, x, y = (headed_page(), 0.0, _TOP) if x else (page, _COLUMN, _TOP)
        page.box(x, y - 1.8, 1.2, 1.2, radius=0.6, painted=True)
        y = page.paragraph(x + 4, y, _COLUMN - 9, text, _POINTS) + _GAP
    if missing := len(titles) - len(texts):
        page.text(0, HEIGHT, page.say("kit.own_themes.missing", count=missing), 8)


def _printable(title: str) -> str:
    """Without the emoji and accents that the font lacks, or nothing if it lacks a letter."""
    kept = ""
    for character in title:
        drawn = _in_font(character) or _in_font(unicodedata.normalize("NFKD", character))
        if not drawn and character.isalnum():
            return ""
        kept += drawn or ("-" if unicodedata.category(character) == "Pd" else "")
    return " ".join(kept.split()) if any(map(str.isalnum, kept)) else ""


def _in_font(text: str) -> str:
    return text.encode(_ENCODING, "ignore").decode(_ENCODING)
