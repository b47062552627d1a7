"""Who plays whom."""

from dataclasses import replace

from party.game.refusal import Refusal
from party.room import commands
from party.room.dealing import deal_sides
from party.room.match import open_match
from party.room.scene import Facts, Scene
from party.room.state import Party


def ready(scene: Scene, command: commands.Ready) -> Party:
    if command.ready == (scene.me.ready is not None):
        return scene.party
    party, ticket = scene.party.numbered("ticket")
    place = ticket if command.ready else None
    return party.with_players(replace(scene.me, ready=place, invites=None, note=None))


def pair_the_ready(party: Party, facts: Facts) -> Party:
    line = sorted(
        (player.ready, player.id)
        for player in party.players.values()
        if player.ready is not None and player.id not in facts.gone
    )
    for (_, first), (_, second) in zip(line[::2], line[1::2], strict=False):
        party = open_match(party, ((first,), (second,)), facts)
    return party


def invite(scene: Scene, command: commands.Invite) -> Party:
    """Asks one person for a duel, or nobody any more. To invite someone back is to accept."""
    party, me = scene.party, scene.me
    if command.player is not None:
        require_free(party, (me.id,), (command.player,))
        if party.players[command.player].invites == me.id:
            return open_match(party, ((command.player,), (me.id,)), scene.facts)
    return party.with_players(replace(me, invites=command.player, ready=None, note=None))


def decline(scene: Scene, command: commands.Decline) -> Party:
    inviter = scene.party.players.get(command.player)
    if inviter is None or inviter.invites != scene.me.id:
        raise Refusal("not_allowed")
    return scene.party.with_players(replace(inviter, invites=None, note="declined"))


def pair(scene: Scene, command: commands.Pair) -> Party:
    require_free(scene.party, *command.sides)
    return open_match(scene.party, command.sides, scene.facts)


def deal(scene: Scene, command: commands.Deal) -> Party:
    party = scene.party
    for sides in deal_sides(scene.available, command.size, scene.facts.dice):
        party = open_match(party, sides, scene.facts)
    return party


def require_free(party: Party, *sides: tuple[str, ...]) -> None:
    """Refuses an empty side, and a player who is unknown, busy or named twice."""
    players = [player for side in sides for player in side]
    free = {each for each in players if each in party.players and not party.players[each].match}
    if not all(sides) or len(free) < len(players):
        raise Refusal("not_allowed")
