"""Whose is it?"""

from party.game.refusal import Refusal
from party.room import commands
from party.room.circle import life
from party.room.circle.base import (
    attempt_of,
    circle_of,
    is_member,
    is_overdue,
    present,
    with_attempt,
)
from party.room.context import Context, Facts
from party.room.state import Party
from party.room.values import replace


def may_vote(context: Context) -> bool:
    return is_member(context) and circle_of(context.party).phase == "voting"


def vote(context: Context, command: commands.CircleVote) -> Party:
    """Nobody can vote for themselves. A vote can be changed for as long as the voting lasts."""
    party, voter = context.party, context.me.id
    if command.player == voter or command.player not in circle_of(party).candidates:
        raise Refusal("not_allowed")
    return with_attempt(party, voter, replace(attempt_of(party, voter), vote=command.player))


def end_when_due(party: Party, facts: Facts) -> Party:
    if party.circle is None or party.circle.phase != "voting":
        return party
    here = present(party)
    all_voted = bool(here) and all(attempt_of(party, player).vote for player in here)
    return life.end_phase(party, facts) if all_voted or is_overdue(party, facts) else party
