"""Moving a seat to another browser. A name alone opens nothing: the host must say yes."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.people.state import Claim
from party.room.state import Party
from party.room.values import replace, without

MAX_CLAIMS = 30


def is_newcomer(context: Context) -> bool:
    return context.actor.seat is not None and context.actor.seat not in context.party.seats


def is_claiming(context: Context) -> bool:
    return context.actor.seat in context.party.claims


def claim(context: Context, command: commands.Claim) -> Party:
    seat, party = context.actor.seat, context.party
    assert seat is not None
    if command.player not in party.players or not party.players[command.player].has_a_phone:
        raise Refusal("not_allowed")
    if seat in party.claims and party.claims[seat].player == command.player:
        return party
    party, number = party.numbered("claim")
    # The oldest makes room, so that nobody can fill the list and keep others out of it.
    others = list(without(party.claims, seat).items())[1 - MAX_CLAIMS :]
    return replace(party, claims={**dict(others), seat: Claim(number, command.player)})


def withdraw(context: Context, _: commands.WithdrawClaim) -> Party:
    return replace(context.party, claims=without(context.party.claims, context.actor.seat or ""))


def approve(context: Context, command: commands.Approve) -> Party:
    party, seat = context.party, _asking(context.party, command.claim)
    player = party.claims[seat].player
    party = unseat(party, player)
    return replace(party, seats={**party.seats, seat: player})


def deny(context: Context, command: commands.Deny) -> Party:
    party = context.party
    return replace(party, claims=without(party.claims, _asking(party, command.claim)))


def unseat(party: Party, player: str) -> Party:
    """Makes the player's token useless for good, and drops every claim to the seat."""
    return replace(
        party,
        seats={seat: None if held == player else held for seat, held in party.seats.items()},
        claims={seat: each for seat, each in party.claims.items() if each.player != player},
    )


def _asking(party: Party, number: int) -> str:
    for seat, each in party.claims.items():
        if each.number == number:
            return seat
    raise Refusal("stale")
