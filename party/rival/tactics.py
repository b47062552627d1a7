"""The computer's moves, decided from a player's view and nothing else."""

from collections import Counter
from dataclasses import dataclass

from party.game.alphabet import HIDDEN, letter_of
from party.game.guess import share_uncovered
from party.rival.reader import Reading, suggest
from party.room.activities.duels import commands
from party.room.people.state import Level
from party.views.computer import Question


@dataclass(frozen=True)
class Temper:
    # How many of the commonest words it knows; None is all of them.
    vocabulary: int | None
    # How sure it must be to guess: with the other side far from the answer, and nearly there.
    when_calm: float
    when_pressed: float
    # The share of letters that it must have uncovered before it dares at all.
    least_open: float = 0.0


TEMPERS: dict[Level, Temper] = {
    "easy": Temper(vocabulary=800, when_calm=0.99, when_pressed=0.99, least_open=0.95),
    "normal": Temper(vocabulary=5000, when_calm=0.9, when_pressed=0.6, least_open=0.75),
    "hard": Temper(vocabulary=None, when_calm=0.35, when_pressed=0.05),
}

# Each wrong guess suggests a word that it does not know, which only tiles will show.
_DOUBT_PER_WRONG_GUESS = 0.1


def move(asked: Question) -> commands.AtStep | None:
    """The next move, or None while it is the other side's."""
    me, duel, step = asked.me, asked.duel.id, asked.duel.step or 0
    board, their_board = asked.own.board or "", asked.other.board or ""
    if "give" in asked.actions:
        return commands.Give(duel, step, _least_helpful(me.phrase or "", their_board))
    if not {"choose", "guess"} & set(asked.actions):
        return None
    temper = TEMPERS[asked.computer.level]
    reading = suggest(
        board,
        asked.own.tried,
        asked.computer.language,
        vocabulary=temper.vocabulary,
        wrong=me.guesses,
    )
    if "choose" in asked.actions:
        return commands.Choose(duel, step, _most_promising(me.letters, reading))
    needed = _confidence_needed(temper, their_board, len(me.guesses))
    dares = reading.confidence >= needed and share_uncovered(board) >= temper.least_open
    if dares or HIDDEN not in board:
        return commands.Guess(duel, step, reading.text)
    return commands.Draw(duel, step)


def _confidence_needed(temper: Temper, their_board: str, wrong_guesses: int) -> float:
    """How sure the computer must be to guess rather than draw.

    A wrong guess and a missed tile both pass the turn, but only the tile always teaches something.
    That is worth less the likelier the other side is to win on its next turn.
    """
    danger = max(0.0, 2 * share_uncovered(their_board) - 1)
    needed = temper.when_calm + danger * (temper.when_pressed - temper.when_calm)
    return needed + _DOUBT_PER_WRONG_GUESS * wrong_guesses


def _most_promising(letters: str, reading: Reading) -> str:
    """The best letter to choose. A hit keeps the turn, so odds count for more than boxes."""
    return max(letters, key=lambda letter: 4 * reading.odds[letter] + reading.boxes[letter])


def _least_helpful(phrase: str, their_board: str) -> str:
    """The hidden letter with the fewest boxes, in the words that are closest to being read."""
    help_given: Counter[str] = Counter()
    for word, seen in zip(phrase.split(" "), their_board.split(" "), strict=True):
        for box, shown in zip(word, seen, strict=True):
            if shown == HIDDEN:
                help_given[letter_of(box)] += seen.count(HIDDEN)
    return min(sorted(help_given), key=help_given.__getitem__)
