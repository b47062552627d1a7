"""The vote on who wrote the phrase."""

from party.game.refusal import Refusal
from party.room.activities.circle import commands, life
from party.room.activities.circle.base import circle_of, circle_with, present
from party.room.activities.circle.state import Circle
from party.room.context import Context, Facts
from party.room.state import Party
from party.room.values import replace

# How long the guest of honour has to say aloud whose phrase it is. The vote stays open meanwhile.
ANSWERING_SECONDS = 5


def may_vote(context: Context) -> bool:
    """Everyone may vote during the vote, and whoever has solved the phrase may do so earlier."""
    circle = circle_with(context)
    if circle is None or not circle.candidates:
        return False
    has_solved_it = circle.phase == "solving" and context.me.id in circle.solved
    return circle.phase == "voting" or has_solved_it


def vote(context: Context, command: commands.CircleVote) -> Party:
    """Records or changes a vote on who wrote the phrase. Nobody can vote for themselves."""
    circle, voter = circle_of(context.party), context.me.id
    if command.player == voter or command.player not in circle.candidates:
        raise Refusal("not_allowed")
    attempt = replace(circle.attempt_of(voter), vote=command.player)
    return context.party.with_state(circle.with_attempt(voter, attempt))


def end_when_due(party: Party, circle: Circle, facts: Facts) -> Party:
    is_due = life.all_have_voted(party) or party.is_overdue(facts.now)
    if life.asks_the_honoree(party):
        if circle.honoree_asked is None:
            if is_due or _is_closing(party, circle, facts):
                return party.with_state(replace(circle, honoree_asked=facts.now))
            return party
        is_due &= facts.now - circle.honoree_asked >= ANSWERING_SECONDS
    return life.end_phase(party, facts) if is_due else party


def _is_closing(party: Party, circle: Circle, facts: Facts) -> bool:
    """Whether two thirds have voted, or the clock has only the guest of honour's seconds left."""
    here = present(party)
    voted = sum(bool(circle.attempt_of(each).vote) for each in here)
    is_short = party.clock is not None and party.clock.left(facts.now) <= ANSWERING_SECONDS
    return is_short or 3 * voted >= 2 * len(here)
