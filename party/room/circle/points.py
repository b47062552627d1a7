"""What a phrase is worth to each guest."""

from party.game.alphabet import HIDDEN, letters_of
from party.room.circle.base import circle_of
from party.room.circle.state import Gain
from party.room.state import Party

MOST_FOR_A_GUESS = 10
FOR_A_RIGHT_VOTE = 3
MOST_FOR_FOOLING = 5


def worth_of_a_guess(board: str) -> int:
    """From 1 to 10, by the share of the letters that are hidden."""
    hidden = board.count(HIDDEN)
    share = hidden / (hidden + len(letters_of(board)))
    return 1 + round((MOST_FOR_A_GUESS - 1) * share)


def gains(party: Party) -> tuple[Gain, ...]:
    """The largest first. The author's own guess and vote are a bluff, and count for nothing."""
    circle = circle_of(party)
    bluffer = circle.author or party.seats.get(circle.authors_seat or "")
    points, fooled = {}, 0
    for player, attempt in party.attempts.items():
        if player != bluffer:
            right = attempt.vote is not None and attempt.vote == circle.author
            points[player] = attempt.points + (FOR_A_RIGHT_VOTE if right else 0)
            fooled += attempt.vote is not None and not right
    if circle.author:
        points[circle.author] = min(fooled, MOST_FOR_FOOLING)
    won = [Gain(player, each) for player, each in points.items() if each]
    return tuple(sorted(won, key=lambda gain: -gain.points))
