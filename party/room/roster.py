"""Who is at the party."""

from dataclasses import replace

from party.game.refusal import Refusal
from party.room import commands, faces
from party.room.circle import life
from party.room.claims import unseat
from party.room.context import Context
from party.room.duels.match import drop_invitations, withdraw
from party.room.labels import MAX_NAME, likeness, read_label
from party.room.state import Departed, FormerGuest, Party, Player, without

MAX_PLAYERS = 250


def join(context: Context, command: commands.Join) -> Party:
    seat = context.actor.seat
    assert seat is not None
    name = _free_name(context.party, command.name)
    if sum(not each.computer for each in context.party.players.values()) >= MAX_PLAYERS:
        raise Refusal("full", limit=MAX_PLAYERS)
    party, number = context.party.numbered("player")
    others = [each.face for each in party.players.values()]
    # The code makes each party begin with other characters.
    player = Player(f"p{number}", name, faces.unlike(others, start=sum(party.code.encode())))
    seats, claims = {**party.seats, seat: player.id}, without(party.claims, seat)
    return replace(party.with_players(player), seats=seats, claims=claims)


def rename(context: Context, command: commands.Rename) -> Party:
    player = _known(context.party, command.player)
    name = _free_name(context.party, command.name, owner=player.id)
    return context.party.with_players(replace(player, name=name))


def set_face(context: Context, command: commands.SetFace) -> Party:
    face = faces.Face(command.character, command.colour)
    if face.character not in range(faces.CHARACTERS) or face.colour not in range(faces.COLOURS):
        raise Refusal("malformed")
    return context.party.with_players(replace(context.me, face=face))


def remove(context: Context, command: commands.Remove) -> Party:
    party, player = context.party, _known(context.party, command.player)
    seat = next(seat for seat, holder in party.seats.items() if holder == player.id)
    for match in context.party.matches.values():
        if player.id in (*match.players, *match.left):
            departed = Departed(player.id, player.name, seat, match.side_of(player.id), player.face)
            match = replace(match, departed=(*match.departed, departed))
            party = withdraw(party, match, player.id)
    party = life.withdraw(party, player.id, seat)
    party = drop_invitations(unseat(party, player.id), frozenset({player.id}))
    party = replace(party, players=without(party.players, player.id))
    # Of someone who never played, nothing is worth remembering.
    if player.computer or not player.has_played:
        return party
    former = FormerGuest(player.name, player.face, removed=context.actor.host)
    return replace(party, former_guests={**party.former_guests, player.id: former})


def quit_party(context: Context, _: commands.Quit) -> Party:
    """As if removed, but the token may join again."""
    party = remove(context, commands.Remove(context.me.id))
    return replace(party, seats=without(party.seats, context.actor.seat or ""))


def _known(party: Party, player: str) -> Player:
    if player not in party.players:
        raise Refusal("not_allowed")
    return party.players[player]


def _free_name(party: Party, typed: str, owner: str | None = None) -> str:
    name = read_label(typed, MAX_NAME)
    taken = {likeness(player.name) for player in party.players.values() if player.id != owner}
    if likeness(name) in taken:
        raise Refusal("name_taken")
    return name
