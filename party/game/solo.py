"""One phrase and one bowl, with no other side to pass the turn to."""

from dataclasses import dataclass, replace
from random import Random

from party.game.duel import Duel, Move, Pending, Sheet
from party.game.phrase import Phrase

_SOLVER, _AUTHOR = 0, 1


@dataclass(frozen=True)
class Solo:
    """Played as a duel in which the solver always has the turn, so every rule is the duel's."""

    # The phrase to solve, with the solver's bowl and notes.
    sheet: Sheet
    pending: Pending | None = None
    last: Move | None = None

    @classmethod
    def start(cls, phrase: Phrase) -> "Solo":
        return cls(Sheet(phrase))

    @property
    def board(self) -> str:
        return self._duel.board(_SOLVER)

    @property
    def on_offer(self) -> str:
        """The letters that may be chosen now."""
        return self._duel.on_offer(_SOLVER)

    def draw(self, dice: Random) -> "Solo":
        """RECEIVE uncovers a hidden letter at random, in the same move."""
        drawn = self._duel.draw(_SOLVER, dice)
        if drawn.pending != "give":
            return self._after(drawn)
        given = drawn.give(_AUTHOR, dice.choice(drawn.on_offer(_AUTHOR)))
        assert drawn.last and given.last
        move = replace(drawn.last, letter=given.last.letter, count=given.last.count)
        return replace(self._after(given), last=move)

    def choose(self, letter: str) -> "Solo":
        return self._after(self._duel.choose(_SOLVER, letter))

    def judge(self, typed: str) -> Move:
        """What a guess would come to, at any moment. One that cannot fit the board is refused."""
        judged = replace(self._duel, pending=None).guess(_SOLVER, typed)
        assert judged.last
        return judged.last

    @property
    def _duel(self) -> Duel:
        return Duel((self.sheet, self.sheet), _SOLVER, pending=self.pending)

    @staticmethod
    def _after(duel: Duel) -> "Solo":
        return Solo(duel.sheets[_SOLVER], duel.pending, duel.last)
