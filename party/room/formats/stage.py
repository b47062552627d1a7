"""Who gets the stage, and which table the board shows."""

from dataclasses import replace
from itertools import islice

from party.room import commands
from party.room.context import Context, Facts
from party.room.duels.match import close_match, line_up, start_play
from party.room.state import Match, Party, with_side

STORY_SECONDS = 180
# A duel with no move for this long may be sent back to the line: its players may have walked off
# and left their phones on.
IDLE_SECONDS = 300
# The next pair may have walked off too, so those behind it get their say after as long again.
_CONTENDERS = 3


def fill(party: Party, facts: Facts) -> Party:
    """Starts what can start: every table, or the next pair if nobody present holds the stage."""
    if party.settings.format == "tables":
        for match in party.line:
            party = start_play(party, match, facts)
        return party
    line = contenders(party, facts)
    if line and all(_deserted(match, facts) for match in party.live):
        return _hand_over(party, line[0], facts)
    return party


def contenders(party: Party, facts: Facts) -> list[Match]:
    """The first few in line, among those with someone present."""
    return list(islice((each for each in party.line if not _abandoned(each, facts)), _CONTENDERS))


def may_begin(context: Context) -> bool:
    if context.phase != "waiting":
        return False
    line = [match.id for match in contenders(context.party, context.facts)]
    own = context.place[0].id
    return own in line and all(
        _gives_way(match, line.index(own), context.facts) for match in context.party.live
    )


def begin(context: Context, _: commands.Begin) -> Party:
    return _hand_over(context.party, context.place[0], context.facts)


def share(context: Context, command: commands.Share) -> Party:
    party, (match, side) = context.party, context.place
    if match.shared[side] == command.shared:
        return party
    match = replace(match, shared=with_side(match.shared, side, command.shared))
    if all(match.shared):
        # A table that is already on the board stays there.
        party, ticket = party.numbered("ticket")
        match = replace(match, ticket=ticket)
    return party.with_match(match)


def _hand_over(party: Party, match: Match, facts: Facts) -> Party:
    for holder in party.live:
        over = holder.phase == "story"
        party = close_match(party, holder) if over else line_up(party, holder, facts)
    return start_play(party, match, facts)


def _abandoned(match: Match, facts: Facts) -> bool:
    return facts.gone.issuperset(match.people)


def _deserted(match: Match, facts: Facts) -> bool:
    """Phones lock while their owners tell a story, so that gets its time all the same."""
    telling = match.phase == "story" and facts.now - match.since < STORY_SECONDS
    return _abandoned(match, facts) and not telling


def _gives_way(match: Match, place: int, facts: Facts) -> bool:
    if match.phase == "story" and place == 0 and not (match.staying(0) and match.staying(1)):
        return True
    patience = STORY_SECONDS if match.phase == "story" else IDLE_SECONDS
    return _abandoned(match, facts) or facts.now - match.since >= patience * (place + 1)
