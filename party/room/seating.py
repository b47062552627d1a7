"""Who plays whom, and who gets the stage."""

from dataclasses import replace

from party.room import commands
from party.room.match import open_match, start_play
from party.room.scene import Facts, Scene
from party.room.state import Match, Party


def ready(scene: Scene, command: commands.Ready) -> Party:
    if command.ready == (scene.me.ready is not None):
        return scene.party
    party, ticket = scene.party.numbered("ticket")
    return party.with_players(replace(scene.me, ready=ticket if command.ready else None))


def settle(party: Party, facts: Facts) -> Party:
    """Does what needs nobody's say: pairs those who are ready, and fills a free stage."""
    return _fill_stage(_pair_the_ready(party, facts), facts)


def next_up(party: Party, facts: Facts) -> Match | None:
    """The match that has waited longest for the stage, among those with someone present."""
    line = (
        match
        for match in party.matches.values()
        if match.phase == "waiting" and not facts.gone.issuperset(match.players)
    )
    return min(line, key=lambda match: match.ticket, default=None)


def _pair_the_ready(party: Party, facts: Facts) -> Party:
    line = sorted(
        (player.ready, player.id)
        for player in party.players.values()
        if player.ready is not None and player.id not in facts.gone
    )
    for (_, first), (_, second) in zip(line[::2], line[1::2], strict=False):
        party = open_match(party, ((first,), (second,)), facts)
    return party


def _fill_stage(party: Party, facts: Facts) -> Party:
    match = next_up(party, facts)
    if match is None or any(other.live for other in party.matches.values()):
        return party
    return party.with_match(start_play(match, facts))
