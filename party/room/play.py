"""What the players of a match do, from its theme to its last move."""

from dataclasses import replace

from party.game.duel import Duel
from party.game.phrase import Phrase
from party.room import commands, stories
from party.room.labels import MAX_THEME, read_label, tidy
from party.room.match import line_up, start_stories, start_writing, withdraw
from party.room.scene import Scene
from party.room.state import Party, with_side


def propose(scene: Scene, command: commands.Propose) -> Party:
    match, side = scene.place
    theme = read_label(command.theme, MAX_THEME)
    return scene.party.with_match(replace(match, theme=theme, proposer=side, mover=scene.me.id))


def accept(scene: Scene, command: commands.Accept) -> Party:
    return start_writing(scene.party, scene.place[0], tidy(command.theme), scene.facts)


def write(scene: Scene, command: commands.Write) -> Party:
    match, side = scene.place
    match = replace(
        match,
        phrases=with_side(match.phrases, side, Phrase.write(command.phrase)),
        writers=with_side(match.writers, side, scene.me.id),
    )
    if all(match.phrases):
        return line_up(scene.party, match, scene.facts)
    return scene.party.with_match(match)


def unseal(scene: Scene, _: commands.Unseal) -> Party:
    match, side = scene.place
    return scene.party.with_match(replace(match, phrases=with_side(match.phrases, side, None)))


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


def leave(scene: Scene, command: commands.Leave) -> Party:
    match, _ = scene.place
    if match.phase == "story":
        return stories.finish(scene, command)
    return withdraw(scene.party, match, scene.me.id)


def _duel(scene: Scene) -> tuple[Duel, int]:
    match, side = scene.place
    assert match.duel is not None
    return match.duel, side


def _moved(scene: Scene, duel: Duel) -> Party:
    match = replace(scene.place[0], duel=duel, mover=scene.me.id, since=scene.facts.now)
    if duel.winner is not None:
        return start_stories(scene.party, match, scene.facts)
    return scene.party.with_match(match)
