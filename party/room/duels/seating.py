"""Who plays whom."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.duels.dealing import deal_sides
from party.room.duels.match import open_matches
from party.room.state import Party
from party.room.values import replace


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
        if player.ready is not None and player.id not in facts.absent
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
    pairings = deal_sides(context.available, command.size, context.facts.dice)
    return open_matches(context.party, pairings, context.facts)


def require_free(party: Party, *sides: tuple[str, ...]) -> None:
    """Refuses an empty side, and a player who is unknown, busy or named twice."""
    players = [player for side in sides for player in side]
    free = {each for each in players if each in party.players and not party.players[each].match}
    if not all(sides) or len(free) < len(players):
        raise Refusal("not_allowed")
