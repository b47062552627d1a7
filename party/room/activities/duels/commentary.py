"""What is worth remarking on in a duel. It is made only of what both sides can see."""

from typing import Literal

from party.game.alphabet import HIDDEN
from party.game.duel import Duel
from party.room.activities.duels.state import Match

# What the TV says about a private table. None of it gives a letter away.
News = Literal["won", "all_open", "one_to_go", "wrong_guess", "many_at_once", "lost_turn"]
# What the computer has a line for. In those that begin with `you`, it speaks of its rival.
Cue = Literal[
    "hello",
    "won",
    "you_won",
    "nearly",
    "you_nearly",
    "many",
    "you_many",
    "wrong",
    "you_wrong",
    "lost_turn",
    "miss",
    "gift",
]

_MANY_BOXES = 3
_NEARLY = 3
# The computer remarks on about one in this many of its misses.
_ONE_IN = 3


def news_of(duel: Duel) -> tuple[News, int] | None:
    """What the TV may say of a table's latest move, and which side it is about."""
    last = duel.last
    if duel.winner is not None:
        return "won", duel.winner
    if last is None:
        return None
    if last.outcome == "hit":
        hidden = duel.board(duel.turn).count(HIDDEN)
        if hidden <= 1:
            return "one_to_go" if hidden else "all_open", duel.turn
        return ("many_at_once", duel.turn) if last.count >= _MANY_BOXES else None
    if last.outcome in ("wrong", "lose_turn"):
        return "wrong_guess" if last.outcome == "wrong" else "lost_turn", last.side
    return None


def computers_cue(match: Match) -> Cue | None:
    duel, own = match.duel, match.side_of(match.computer)
    if duel is None or own is None:
        return None
    if duel.winner is not None:
        return "won" if duel.winner == own else "you_won"
    return _cue_in_play(duel, own) if match.phase == "playing" else None


def _cue_in_play(duel: Duel, own: int) -> Cue | None:
    last = duel.last
    if last is None:
        return "hello"
    mine = last.side == own
    match last.outcome:
        case "hit" if last.type == "give":
            return None if mine else "gift"
        case "hit":
            hidden = duel.board(last.side).count(HIDDEN)
            if hidden <= _NEARLY < hidden + last.count:
                return "nearly" if mine else "you_nearly"
            return None if last.count < _MANY_BOXES else "many" if mine else "you_many"
        case "wrong":
            return "wrong" if mine else "you_wrong"
        case "lose_turn" if mine:
            return "lost_turn"
        case "miss" if mine and duel.step % _ONE_IN == 0:
            return "miss"
    return None
