"""How long pretend guests take over each thing, and how soon they know a phrase."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Seconds:
    """A log-normal time: two in three fall between `median / spread` and `median * spread`."""

    median: float
    spread: float

    def pick(self, dice: Random) -> float:
        return float(self.median * self.spread ** dice.gauss())


@dataclass(frozen=True)
class Habits:
    thinking_of_a_phrase: Seconds
    a_tap: Seconds
    voting_for_an_author: Seconds
    voting_for_an_award: Seconds
    telling: Seconds
    # Each guest types at a pace of their own, between these seconds for a letter.
    typing: tuple[float, float]
    # The share of its letters that must show for a guest to know a phrase: mean and deviation.
    knowing: tuple[float, float]
    # The share of guests who say yes to the album, and of a table's phrases that are kept.
    share_kept: float
    # The share of phrases whose writer spends the wait on some lines, and how long those take.
    share_with_lines: float = 0
    writing_lines: Seconds = Seconds(60, 1.5)
    proposing_a_theme: Seconds = Seconds(5, 1)
    # A look at the board, a word with the rival, and a draw or a letter.
    a_move_in_a_duel: Seconds = Seconds(2, 1)
    # How many duels two people play before they have had enough.
    duels_for_two: int = 1

    def share_needed(self, dice: Random) -> float:
        """How much of one phrase must show before one guest knows it."""
        return min(1.0, dice.gauss(*self.knowing))
