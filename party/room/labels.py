"""Names and themes: short texts in any script, shown as typed."""

import re
import unicodedata

from party.game.phrase import compose
from party.game.refusal import Refusal

MAX_NAME = 24
MAX_THEME = 80

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")
# Accents, and characters that Unicode files as letters, marks or symbols but that draw nothing.
_UNSEEN = re.compile(
    "[\u0300-\u036f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0]"
)


def tidy(typed: str) -> str:
    """One line, without the controls that could disturb the text around it."""
    return " ".join(compose(_CONTROLS.sub("", typed)).split())


def read_label(typed: str, limit: int) -> str:
    """The tidied text, or a `Refusal` if it is blank or too long."""
    label = tidy(typed)
    if not likeness(label[: 4 * limit]):
        raise Refusal("no_letters")
    if len(label) > limit:
        raise Refusal("too_long", length=len(label), limit=limit)
    return label


def likeness(label: str) -> str:
    """The same for labels that differ only in case, accents or what cannot be seen. Ñ is not N."""
    parts = (unicodedata.normalize("NFD", part) for part in label.casefold().split("ñ"))
    bare = _UNSEEN.sub("", "ñ".join(parts))
    return " ".join("".join(c for c in bare if unicodedata.category(c) != "Cf").split())
