"""What a phrase is worth to each guest."""

from collections import Counter

from party.game.alphabet import HIDDEN, letters_of
from party.room.circle.base import circle_of
from party.room.circle.state import Gain
from party.room.evening.state import EarnedAward
from party.room.state import Party

MOST_FOR_A_GUESS = 10
FOR_A_RIGHT_VOTE = 3
MOST_FOR_FOOLING = 5


def worth_of_a_guess(board: str) -> int:
    """From 1 to 10, by the share of the letters that are hidden."""
    hidden = board.count(HIDDEN)
    return worth(hidden, hidden + len(letters_of(board)))


def worth(hidden: int, letters: int) -> int:
    return 1 + round((MOST_FOR_A_GUESS - 1) * hidden / letters)


def earnings(party: Party) -> dict[EarnedAward, dict[str, int]]:
    """What each guest won, and for what. The author's own guess and vote count for nothing."""
    circle = circle_of(party)
    attempts = {player: each for player, each in party.attempts.items() if player != circle.author}
    votes = {player: each.vote for player, each in attempts.items() if each.vote}
    right = [player for player, vote in votes.items() if vote == circle.author]
    fooled = min(len(votes) - len(right), MOST_FOR_FOOLING)
    return {
        "solver": {player: each.points for player, each in attempts.items()},
        "detective": dict.fromkeys(right, FOR_A_RIGHT_VOTE),
        "bluffer": {circle.author: fooled} if circle.author else {},
    }


def gains(party: Party) -> tuple[Gain, ...]:
    """The largest first."""
    total: Counter[str] = Counter()
    for points in earnings(party).values():
        total.update(points)
    return tuple(Gain(player, points) for player, points in total.most_common() if points)
