"""After the last move."""

from dataclasses import replace

from party.room import commands
from party.room.match import close_match, keep_or_close, open_match
from party.room.scene import Scene
from party.room.state import Party, with_side


def next_story(scene: Scene, _: commands.NextStory) -> Party:
    """Told or passed, it is all the same: nobody is marked for keeping a story."""
    match, _side = scene.place
    teller = 1 - match.first_teller if match.teller == match.first_teller else None
    return scene.party.with_match(replace(match, teller=teller, asked=match.asked + 1))


def next_question(scene: Scene, _: commands.NextQuestion) -> Party:
    match, _side = scene.place
    return scene.party.with_match(replace(match, asked=match.asked + 1))


def finish(scene: Scene, _: commands.InDuel) -> Party:
    match, _side = scene.place
    party = scene.party.with_players(replace(scene.me, match=None))
    return keep_or_close(party, replace(match, finished=match.finished | {scene.me.id}))


def rematch(scene: Scene, _: commands.Rematch) -> Party:
    """Once both sides have asked, those who are still there start again."""
    match, side = scene.place
    match = replace(match, rematch=with_side(match.rematch, side, True))
    if not all(match.rematch):
        return scene.party.with_match(match)
    sides = (match.staying(0), match.staying(1))
    return open_match(close_match(scene.party, match), sides, scene.facts)
