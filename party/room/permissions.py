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


def free(scene: Scene) -> bool:
    return scene.player is not None and scene.match is None


def during(phase: Phase) -> Predicate:
    return lambda scene: scene.phase == phase


def proposed_to(scene: Scene) -> bool:
    if scene.phase != "theme":
        return False
    match, side = scene.place
    return match.proposer == 1 - side


def to_move(move: MoveType) -> Predicate:
    def allowed(scene: Scene) -> bool:
        if scene.phase != "playing":
            return False
        match, side = scene.place
        return match.duel is not None and match.duel.may(side, move)

    return allowed
