"""Bullets and numbers, which belong to the list and not to its themes."""

import re
from collections.abc import Sequence

# The private-use range holds the bullets that Word takes from Symbol and Wingdings.
_GLYPH = "[•◦▪▫■□●○‣⁃·∙►▸➢➤→✓✔☐☑\uf000-\uf0ff]"
_DASH = "[-–—*+>]"
_BULLET = re.compile(
    rf"(?:{_GLYPH}\ufe0f? ?|{_DASH}(?: |$)|[-–—*](?=[^\W\d]|[¿¡])(?!.*\*$))(?:\[[ xX]?\] )?"
)
# Not the start of "1.000 cosas", "2.0" or "1984. El año".
_NUMBER = re.compile(r"\(?(\d{1,3})(?:\.?[-)] |\.[-)]|[.)](?: |$|(?=[^\W\d]|[¿¡])))")
_LETTER = re.compile(r"\(?[a-zA-Z]\)(?: |$)")
# As "3 deseos" and "2001: una odisea" look the same, these count only in a list that counts.
_LOOSE_NUMBER = re.compile(r"[#(]?(\d{1,4}|[a-zA-Z](?=\.))[º°]?(?: ?[-–—:.)]{1,2} ?| (?![a-z]))")
_BARE = re.compile(rf"{_GLYPH}|{_DASH}|[o§Ø]|[#(]?\d{{1,6}}[º°]? ?[-–.)]{{0,2}}|[a-zA-Z][.)]")


def is_bare_mark(cell: str) -> bool:
    return bool(_BARE.fullmatch(cell))


def without_mark(text: str) -> str:
    mark = _NUMBER.match(text) or _LETTER.match(text) or _BULLET.match(text)
    return text[mark.end() :].strip() if mark else text


def without_marks(texts: Sequence[str]) -> list[str]:
    """Strips each item's bullet or number. A loose number goes only if the items count up."""
    counted = {at: match for at, text in enumerate(texts) if (match := _LOOSE_NUMBER.match(text))}
    places = [_place(match[1]) for match in counted.values()]
    counts = len(places) * 2 > max(len(texts), 2) and places == list(range(1, len(places) + 1))
    return [
        text[counted[at].end() :].strip() if counts and at in counted else without_mark(text)
        for at, text in enumerate(texts)
    ]


def _place(ordinal: str) -> int:
    return ord(ordinal.lower()) - ord("a") + 1 if ordinal.isalpha() else int(ordinal)
