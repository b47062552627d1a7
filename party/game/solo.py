"""One phrase and one bowl, with no other side to pass the turn to."""

from dataclasses import dataclass, replace
from random import Random

from party.game import tiles
from party.game.alphabet import HIDDEN, LETTERS, letters_of
from party.game.duel import Duel, Move, Pending, Sheet
from party.game.guess import letter_boxes, read_guess, share_uncovered, write_in
from party.game.phrase import Phrase, to_boxes

_SOLVER, _AUTHOR = 0, 1
# The share of its letters that a phrase opens with.
OPENING_SHARE = 0.3
# A wrong letter is forgiven only in a phrase this long, with this many boxes still hidden.
FORGIVEN_FROM_LETTERS, FORGIVEN_FROM_HIDDEN = 12, 3


@dataclass(frozen=True)
class Solo:
    """A phrase being solved. It is played as a duel in which the solver always has the turn."""

    # The phrase to solve, with the solver's bowl and notes.
    sheet: Sheet
    pending: Pending | None = None
    # The latest run of tiles: the opening handful, or those of one tap.
    run: tuple[Move, ...] = ()

    @classmethod
    def start(cls, phrase: Phrase, dice: Random) -> "Solo":
        """Opens with a handful of letters, which never uncovers the whole phrase."""
        solo = cls(Sheet(phrase))
        while share_uncovered(solo.board) < OPENING_SHARE:
            hidden = set(phrase.letters) - set(solo.sheet.tried)
            if len(hidden) == 1:
                break
            tile = tiles.pick(solo.sheet.bowl.intersection(LETTERS), dice)
            solo = solo._after(solo._duel.take(_SOLVER, tile))
        return solo

    @property
    def board(self) -> str:
        return self._duel.board(_SOLVER)

    @property
    def on_offer(self) -> str:
        """The letters that may be chosen now."""
        return self._duel.on_offer(_SOLVER)

    def draw(self, dice: Random) -> "Solo":
        """Takes tiles until one uncovers a letter or asks for a choice."""
        return replace(self, run=())._take(dice)._until_something_shows(dice)

    def choose(self, letter: str, dice: Random) -> "Solo":
        """Names a letter. If the phrase lacks it, tiles are then drawn as in `draw`."""
        chosen = replace(self, run=())._after(self._duel.choose(_SOLVER, letter))
        return chosen._until_something_shows(dice)

    def judge(self, typed: str, forgiving: bool) -> tuple[bool, str]:
        """Whether a guess is right, and its boxes. One that cannot fit the board is refused."""
        said, meant, board = letters_of(to_boxes(typed)), self.sheet.phrase.letters, self.board
        is_long = len(meant) >= FORGIVEN_FROM_LETTERS and len(said) == len(meant)
        if forgiving and is_long and board.count(HIDDEN) >= FORGIVEN_FROM_HIDDEN:
            wrong = [each for each, other in zip(meant, said, strict=True) if each != other]
            # One clash with the board uses the try. A refusal would be a free answer.
            if sum(each in self.sheet.tried for each in wrong) <= 1:
                slots = letter_boxes(board)
                blank = "".join(HIDDEN if at in slots else box for at, box in enumerate(board))
                return len(wrong) <= 1, write_in(blank, slots, said)
        guess = read_guess(board, typed)
        return letters_of(guess) == meant, guess

    def sheet_after(self, count: int) -> Sheet:
        """The sheet as it was when so many tiles of the latest run had come out."""
        later = self.run[count:]
        noted = {move.letter for move in later if move.tile != move.letter}
        return replace(
            self.sheet,
            bowl=self.sheet.bowl | {move.tile for move in later if move.tile},
            received="".join(each for each in self.sheet.received if each not in noted),
        )

    def _until_something_shows(self, dice: Random) -> "Solo":
        solo = self
        while not (solo.run[-1].count or solo.pending):
            solo = solo._take(dice)
        return solo

    def _take(self, dice: Random) -> "Solo":
        """Draws one tile. RECEIVE uncovers a hidden letter at random, in the same move."""
        drawn = self._duel.draw(_SOLVER, dice)
        if drawn.pending != "give":
            return self._after(drawn)
        given = drawn.give(_AUTHOR, dice.choice(drawn.on_offer(_AUTHOR)))
        assert drawn.last and given.last
        move = replace(drawn.last, letter=given.last.letter, count=given.last.count)
        return self._after(replace(given, last=move))

    @property
    def _duel(self) -> Duel:
        return Duel((self.sheet, self.sheet), _SOLVER, pending=self.pending)

    def _after(self, duel: Duel) -> "Solo":
        assert duel.last is not None
        return Solo(duel.sheets[_SOLVER], duel.pending, (*self.run, duel.last))
