"""How what people type becomes boxes."""

import re
import unicodedata
from dataclasses import dataclass

from party.game.alphabet import HIDDEN, PAINTED, SIGNS, letter_of, letters_of
from party.game.refusal import Refusal

MAX_BOXES = 120
# Past this, a text that still fits the sheet is nearly all padding, which is not worth keeping.
_MAX_TYPED = 5 * MAX_BOXES

INVISIBLE = re.compile("[\u00ad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
# A character and the marks that may follow it, none of which comes before U+0300.
_CLUSTER = re.compile("(?s).?[^\x00-\u02ff]{1,99}")
_DIGIT = re.compile("[0-9]")
# What is seen as one character: a flag, or emoji with their modifiers and the joiners between them.
_MODIFIERS = "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]{0,12}"
_SEQUENCE = re.compile(
    f"(?s)[\U0001f1e6-\U0001f1ff]{{2}}|.{_MODIFIERS}"
    f"(?:\u200d[\u2190-\u2bff\U0001f000-\U0001faff]{_MODIFIERS}){{0,9}}"
)
_LOOKALIKES = str.maketrans(
    dict.fromkeys("-‐‑—−", "–") | dict.fromkeys('"“„«»', "”") | dict.fromkeys("'’´`", "‘")
)


@dataclass(frozen=True)
class Phrase:
    """A secret: one character for each box, and the text as typed, for the story."""

    boxes: str
    typed: str

    @classmethod
    def write(cls, typed: str) -> "Phrase":
        """The phrase that this text makes, or a `Refusal` that says why it makes none."""
        boxes = to_boxes(typed)
        check_size(boxes)
        return cls(boxes, typed if len(typed) <= _MAX_TYPED else _tidy(typed))

    @property
    def letters(self) -> str:
        return letters_of(self.boxes)

    def board(self, tried: str) -> str:
        """What a side that has tried these letters sees of the phrase."""
        covered = {box for box in set(self.boxes) if letter_of(box) not in ("", *tried)}
        return self.boxes.translate(dict.fromkeys(map(ord, covered), HIDDEN))


def to_boxes(typed: str) -> str:
    """The boxes of a text of any length. Refuses `digits`, then a `character` with no box."""
    if _DIGIT.search(typed):
        raise Refusal("digits")
    text = _tidy(typed).replace("...", "…").translate(_LOOKALIKES)
    boxes = {ord(character): _box(character, typed) for character in dict.fromkeys(text)}
    return text.translate(boxes)


def check_size(boxes: str) -> None:
    """Refuses boxes that are too few or too many to be a phrase."""
    if not any(map(letter_of, boxes)):
        raise Refusal("no_letters")
    if len(boxes) > MAX_BOXES:
        raise Refusal("too_long", length=len(boxes), limit=MAX_BOXES)


def compose(text: str) -> str:
    """Joins letters to their accents: NFC, because NFKC would split "…" into three boxes.

    A piece at a time, since thousands of marks in a row would take seconds to put in order.
    """
    return _CLUSTER.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def _tidy(typed: str) -> str:
    return PAINTED.join(compose(INVISIBLE.sub("", typed)).split())


def _box(character: str, typed: str) -> str:
    if character == PAINTED or character in SIGNS:
        return character
    capital = character.upper()
    # Asking about the base as typed keeps out "ı" and "ſ", whose capitals are plain letters.
    latin = unicodedata.normalize("NFD", character)[0].isascii()
    if latin and len(capital) == 1 and letter_of(capital):
        return capital
    raise Refusal("character", character=_whole(character, typed))


def _whole(character: str, typed: str) -> str:
    """The emoji sequence in which this character is first typed, or else the character."""
    start = typed.find(character)
    # A keycap such as "#️⃣" starts with a sign that has a box.
    if start > 0 and character in "\ufe0f\u20e3" and typed[start - 1] in "#*":
        start -= 1
    found = _SEQUENCE.match(typed, start) if start >= 0 else None
    return found[0] if found else character
