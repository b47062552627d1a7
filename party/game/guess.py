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
    letters, slots = letters_of(boxes), letter_boxes(board)
    if len(letters) != len(slots):
        raise Refusal("does_not_fit", cause="count", length=len(letters), expected=len(slots))
    if clash := _first_clash(board, letters):
        raise Refusal("does_not_fit", cause="box", box=clash, letter=board[clash - 1])
    return write_in(board, slots, letters)


def letter_boxes(board: str) -> list[int]:
    """The places of the boxes that hold a letter, hidden or not."""
    return [index for index, box in enumerate(board) if box == HIDDEN or letter_of(box)]


def share_uncovered(board: str) -> float:
    """The fraction of the board's letter boxes that are uncovered, from 0 to 1."""
    return len(letters_of(board)) / len(letter_boxes(board))


def _first_clash(board: str, letters: str) -> int | None:
    """The number of the first uncovered box that holds another letter."""
    for slot, letter in zip(letter_boxes(board), letters, strict=False):
        if board[slot] != HIDDEN and letter_of(board[slot]) != letter:
            return slot + 1
    return None


def write_in(board: str, slots: list[int], letters: str) -> str:
    """The board with these letters in these places, wherever a place is still hidden."""
    boxes = list(board)
    for slot, letter in zip(slots, letters, strict=False):
        if boxes[slot] == HIDDEN:
            boxes[slot] = letter
    return "".join(boxes)
