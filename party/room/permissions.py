"""Who may do what, and when. Each predicate both admits a command and lists it in the view."""

from collections.abc import Callable

from party.game.duel import MoveType
from party.room.scene import Scene
from party.room.state import Phase

Predicate = Callable[[Scene], bool]


def host(scene: Scene) -> bool:
    return scene.actor.host


def newcomer(scene: Scene) -> bool:
    return scene.actor.seat is not None and scene.actor.seat not in scene.party.seats


def welcome(scene: Scene) -> bool:
    return newcomer(scene) and not scene.party.settings.locked


def player(scene: Scene) -> bool:
    return scene.player is not None


def free(scene: Scene) -> bool:
    return player(scene) and scene.match is None and not scene.party.settings.podium


def seated(scene: Scene) -> bool:
    return scene.match is not None


def computer(scene: Scene) -> bool:
    return seated(scene) and scene.me.computer is not None


def at_a_table(scene: Scene) -> bool:
    return seated(scene) and (scene.party.settings.format == "tables" or scene.place[0].private)


def in_the_telling(scene: Scene) -> bool:
    return scene.phase == "story" and scene.place[0].teller is not None


def with_a_rival_left(scene: Scene) -> bool:
    if scene.phase != "story":
        return False
    match, side = scene.place
    return bool(match.staying(1 - side))


def audience(scene: Scene) -> bool:
    match = scene.party.featured
    if scene.player is None or match is None or match.phase != "playing":
        return False
    return scene.player.id not in (*match.players, *match.left)


def host_with_two_free(scene: Scene) -> bool:
    return host(scene) and not scene.party.settings.podium and len(scene.available) >= 2


def host_until_the_podium(scene: Scene) -> bool:
    return host(scene) and not scene.party.settings.podium


def host_with(phase: Phase) -> Predicate:
    return lambda scene: host(scene) and any(match.phase == phase for match in scene.party.live)


def during(phase: Phase) -> Predicate:
    return lambda scene: scene.phase == phase


def proposed_to(scene: Scene) -> bool:
    if scene.phase != "theme":
        return False
    match, side = scene.place
    return match.proposer == 1 - side


def with_a_sealed_phrase(scene: Scene) -> bool:
    if scene.phase != "writing":
        return False
    match, side = scene.place
    return match.phrases[side] is not None


def to_move(move: MoveType) -> Predicate:
    def allowed(scene: Scene) -> bool:
        if scene.phase != "playing":
            return False
        match, side = scene.place
        return match.duel is not None and match.duel.may(side, move)

    return allowed
