"""The vote on who wrote the phrase."""

from party.game.refusal import Refusal
from party.room.activities.circle import commands, life
from party.room.activities.circle.base import circle_of, circle_with, is_overdue, present
from party.room.activities.circle.state import Circle
from party.room.context import Context, Facts
from party.room.state import Party
from party.room.values import replace


def may_vote(context: Context) -> bool:
    circle = circle_with(context)
    return circle is not None and circle.phase == "voting"


def vote(context: Context, command: commands.CircleVote) -> Party:
    """Nobody can vote for themselves. A vote can be changed for as long as the voting lasts."""
    circle, voter = circle_of(context.party), context.me.id
    if command.player == voter or command.player not in circle.candidates:
        raise Refusal("not_allowed")
    attempt = replace(circle.attempt_of(voter), vote=command.player)
    return context.party.with_state(circle.with_attempt(voter, attempt))


def end_when_due(party: Party, circle: Circle, facts: Facts) -> Party:
    here = present(party)
    all_voted = bool(here) and all(circle.attempt_of(player).vote for player in here)
    return life.end_phase(party, facts) if all_voted or is_overdue(party, facts) else party
