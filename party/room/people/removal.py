"""The host puts a guest out, and with them their name, their phrases and their awards."""

from party.room import commands
from party.room.context import Context
from party.room.evening import honoree
from party.room.people import roster
from party.room.state import Party
from party.room.values import replace, without


def remove(context: Context, command: commands.Remove) -> Party:
    """Puts a guest out for good. A moderated party's record of them stays, for the report."""
    key = roster.known(context.party, command.player).id
    party, player = roster.see_out(context.party, key, True, context.facts)
    if party.evening and party.evening.honoree == key:
        party = honoree.with_honoree(party, None)
    phrases = roster.written_by(party, key)
    party = _without_awards(party.without_contributions(*phrases), {key, *phrases})
    earned = {merit: without(points, key) for merit, points in party.earned.items()}
    party = replace(party, earned=earned).revising_the_album()
    return roster.remembered(party, player, seat=None) if party.record else party


def _without_awards(party: Party, winners: set[str]) -> Party:
    chapters = dict(party.chapters)
    for key, chapter in chapters.items():
        if chapter.awards:
            rest = {
                award: others
                for award, who in chapter.awards.items()
                if (others := tuple(each for each in who if each not in winners))
            }
            chapters[key] = replace(chapter, awards=rest)
    return replace(party, chapters=chapters)
