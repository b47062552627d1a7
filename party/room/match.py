"""One match, from its theme to its stories."""

from dataclasses import replace

from party.game.duel import Duel
from party.game.phrase import Phrase
from party.room import commands
from party.room.labels import MAX_THEME, read_label
from party.room.scene import Facts, Scene
from party.room.state import Match, Party, Phase, Sides, with_side, without
from party.room.themes import suggest


def open_match(party: Party, sides: Sides, facts: Facts) -> Party:
    """Seats free players at a new match."""
    party, number = party.numbered("match")
    party, ticket = party.numbered("ticket")
    party, suggestions = suggest(party, facts.themes, facts.dice)
    match = Match(f"d{number}", sides, facts.now, ticket, suggestions=suggestions)
    seated = (replace(party.players[each], match=match.id, ready=None) for each in match.players)
    return party.with_match(match).with_players(*seated)


def close_match(party: Party, match: Match) -> Party:
    """Frees whoever is still at the match, and drops it from the live state."""
    players = (party.players[each] for each in match.players)
    freed = (replace(player, match=None) for player in players if player.match == match.id)
    return replace(party.with_players(*freed), matches=without(party.matches, match.id))


def enter(match: Match, phase: Phase, facts: Facts) -> Match:
    return replace(match, phase=phase, since=facts.now)


def start_play(match: Match, facts: Facts) -> Match:
    first, second = match.phrases
    assert first is not None and second is not None
    return replace(enter(match, "playing", facts), duel=Duel.start(first, second, facts.dice))


def line_up(party: Party, match: Match, facts: Facts) -> Party:
    """Puts a match at the back of the line for the stage."""
    party, ticket = party.numbered("ticket")
    return party.with_match(replace(enter(match, "waiting", facts), ticket=ticket))


def propose(scene: Scene, command: commands.Propose) -> Party:
    match, side = scene.place
    theme = read_label(command.theme, MAX_THEME)
    return scene.party.with_match(replace(match, theme=theme, proposer=side, mover=scene.me.id))


def accept(scene: Scene, _: commands.Accept) -> Party:
    match, _side = scene.place
    return scene.party.with_match(enter(match, "writing", scene.facts))


def write(scene: Scene, command: commands.Write) -> Party:
    match, side = scene.place
    match = replace(match, phrases=with_side(match.phrases, side, Phrase.write(command.phrase)))
    if all(match.phrases):
        return line_up(scene.party, match, scene.facts)
    return scene.party.with_match(match)


def draw(scene: Scene, _: commands.Draw) -> Party:
    duel, side = _duel(scene)
    return _moved(scene, duel.draw(side, scene.facts.dice))


def choose(scene: Scene, command: commands.Choose) -> Party:
    duel, side = _duel(scene)
    return _moved(scene, duel.choose(side, command.letter))


def give(scene: Scene, command: commands.Give) -> Party:
    duel, side = _duel(scene)
    return _moved(scene, duel.give(side, command.letter))


def guess(scene: Scene, command: commands.Guess) -> Party:
    duel, side = _duel(scene)
    return _moved(scene, duel.guess(side, command.text))


def concede(scene: Scene, _: commands.Concede) -> Party:
    duel, side = _duel(scene)
    return _moved(scene, duel.concede(side))


def finish(scene: Scene, _: commands.Finish) -> Party:
    match, _side = scene.place
    match = replace(match, finished=match.finished | {scene.me.id})
    if match.finished.issuperset(match.players):
        return close_match(scene.party, match)
    return scene.party.with_match(match).with_players(replace(scene.me, match=None))


def _duel(scene: Scene) -> tuple[Duel, int]:
    match, side = scene.place
    assert match.duel is not None
    return match.duel, side


def _moved(scene: Scene, duel: Duel) -> Party:
    match = replace(scene.place[0], duel=duel, mover=scene.me.id)
    if duel.winner is not None:
        match = enter(match, "story", scene.facts)
    return scene.party.with_match(match)
