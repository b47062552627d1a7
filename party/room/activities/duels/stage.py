"""When a waiting match starts: at once at a table, and on the stage when that is free."""

from itertools import islice

from party.room.activities.duels import commands
from party.room.activities.duels.arrangement import at_tables
from party.room.activities.duels.base import line, live, phase_of, place_of, round_of
from party.room.activities.duels.match import close_match, line_up, start_play
from party.room.activities.duels.state import Match
from party.room.context import Context, Facts
from party.room.state import Party

# How many pairs in line may take an idle stage. The first may have walked off too, so each later
# one may after a longer wait.
_CONTENDERS = 3


def start_the_waiting(party: Party, facts: Facts) -> Party:
    """Starts the duels that need no stage, and gives a free or deserted stage to the next."""
    for match in line(party):
        if at_tables(party) or round_of(party) or (match.private and match.duel is None):
            party = start_play(party, match, facts)
    next_up = _contenders(party, facts)
    if next_up and all(_is_deserted(match, facts) for match in live(party)):
        return _hand_over(party, next_up[0], facts)
    return party


def may_begin(context: Context) -> bool:
    if phase_of(context) != "waiting":
        return False
    next_up = [match.id for match in _contenders(context.party, context.facts)]
    own = place_of(context)[0].id
    return own in next_up and all(
        _gives_way(match, next_up.index(own), context.facts) for match in live(context.party)
    )


def begin(context: Context, _: commands.Begin) -> Party:
    return _hand_over(context.party, place_of(context)[0], context.facts)


def _contenders(party: Party, facts: Facts) -> list[Match]:
    """The first few in line, among those with someone present."""
    present = (each for each in line(party) if not _is_abandoned(each, facts))
    return list(islice(present, _CONTENDERS))


def _hand_over(party: Party, match: Match, facts: Facts) -> Party:
    for holder in live(party):
        is_over = holder.phase == "story"
        party = close_match(party, holder) if is_over else line_up(party, holder, facts)
    return start_play(party, match, facts)


def _is_abandoned(match: Match, facts: Facts) -> bool:
    return facts.gone.issuperset(match.people)


def _is_deserted(match: Match, facts: Facts) -> bool:
    """Whether all of its players are gone. A story first gets its time, since phones lock."""
    is_telling = match.phase == "story" and not match.deadline.has_passed(facts.now)
    return _is_abandoned(match, facts) and not is_telling


def _gives_way(match: Match, place: int, facts: Facts) -> bool:
    if match.phase == "story" and place == 0 and not (match.staying(0) and match.staying(1)):
        return True
    return _is_abandoned(match, facts) or match.deadline.times(place + 1).has_passed(facts.now)
