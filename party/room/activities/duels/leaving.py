"""What becomes of a match when one of its players walks out, quits or is removed."""

from party.room.activities.duels import commands, stories
from party.room.activities.duels.base import matches, place_of
from party.room.activities.duels.match import (
    close_match,
    drop_invitations,
    give_back,
    keep_or_close,
    start_stories,
)
from party.room.activities.duels.state import Match
from party.room.context import Context, Facts
from party.room.people.state import Note
from party.room.state import Party
from party.room.values import replace, with_side


def leave(context: Context, command: commands.Leave) -> Party:
    match, side = place_of(context)
    if match.phase == "story":
        return stories.finish(context, command)
    return _withdraw(context.party, match, side, context.me.id, "teammate_left", context.facts)


def see_out(party: Party, player: str, removed: bool, facts: Facts) -> Party:
    note: Note = "teammate_removed" if removed else "teammate_left"
    for match in matches(party):
        if (side := match.side_of(player)) is not None:
            if not removed and player != match.computer:
                quitters = with_side(match.quitters, side, (*match.quitters[side], player))
                match = replace(match, quitters=quitters)
            party = _withdraw(party, match, side, player, note, facts)
    for match in matches(party) if removed else ():
        party = _without_their_words(party, match, player)
    return drop_invitations(party, frozenset({player}))


def walk_off(party: Party, match: Match, side: int, facts: Facts) -> Party:
    """Gives the win to the other side. The phrase of this one stays its author's secret."""
    assert match.duel is not None
    conceded = replace(match, duel=match.duel.concede(side), walked_off=side)
    return start_stories(give_back(party, match, side), conceded, facts)


def _withdraw(
    party: Party, match: Match, side: int, player: str, note: Note, facts: Facts
) -> Party:
    """Takes a player off a side, which is told. On an evening's stage, an empty side loses."""
    team = tuple(each for each in match.sides[side] if each != player)
    if party.players[player].match == match.id:
        party = party.with_players(replace(party.players[player], match=None))
    match = replace(match, sides=with_side(match.sides, side, team), left=match.left | {player})
    match = replace(match, last_trusted=match.last_trusted or party.counters.player)
    if match.phase != "story":
        party = party.with_players(*(party.players[each].told_of(note) for each in team))
    if party.act_spec and match.phase == "playing" and not match.private and not team:
        return walk_off(party, match, side, facts)
    return keep_or_close(party, match)


def _without_their_words(party: Party, match: Match, player: str) -> Party:
    """Takes a removed player's theme or phrase out of a match.

    Their teammates write another if there is still time, and their rivals may finish their story.
    """
    if any(player in side for side in match.quitters):
        first, second = (tuple(p for p in side if p != player) for side in match.quitters)
        party = party.with_state(match := replace(match, quitters=(first, second)))
    if match.phase == "theme" and match.mover == player:
        return party.with_state(replace(match, theme=None, proposer=None, passed_over=None))
    if player not in match.writers:
        return party
    side = match.writers.index(player)
    if match.duel is None:
        writers = with_side(match.writers, side, None)
        return party.with_state(replace(match, phase="writing", writers=writers))
    if match.phase != "story" or match.walked_off == 1 - side:
        return close_match(party, match, "left")
    teller = match.next_teller if match.teller == side else match.teller
    return party.with_state(replace(match, walked_off=side, teller=teller))
