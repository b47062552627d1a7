"""Who is at the party."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.activities import registry
from party.room.context import Context, Facts
from party.room.labels import likeness
from party.room.people import faces, names
from party.room.people.claims import is_newcomer, unseat
from party.room.people.state import FormerGuest, Player
from party.room.state import Party
from party.room.values import replace, without

MAX_PLAYERS = 250


def may_join(context: Context) -> bool:
    if context.player:
        return context.player.name_item is not None
    return is_newcomer(context) and not context.party.settings.locked


def join(context: Context, command: commands.Join) -> Party:
    """Seats a newcomer. A player whose name has not been allowed sends it to ask for another."""
    party, seat, player = context.party, context.actor.seat, context.player
    assert seat is not None
    name = names.read_free(party, command.name, player.id if player else None)
    if player is None:
        party, player = _seat(party, seat, name)
    return names.ask_for(party, {player.id: name}, context.facts)


def _seat(party: Party, seat: str, name: str) -> tuple[Party, Player]:
    """Seats a new player, or gives all that they had back to one who quit under this name."""
    if len(party.people) >= MAX_PLAYERS:
        raise Refusal("full", limit=MAX_PLAYERS)
    leavers = party.leavers_from(seat).items()
    player = next((each for had, each in leavers if likeness(had) == likeness(name)), None)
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
    """Takes a player out. A circle keeps their phrase, try and vote, in case they return."""
    party, player = see_out(context.party, context.me.id, False, context.facts)
    party = replace(party, seats=without(party.seats, context.actor.seat or ""))
    if player.computer or not (player.has_played or party.record or context.party.activities):
        return party.without_contributions(*written_by(party, player.id))
    return remembered(party, replace(player.at_rest(), match=None), context.actor.seat)


def see_out(party: Party, player: str, removed: bool, facts: Facts) -> tuple[Party, Player]:
    """The party without a player, and the player as they leave it."""
    party = unseat(registry.see_out(party, player, removed, facts), player)
    return replace(party, players=without(party.players, player)), party.players[player]


def written_by(party: Party, player: str) -> list[str]:
    return [key for key, each in party.contributions.items() if each.author == player]


def remembered(party: Party, player: Player, seat: str | None) -> Party:
    """Lists a player among the former guests. With no seat, they cannot come back."""
    vetted = player.vetted or player.name_item is not None
    on_the_cover, as_left = (player.has_played, player) if seat else (False, None)
    former = FormerGuest(player.name, player.face, on_the_cover, vetted, seat, as_left)
    return replace(party, former_guests={**party.former_guests, player.id: former})


def known(party: Party, player: str) -> Player:
    if player not in party.players:
        raise Refusal("not_allowed")
    return party.players[player]
