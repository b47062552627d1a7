"""After the last move."""

from party.room import commands
from party.room.context import Context
from party.room.duels.match import close_match, keep_or_close, open_matches
from party.room.state import Party
from party.room.values import replace, with_side


def next_story(context: Context, _: commands.NextStory) -> Party:
    """Told or passed, it is all the same: nobody is marked for keeping a story."""
    match, _side = context.place
    return context.party.with_match(
        replace(match, teller=match.next_teller, asked=match.asked + 1, touched=context.facts.now)
    )


def next_question(context: Context, _: commands.NextQuestion) -> Party:
    match, _side = context.place
    return context.party.with_match(
        replace(match, asked=match.asked + 1, touched=context.facts.now)
    )


def finish(context: Context, _: commands.InDuel) -> Party:
    match, _side = context.place
    party = context.party.with_players(replace(context.me, match=None))
    return keep_or_close(party, replace(match, finished=match.finished | {context.me.id}))


def rematch(context: Context, _: commands.Rematch) -> Party:
    """Once both sides have asked, those who are still there start again."""
    match, side = context.place
    match = replace(match, rematch=with_side(match.rematch, side, True))
    if not all(match.rematch):
        return context.party.with_match(match)
    sides = (match.staying(0), match.staying(1))
    return open_matches(close_match(context.party, match), [sides], context.facts)
