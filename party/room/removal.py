"""The host puts a guest out, and with them their name, their phrases and their awards."""

from collections.abc import Mapping

from party.room import commands, roster
from party.room.circle import life
from party.room.context import Context
from party.room.duels.match import close_match
from party.room.state import Match, Party
from party.room.values import replace, with_side, without


def remove(context: Context, command: commands.Remove) -> Party:
    """A moderated party's record stays, for the teacher's report."""
    facts, key = context.facts, roster.known(context.party, command.player).id
    party, player = roster.see_out(context.party, key, facts, "teammate_removed")
    for match in party.matches.values():
        party = _out_of_the_match(party, match, key)
    party = _out_of_the_album(life.withdraw(party, key, facts), key)
    return roster.remembered(party, player, seat=None) if party.record else party


def _out_of_the_match(party: Party, match: Match, player: str) -> Party:
    """Teammates write another phrase if there is still time, and rivals may finish their story."""
    if match.phase == "theme" and match.mover == player:
        return party.with_match(replace(match, theme=None, proposer=None, passed_over=None))
    if player not in match.writers:
        return party
    side = match.writers.index(player)
    if match.duel is None:
        return party.with_match(
            replace(
                match,
                phase="writing",
                phrases=with_side(match.phrases, side, None),
                taken_back=with_side(match.taken_back, side, None),
                phrase_items=with_side(match.phrase_items, side, None),
                writers=with_side(match.writers, side, None),
            )
        )
    if match.phase != "story" or match.walked_off == 1 - side:
        return close_match(party, match, "left")
    teller = match.next_teller if match.teller == side else match.teller
    return party.with_match(replace(match, walked_off=side, teller=teller))


def _out_of_the_album(party: Party, player: str) -> Party:
    theirs = {player, *(each.id for each in party.told.values() if each.author == player)}

    def less_theirs(winners: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(each for each in winners if each not in theirs)

    def standing(ballot: Mapping[str, str]) -> Mapping[str, str]:
        return {voter: told for voter, told in ballot.items() if theirs.isdisjoint((voter, told))}

    chapters = dict(party.chapters)
    for key, chapter in chapters.items():
        if chapter.awards:
            left = ((award, less_theirs(who)) for award, who in chapter.awards.items())
            chapters[key] = replace(chapter, awards={award: who for award, who in left if who})
    if evening := party.evening:
        evening = replace(
            evening,
            earned={award: without(points, player) for award, points in evening.earned.items()},
            nominees=less_theirs(evening.nominees),
            ballots={award: standing(ballot) for award, ballot in evening.ballots.items()},
        )
    told = {key: each for key, each in party.told.items() if key not in theirs}
    return replace(party.numbered("album")[0], told=told, chapters=chapters, evening=evening)
