"""Guesses, measured against a board. Nothing here sees the phrase, so nothing here can leak it."""

from party.game.alphabet import HIDDEN, letter_of, letters_of
from party.game.phrase import check_size, to_boxes
from party.game.refusal import Refusal


def read_guess(board: str, typed: str) -> str:
    """The board with a guess at the whole phrase written into its hidden boxes.

    Refuses what could not be a phrase, and with `does_not_fit` what contradicts the board.
    """
    boxes = to_boxes(typed)
    check_size(boxes)
    letters, slots = letters_of(boxes), _slots(board)
    if len(letters) != len(slots):
        raise Refusal("does_not_fit", cause="count", length=len(letters), expected=len(slots))
    if clash := _first_clash(board, letters):
        raise Refusal("does_not_fit", cause="box", box=clash, letter=board[clash - 1])
    return _write(board, slots, letters)


def pencil_in(board: str, typed: str) -> tuple[str, str]:
    """Lays a guess that is still being typed over the board.

    People type either the whole phrase or just its hidden letters. Returns the board so far, and
    the text to send as the guess.
    """
    letters, slots = letters_of(to_boxes(typed)), _slots(board)
    hidden = [slot for slot in slots if board[slot] == HIDDEN]
    repeats_a_box = slots[: len(letters)] != hidden[: len(letters)]
    if len(letters) > len(hidden) or (repeats_a_box and not _first_clash(board, letters)):
        return _write(board, slots, letters), typed
    filled = _write(board, hidden, letters)
    return filled, filled if len(letters) == len(hidden) else typed


def _slots(board: str) -> list[int]:
    return [index for index, box in enumerate(board) if box == HIDDEN or letter_of(box)]


def _first_clash(board: str, letters: str) -> int | None:
    """The number of the first uncovered box that holds another letter."""
    for slot, letter in zip(_slots(board), letters, strict=False):
        if board[slot] != HIDDEN and letter_of(board[slot]) != letter:
            return slot + 1
    return None


def _write(board: str, slots: list[int], letters: str) -> str:
    boxes = list(board)
    for slot, letter in zip(slots, letters, strict=False):
        if boxes[slot] == HIDDEN:
            boxes[slot] = letter
    return "".join(boxes)
