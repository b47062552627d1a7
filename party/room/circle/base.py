"""What every phase of a circle needs: who is in it, and its waits."""

from party.room.circle.state import Attempt, Circle, Entry, Wait
from party.room.clock import Deadline, has_passed
from party.room.context import Context, Facts, in_the_room
from party.room.moderation.record import is_waiting
from party.room.state import Party, arrival_of, once_per_state
from party.room.values import replace

# At the normal pace. The last call has a second more for each hidden letter.
SECONDS: dict[Wait, float] = {"writing": 60, "reading": 3, "holder": 6, "last_call": 10, "vote": 20}


def circle_of(party: Party) -> Circle:
    """For a rule that is admitted only while there is one."""
    assert party.circle is not None
    return party.circle


def with_circle(party: Party, circle: Circle) -> Party:
    return replace(party, circle=circle)


@once_per_state
def members(party: Party) -> list[str]:
    """Everyone who is in no duel."""
    return [player.id for player in party.players.values() if not player.match]


@once_per_state
def present(party: Party) -> list[str]:
    """Those whom the circle waits for, asleep or not, in the order of their arrival."""
    return sorted(filter(in_the_room(party).__contains__, members(party)), key=arrival_of)


def is_member(context: Context) -> bool:
    return context.party.circle is not None and context.player is not None and not context.match


def settled_entries(party: Party) -> dict[str, Entry]:
    """All but those that are waiting for the host."""
    return {
        player: each for player, each in party.entries.items() if not is_waiting(party, each.item)
    }


def attempt_of(party: Party, player: str) -> Attempt:
    return party.attempts.get(player) or Attempt()


def with_attempt(party: Party, player: str, attempt: Attempt) -> Party:
    return replace(party, attempts={**party.attempts, player: attempt})


def waiting_for(circle: Circle, wait: Wait, facts: Facts, extra: float = 0) -> Circle:
    deadline = Deadline(facts.now, SECONDS[wait] + extra)
    return replace(circle, wait=wait, deadline=deadline, since=facts.now)


def paced_deadline(party: Party) -> Deadline | None:
    """When the current wait ends at the host's pace, if it ever does."""
    circle = party.circle
    if circle is None or circle.wait is None or circle.deadline is None:
        return None
    return circle.deadline.at(party.settings.pace)


def is_overdue(party: Party, facts: Facts) -> bool:
    return has_passed(paced_deadline(party), facts.now)
