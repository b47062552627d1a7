"""After the last move, each side tells the story of its phrase."""

from party.room.activities.base import Story
from party.room.activities.duels import commands
from party.room.activities.duels.arrangement import admits_duels, featured
from party.room.activities.duels.base import phase_of, place_of, round_of, written_by
from party.room.activities.duels.match import close_match, keep_or_close, open_matches
from party.room.activities.duels.pairing import with_a_new_theme
from party.room.activities.duels.state import Match
from party.room.context import Context
from party.room.state import Party
from party.room.values import replace, with_side


def on_the_stage(party: Party) -> list[Story]:
    """Both phrases of the duel that is telling its stories to the room, if one is."""
    match = featured(party)
    if match is None or match.private or match.phase != "story":
        return []
    return [
        Story(told, match.staying(side) if side == match.teller else ())
        for side in (0, 1)
        if (told := written_by(party, match, side)) and told.is_over
    ]


def is_being_told(context: Context) -> bool:
    return phase_of(context) == "story" and place_of(context)[0].teller is not None


def next_story(context: Context, _: commands.NextStory) -> Party:
    """Gives the turn to the next teller. A story that is passed counts as told."""
    match, _side = place_of(context)
    return _ask_another(context, replace(match, teller=match.next_teller))


def next_question(context: Context, _: commands.NextQuestion) -> Party:
    return _ask_another(context, place_of(context)[0])


def _ask_another(context: Context, match: Match) -> Party:
    asking = replace(match, asked=match.asked + 1, touched=context.facts.now)
    return context.party.with_state(asking)


def finish(context: Context, _: commands.InDuel) -> Party:
    match, _side = place_of(context)
    party = context.party.with_players(replace(context.me, match=None))
    return keep_or_close(party, replace(match, finished=match.finished | {context.me.id}))


def may_ask_rematch(context: Context) -> bool:
    if phase_of(context) != "story":
        return False
    party, current = context.party, round_of(context.party)
    plays_on = current and current.is_unhurried and party.act_spec and party.act_spec.is_for_two
    if not (plays_on or admits_duels(party)):
        return False
    match, side = place_of(context)
    return bool(match.staying(1 - side))


def rematch(context: Context, _: commands.Rematch) -> Party:
    """Once both sides have asked, those who are still there start again."""
    match, side = place_of(context)
    match = replace(match, rematch=with_side(match.rematch, side, True))
    if not all(match.rematch):
        return context.party.with_state(match)
    sides = (match.staying(0), match.staying(1))
    party = close_match(context.party, match)
    if current := round_of(party):
        party, current = with_a_new_theme(party, current, context.facts)
        party = party.with_state(current)
    return open_matches(party, [sides], context.facts)
