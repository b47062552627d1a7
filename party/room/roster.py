"""Who is at the party."""

from dataclasses import replace

from party.game.refusal import Refusal
from party.room import commands
from party.room.labels import MAX_NAME, likeness, read_label
from party.room.scene import Scene
from party.room.state import Party, Player, without

MAX_PLAYERS = 250


def join(scene: Scene, command: commands.Join) -> Party:
    seat = scene.actor.seat
    assert seat is not None
    name = _free_name(scene.party, command.name)
    if len(scene.party.players) >= MAX_PLAYERS:
        raise Refusal("full", limit=MAX_PLAYERS)
    party, number = scene.party.numbered("player")
    player = Player(f"p{number}", name)
    seats, claims = {**party.seats, seat: player.id}, without(party.claims, seat)
    return replace(party.with_players(player), seats=seats, claims=claims)


def _free_name(party: Party, typed: str, owner: str | None = None) -> str:
    name = read_label(typed, MAX_NAME)
    taken = {likeness(player.name) for player in party.players.values() if player.id != owner}
    if likeness(name) in taken:
        raise Refusal("name_taken")
    return name
