"""Who plays whom."""

from party.game.refusal import Refusal
from party.room.activities.duels import commands
from party.room.activities.duels.arrangement import admits_duels
from party.room.activities.duels.dealing import deal_sides
from party.room.activities.duels.match import open_matches
from party.room.context import Context, Facts, in_the_room
from party.room.people.state import Player
from party.room.state import Party, once_per_state
from party.room.values import replace


def is_free(context: Context) -> bool:
    return context.player is not None and not context.me.match and admits_duels(context.party)


def may_pair(context: Context) -> bool:
    return context.actor.host and admits_duels(context.party)


def may_deal(context: Context) -> bool:
    return may_pair(context) and len(_available(context)) >= 2


@once_per_state
def invited(party: Party) -> frozenset[str]:
    return frozenset(each.invites for each in party.players.values() if each.invites)


def ready(context: Context, command: commands.Ready) -> Party:
    if command.ready == (context.me.ready is not None):
        return context.party
    party, ticket = context.party.numbered("ticket")
    place = ticket if command.ready else None
    return party.with_players(replace(context.me, ready=place, invites=None, note=None))


def pair_the_ready(party: Party, facts: Facts) -> Party:
    line = sorted(
        (player.ready, player.id)
        for player in party.players.values()
        if player.ready is not None and player.id not in facts.away
    )
    sides = [(player,) for _, player in line]
    return open_matches(party, zip(sides[::2], sides[1::2], strict=False), facts)


def invite(context: Context, command: commands.Invite) -> Party:
    """Asks one person for a duel, or nobody any more. To invite someone back is to accept."""
    party, me = context.party, context.me
    if command.player is not None:
        require_free(party, (me.id,), (command.player,))
        if party.players[command.player].invites == me.id:
            return open_matches(party, [((command.player,), (me.id,))], context.facts)
    return party.with_players(replace(me, invites=command.player, ready=None, note=None))


def decline(context: Context, command: commands.Decline) -> Party:
    inviter = context.party.players.get(command.player)
    if inviter is None or inviter.invites != context.me.id:
        raise Refusal("not_allowed")
    return context.party.with_players(replace(inviter, invites=None, note="declined"))


def pair(context: Context, command: commands.Pair) -> Party:
    require_free(context.party, *command.sides)
    return open_matches(context.party, [command.sides], context.facts)


def deal(context: Context, command: commands.Deal) -> Party:
    pairings = deal_sides(_available(context), command.size, context.facts.dice)
    return open_matches(context.party, pairings, context.facts)


def require_free(party: Party, *sides: tuple[str, ...]) -> None:
    """Refuses an empty side, and a player who is unknown, busy or named twice."""
    players = [player for side in sides for player in side]
    free = {each for each in players if each in party.players and not party.players[each].match}
    if not all(sides) or len(free) < len(players):
        raise Refusal("not_allowed")


def _available(context: Context) -> list[Player]:
    """Those who can be dealt into a duel of free play, which calls nobody."""
    free = (each for each in in_the_room(context.party).values() if not each.match)
    return [each for each in free if each.id not in context.facts.away]
