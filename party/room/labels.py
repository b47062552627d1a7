"""Names and themes: short texts in any script, shown as typed."""

import re
import unicodedata
from functools import lru_cache

from party.game.phrase import compose
from party.game.refusal import Refusal

MAX_NAME = 24
MAX_THEME = 160
MAX_DEDICATION = 280
# The longest story that an author may write or send in with a phrase.
MAX_NOTE = 600
# Marks above or below one letter. A Burmese or Tibetan syllable can need five.
MAX_STACK = 5
# A character may take four of a file name's 255 bytes.
_MAX_FILE_NAME = 60
_APOSTROPHES = "'\N{RIGHT SINGLE QUOTATION MARK}"

_CONTROLS = "\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069"
# Letters and symbols with no shape, which one font draws as a gap and another as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159"
_DROPPED = re.compile(f"[{_CONTROLS}{_FILLERS}]")
# The rest of Unicode's Default_Ignorable_Code_Point, which `unicodedata` does not know, and the
# Khitan filler. They stay in a label, since emoji and several scripts are spelled with them.
_IGNORABLE = re.compile(
    "[\u00ad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ufff0-\ufff8\U00016fe4\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# The marks that belong to no one script.
_ACCENT = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20dc\ufe20-\ufe2f]")
# `re` has no class for marks, but this one holds them all, and all that can hide between them.
_MARK_OR_SYMBOL = r"[^\x00-\xac\xae-\u02ff\w\s]"
_POSSIBLE_STACK = re.compile(f"{_MARK_OR_SYMBOL}{_MARK_OR_SYMBOL}{{{MAX_STACK},}}")


def tidy(typed: str) -> str:
    """One line, without the controls, fillers and towers of marks that disturb what is near it."""
    text = _DROPPED.sub("", typed)
    if not unicodedata.is_normalized("NFC", text):
        text = compose(text)
    return " ".join(_POSSIBLE_STACK.sub(_lowered, text).split())


def read_label(typed: str, limit: int) -> str:
    """The tidied text, or a `Refusal` if it is blank or too long."""
    label = tidy(typed)
    if shows_nothing(label[: 4 * limit]):
        raise Refusal("no_letters")
    if len(label) > limit:
        raise Refusal("too_long", length=len(label), limit=limit)
    return label


def read_optional(typed: str, limit: int) -> str | None:
    """As `read_label`, for a field that may be left empty."""
    return read_label(typed, limit) if typed.strip() else None


def read_lines(typed: str | None, limit: int) -> str | None:
    """As `read_optional`, for a text that keeps its line breaks, and one empty line in a row."""
    if read_optional(typed or "", limit) is None:
        return None
    lines = "\n".join(map(tidy, (typed or "").splitlines()))
    text = re.sub(r"\n{3,}", "\n\n", lines).strip()
    if len(text) > limit:
        raise Refusal("too_long", length=len(text), limit=limit)
    return text


def as_file_name(label: str) -> str:
    """The label's words alone, and few enough of them for a file name on any system."""
    kept = (
        each if each.isalnum() or _is_mark(each) or each in _APOSTROPHES else " " for each in label
    )
    words = (word.strip(_APOSTROPHES) for word in "".join(kept).split())
    return " ".join(filter(None, words))[:_MAX_FILE_NAME].strip()


def shows_nothing(label: str) -> bool:
    """Whether a label has only blanks, invisible characters and marks with no letter."""
    return all(_is_mark(part) for character in label for part in likeness(character))


# Each newcomer's name is compared with everyone's.
@lru_cache(maxsize=4096)
def likeness(label: str) -> str:
    """A form in which two labels are equal if people would take them for the same.

    It ignores case, accents, width, style and what cannot be seen. Ñ is not N.
    """
    plain = unicodedata.normalize("NFKD", _DROPPED.sub("", label)).lower()
    seen = "".join(character for character in plain if not _is_unseen(character))
    kept = ""
    for character in _ACCENT.sub("", seen.replace("n\u0303", "ñ")):
        # A vowel sign tells two Hindi names apart. On a Latin letter it is one more accent.
        if not (_is_mark(character) and ("a" <= kept[-1:] <= "z" or kept.endswith("ñ"))):
            kept += character
    return " ".join(kept.casefold().split())


def _lowered(run: re.Match[str]) -> str:
    """The run, with each stack of marks cut off at `MAX_STACK`."""
    kept, height = [], 0
    for character in run[0]:
        category = unicodedata.category(character)
        if category in ("Mn", "Me"):
            height += 1
        # A mark that stands beside its letter neither adds to a stack nor ends it.
        elif height and category != "Mc" and not _is_unseen(character):
            height = 0
        if height <= MAX_STACK:
            kept.append(character)
    return "".join(kept)


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or bool(_IGNORABLE.match(character))
