"""A guess that is still being typed, laid over the board.

People type the whole phrase, or only its hidden letters, or some of each. A letter goes to the next
hidden box, unless it repeats an uncovered box that comes first. A "_" leaves one box empty.
"""

from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Literal

from party.game.alphabet import HIDDEN, PAINTED, letter_of, letters_of
from party.game.guess import letter_boxes, write_in
from party.game.phrase import to_boxes

# Why a guess cannot be right: it was said before; or a letter is not in the phrase, or has come
# out in all its places.
Doubt = Literal["repeated", "absent", "uncovered"]


@dataclass(frozen=True)
class Pencilled:
    # The board, with the typed letters in its hidden boxes.
    boxes: str
    # What to send as the guess: `boxes` if they are all filled, or else the text as typed.
    text: str
    # The board as it was when each of these letters was typed.
    typed_on: str
    # The hidden boxes that are left, if that is all that is wrong.
    missing: int


def pencil_in(board: str, typed: str, typed_on: str | None = None) -> Pencilled:
    """Lays typed text over the board.

    Given the last result's `typed_on`, letters keep their boxes though more have been uncovered.
    """
    seen = typed_on if typed_on and _led_to(typed_on, board) else board
    words = _words_of(typed)
    letters = "".join(words)
    whole = len(letters) == len(letter_boxes(seen))
    places = letter_boxes(seen) if whole else _places(seen, letters)
    boxes = write_in(board, places, letters)
    end = places[-1] + 1 if places else 0
    if whole:
        said = zip(places, letters, strict=True)
        fits = all(letter == HIDDEN or letter_of(seen[at]) in ("", letter) for at, letter in said)
    else:
        fits = len(places) == len(letters) and _is_shorthand(board, places, words)
    missing = boxes.count(HIDDEN) if fits else 0
    text = boxes if fits and not missing else typed
    # Typed whole, the text needs no conversion but to take in letters that it had wrong.
    if whole and letters_of(text) == letters:
        text = typed
    return Pencilled(boxes, text, seen[:end] + board[end:], missing)


def doubt_about(
    board: str, boxes: str, tried: str, wrong: tuple[str, ...]
) -> tuple[Doubt, str] | None:
    """What the guesser could know to be wrong with these boxes, and the letter at fault."""
    if HIDDEN not in boxes and letters_of(boxes) in map(letters_of, wrong):
        return "repeated", ""
    for shown, pencilled in zip(board, boxes, strict=True):
        if shown == HIDDEN and pencilled in tried:
            return "uncovered" if pencilled in letters_of(board) else "absent", pencilled
    return None


def _words_of(typed: str) -> list[str]:
    """The letters of each word, and its gaps."""
    pieces = iter(HIDDEN.join(letters_of(to_boxes(piece)) for piece in typed.split(HIDDEN)))
    # A letter stands in for each gap, to find where the words end.
    lengths = (
        len(letters_of(word)) for word in to_boxes(typed.replace(HIDDEN, "X")).split(PAINTED)
    )
    return ["".join(islice(pieces, length)) for length in lengths]


def _led_to(earlier: str, board: str) -> bool:
    same_size = len(earlier) == len(board)
    return same_size and all(was in (HIDDEN, now) for was, now in zip(earlier, board, strict=True))


def _places(board: str, letters: str) -> list[int]:
    """The box that each letter goes to. The list ends at the first letter that finds no box."""
    places, ahead = [], iter(letter_boxes(board))
    for letter in letters:
        place = next((at for at in ahead if letter_of(board[at]) in ("", letter)), None)
        if place is None:
            break
        places.append(place)
    return places


def _is_shorthand(board: str, places: list[int], words: list[str]) -> bool:
    """Whether these are the board's missing letters, and not another phrase of that length.

    Another phrase has its spaces elsewhere, or puts an uncovered letter in a hidden box.
    """
    typed, uncovered = "".join(words), letters_of(board)
    starts = [count for count in accumulate(map(len, words)) if 0 < count < len(typed)]
    spaced_alike = all(PAINTED in board[places[at - 1] : places[at]] for at in starts)
    # Someone may also put a space after every letter.
    spelled_out = all(len(word) <= 1 for word in words)
    pencilled = (letter for letter, at in zip(typed, places, strict=True) if board[at] == HIDDEN)
    return (spaced_alike or spelled_out) and not any(each in uncovered for each in pencilled)
