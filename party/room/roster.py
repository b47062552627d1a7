"""Who is at the party."""

from party.game.refusal import Refusal
from party.room import commands, faces, names
from party.room.claims import unseat
from party.room.context import Context, Facts
from party.room.duels.match import drop_invitations, withdraw
from party.room.state import Departed, FormerGuest, Note, Party, Player
from party.room.values import replace, without

MAX_PLAYERS = 250


def join(context: Context, command: commands.Join) -> Party:
    """Someone whose name has not been allowed joins again to ask for another."""
    party, seat, player = context.party, context.actor.seat, context.player
    assert seat is not None
    name = names.read_free(party, command.name, player.id if player else None)
    if player is None:
        party, player = _seat(party, seat)
    return names.ask_for(party, {player.id: name}, context.facts)


def _seat(party: Party, seat: str) -> tuple[Party, Player]:
    """Someone who quit from this seat is the same guest again, with all that they had."""
    if sum(not each.computer for each in party.players.values()) >= MAX_PLAYERS:
        raise Refusal("full", limit=MAX_PLAYERS)
    player = next(
        (each.as_left for each in party.former_guests.values() if each.seat == seat), None
    )
    if player:
        party = replace(party, former_guests=without(party.former_guests, player.id))
    else:
        party, number = party.numbered("player")
        others = [each.face for each in party.players.values()]
        # The code makes each party begin with other characters.
        player = Player(f"p{number}", "", faces.unlike(others, start=sum(party.code.encode())))
    seats, claims = {**party.seats, seat: player.id}, without(party.claims, seat)
    return replace(party.with_players(player), seats=seats, claims=claims), player


def rename(context: Context, command: commands.Rename) -> Party:
    player = known(context.party, command.player)
    name = names.read_free(context.party, command.name, owner=player.id)
    return names.settle(context.party, player.id, name, vetted=True)


def set_face(context: Context, command: commands.SetFace) -> Party:
    face = faces.Face(command.character, command.colour)
    if face.character not in range(faces.CHARACTERS) or face.colour not in range(faces.COLOURS):
        raise Refusal("malformed")
    return context.party.with_players(replace(context.me, face=face))


def quit_party(context: Context, _: commands.Quit) -> Party:
    """The token may join again. Meanwhile a circle keeps their phrase, their try and their vote."""
    party, leaver = context.party, context.me
    for match in party.matches.values():
        if (side := match.side_of(leaver.id)) is not None:
            departed = (*match.departed, Departed(leaver.id, leaver.name, side, leaver.face))
            party = party.with_match(replace(match, departed=departed))
    party, player = see_out(party, leaver.id, context.facts, "teammate_left")
    party = replace(party, seats=without(party.seats, context.actor.seat or ""))
    in_play = party.evening or party.circle or context.party.matches
    if player.computer or not (player.has_played or party.record or in_play):
        return party
    player = replace(player, match=None, ready=None, invites=None, note=None, chat=None)
    return remembered(party, player, context.actor.seat)


def see_out(party: Party, player: str, facts: Facts, note: Note) -> tuple[Party, Player]:
    """The party without a player, and the player as they leave it. `note` is for teammates."""
    for match in party.matches.values():
        if player in match.players:
            party = withdraw(party, match, player, facts, note)
    party = drop_invitations(unseat(party, player), frozenset({player}))
    return replace(party, players=without(party.players, player)), party.players[player]


def remembered(party: Party, player: Player, seat: str | None) -> Party:
    """With no seat, they cannot come back and are not in the album."""
    vetted = player.vetted or player.name_item is not None
    on_the_cover, as_left = (player.has_played, player) if seat else (False, None)
    former = FormerGuest(player.name, player.face, on_the_cover, vetted, seat, as_left)
    return replace(party, former_guests={**party.former_guests, player.id: former})


def known(party: Party, player: str) -> Player:
    if player not in party.players:
        raise Refusal("not_allowed")
    return party.players[player]
