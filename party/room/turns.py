"""Whose move it is."""

from typing import Literal

from party.room import permissions as who
from party.room.circle.base import attempt_of, circle_of, is_member
from party.room.context import Context
from party.room.evening import awards, circling
from party.room.evening.base import evening_of
from party.room.formats import stage

# `due`: others are waiting for this player. `free`: they may start something, and nobody waits.
# `waiting`: they have done their part.
Turn = Literal["due", "free", "waiting"]


def turn_of(context: Context) -> Turn:
    if context.match:
        return "due" if _is_due_in_match(context) else "waiting"
    if is_member(context):
        return "due" if _is_due_in_circle(context) else "waiting"
    if context.party.evening:
        return "due" if _is_due_in_evening(context) else "waiting"
    player = context.player
    if player and (player.ready is not None or player.invites):
        return "waiting"
    return "due" if player and player.id in context.party.invited else "free"


def _is_due_in_match(context: Context) -> bool:
    match, side = context.place
    if match.phase == "writing":
        return match.phrases[side] is None
    if match.phase == "story":
        return not match.asks_rematch(side)
    if match.phase == "theme" and match.theme is None:
        return True
    if context.party.settings.paused:
        return False
    if match.last_guesses:
        return match.last_guesses[side]
    if match.phase == "playing":
        return match.duel is not None and match.duel.to_move == side
    return who.proposed_to(context) or stage.may_begin(context)


def _is_due_in_circle(context: Context) -> bool:
    """Only for what each does alone. People who share a phone solve and listen together."""
    party, player = context.party, context.me.id
    if circle_of(party).phase == "writing":
        return player not in party.entries
    return circle_of(party).phase == "voting" and attempt_of(party, player).vote is None


def _is_due_in_evening(context: Context) -> bool:
    if awards.may_vote(context):
        ballots = evening_of(context.party).ballots
        return any(context.me.id not in ballots.get(award, ()) for award in awards.VOTED)
    return circling.may_write_ahead(context) and context.me.id not in context.party.entries
