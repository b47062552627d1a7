"""What happens with nobody asking: when a deadline passes, or when what was awaited is there."""

from collections.abc import Callable

from party.room import calls, formats
from party.room.circle import solving, story, voting, writing
from party.room.context import Facts
from party.room.duels import seating
from party.room.evening import chatting, honoree, running
from party.room.moderation import verdicts
from party.room.state import Party

# Returns the very same party if it has nothing to do.
TimedRule = Callable[[Party, Facts], Party]

TIMED_RULES: list[TimedRule] = [
    verdicts.wait_for_the_host,
    seating.pair_the_ready,
    formats.start_matches,
    writing.end_when_due,
    solving.call_when_most_have_it,
    solving.keep_the_bowl_moving,
    voting.end_when_due,
    story.end_when_due,
    running.go_on,
    chatting.introduce_the_idle,
]
# Those who are awake need not wait for a call to end before they begin their own duel.
_WHILE_HELD: list[TimedRule] = [seating.pair_the_ready, formats.start_matches]


def run(party: Party, facts: Facts) -> Party:
    """Each rule once, in order. In a pause nothing happens by itself."""
    party, time_runs = calls.attend(honoree.follow(party, facts), facts)
    if not party.settings.paused:
        for rule in TIMED_RULES if time_runs else _WHILE_HELD:
            party = rule(party, facts)
    return party
