"""One duel at a time, on the TV. The others wait in line."""

from itertools import islice

from party.room import commands
from party.room.context import Context, Facts
from party.room.duels.match import close_match, line_up, start_play
from party.room.formats.base import Format
from party.room.state import Match, Party

# The next pair may have walked off too, so those behind it get their say after as long again.
_CONTENDERS = 3
# Pairs in line at which one stage has become a long wait, at about eight minutes a duel.
_LONG_QUEUE = 3


class Stage(Format):
    def start(self, party: Party, facts: Facts) -> Party:
        """The next pair starts if nobody present holds the stage. A table needs none."""
        for match in party.line:
            if match.private and match.duel is None:
                party = start_play(party, match, facts, private=True)
        line = _contenders(party, facts)
        if line and all(_deserted(match, facts) for match in party.live):
            return _hand_over(party, line[0], facts)
        return party

    def featured(self, party: Party) -> Match | None:
        """The stage's holder, or else the oldest."""
        matches = (*party.live, *party.matches.values())
        return next((each for each in matches if all(each.shared) or not each.private), None)

    def is_private(self, match: Match) -> bool:
        return match.private

    def shows_tables(self, party: Party) -> bool:
        """Tables that are finishing are more to look at than a pair that has not begun."""
        match = self.featured(party)
        return match is None or match.duel is None

    def queue(self, party: Party) -> list[Match]:
        public = (match for match in party.matches.values() if not match.private)
        preparing = (match for match in public if match.phase in ("theme", "writing"))
        return [*party.line, *preparing]

    def queue_is_long(self, party: Party) -> bool:
        return len(party.matches) > _LONG_QUEUE

    def contenders(self, party: Party, facts: Facts) -> list[Match]:
        return _contenders(party, facts)


def may_begin(context: Context) -> bool:
    if context.phase != "waiting":
        return False
    line = [match.id for match in _contenders(context.party, context.facts)]
    own = context.place[0].id
    return own in line and all(
        _gives_way(match, line.index(own), context.facts) for match in context.party.live
    )


def begin(context: Context, _: commands.Begin) -> Party:
    return _hand_over(context.party, context.place[0], context.facts)


def _contenders(party: Party, facts: Facts) -> list[Match]:
    """The first few in line, among those with someone present."""
    return list(islice((each for each in party.line if not _abandoned(each, facts)), _CONTENDERS))


def _hand_over(party: Party, match: Match, facts: Facts) -> Party:
    for holder in party.live:
        over = holder.phase == "story"
        party = close_match(party, holder) if over else line_up(party, holder, facts)
    return start_play(party, match, facts, private=match.private)


def _abandoned(match: Match, facts: Facts) -> bool:
    return facts.gone.issuperset(match.people)


def _deserted(match: Match, facts: Facts) -> bool:
    """Phones lock while their owners tell a story, so that gets its time all the same."""
    telling = match.phase == "story" and not match.deadline.has_passed(facts.now)
    return _abandoned(match, facts) and not telling


def _gives_way(match: Match, place: int, facts: Facts) -> bool:
    if match.phase == "story" and place == 0 and not (match.staying(0) and match.staying(1)):
        return True
    return _abandoned(match, facts) or match.deadline.times(place + 1).has_passed(facts.now)
