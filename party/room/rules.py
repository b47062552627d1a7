"""The one gate that every command goes through."""

from collections.abc import Callable
from typing import Any, NamedTuple

from party.game.refusal import Refusal
from party.room import claims, match, roster, seating, settings
from party.room import commands as c
from party.room import permissions as who
from party.room.labels import tidy
from party.room.scene import Actor, Facts, Scene
from party.room.state import Party


class Rule(NamedTuple):
    name: str
    allowed: who.Predicate
    apply: Callable[[Scene, Any], Party]


RULES: dict[type[c.Command], Rule] = {
    c.Join: Rule("join", who.newcomer, roster.join),
    c.Ready: Rule("ready", who.free, seating.ready),
    c.Propose: Rule("propose", who.during("theme"), match.propose),
    c.Accept: Rule("accept", who.proposed_to, match.accept),
    c.Write: Rule("write", who.during("writing"), match.write),
    c.Draw: Rule("draw", who.to_move("draw"), match.draw),
    c.Choose: Rule("choose", who.to_move("choose"), match.choose),
    c.Give: Rule("give", who.to_move("give"), match.give),
    c.Guess: Rule("guess", who.to_move("guess"), match.guess),
    c.Concede: Rule("concede", who.to_move("concede"), match.concede),
    c.Finish: Rule("finish", who.during("story"), match.finish),
    c.Claim: Rule("claim", who.newcomer, claims.claim),
    c.Approve: Rule("approve", who.host, claims.approve),
    c.Deny: Rule("deny", who.host, claims.deny),
    c.Address: Rule("address", who.host, settings.address),
    c.Wifi: Rule("wifi", who.host, settings.wifi),
}


def apply(party: Party, actor: Actor, command: c.Command, facts: Facts) -> Party:
    """The party after a command, or a `Refusal`. What the command left alone is the same object."""
    if not isinstance(command, c.Tick):
        scene, rule = Scene(party, actor, facts), RULES[type(command)]
        if _is_stale(scene, command):
            raise Refusal("stale")
        if not rule.allowed(scene):
            raise Refusal("not_allowed")
        party = rule.apply(scene, command)
    # A move frees neither a player nor the stage.
    return party if isinstance(command, c.AtStep) else seating.settle(party, facts)


def actions(scene: Scene) -> list[str]:
    """The commands that `apply` would admit from this actor now."""
    return [rule.name for rule in RULES.values() if rule.allowed(scene)]


def _is_stale(scene: Scene, command: c.Command) -> bool:
    if not isinstance(command, c.InDuel):
        return False
    named = scene.shown
    if named is None or named.id != command.duel:
        return True
    if isinstance(command, c.AtStep):
        return named.duel is None or named.duel.step != command.step
    return isinstance(command, c.Accept) and tidy(command.theme) != named.theme
