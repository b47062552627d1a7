"""What a phrase is worth to each guest."""

from collections import Counter

from party.game.alphabet import HIDDEN
from party.room.activities.circle.state import Circle, Gain
from party.room.people.scores import worth
from party.room.people.state import Merit

FOR_A_RIGHT_VOTE = 3
MOST_FOR_FOOLING = 5


def worth_of_a_guess(circle: Circle, board: str) -> int:
    return worth(board.count(HIDDEN), circle.hidden_at_first)


def earnings(circle: Circle) -> dict[Merit, dict[str, int]]:
    """What each guest won, and for what. The author's own guess and vote count for nothing."""
    attempts = {player: each for player, each in circle.attempts.items() if player != circle.author}
    votes = {player: each.vote for player, each in attempts.items() if each.vote}
    right = [player for player, vote in votes.items() if vote in {circle.author, *circle.twins}]
    fooled = min(len(votes) - len(right), MOST_FOR_FOOLING)
    bluffer = None if circle.author in circle.senders else circle.author
    return {
        "solver": {player: each.points for player, each in attempts.items()},
        "detective": dict.fromkeys(right, FOR_A_RIGHT_VOTE),
        "bluffer": {bluffer: fooled} if bluffer else {},
    }


def gains(circle: Circle) -> tuple[Gain, ...]:
    """Each guest's points for the phrase that is up, the largest first."""
    total: Counter[str] = Counter()
    for points in earnings(circle).values():
        total.update(points)
    return tuple(Gain(player, points) for player, points in total.most_common() if points)
