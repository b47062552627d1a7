"""What every act needs: its steps and their clocks, and its themes."""

from dataclasses import replace

from party.room.clock import Deadline
from party.room.context import Facts
from party.room.evening.state import Evening, Step, Topic
from party.room.state import SLOWER, Party
from party.room.suggestions import fresh_theme

# These are for showing something, so no pace stretches them.
_SHOWS: tuple[Step, ...] = ("card", "results")


def evening_of(party: Party) -> Evening:
    """For a rule that is admitted only while there is one."""
    assert party.evening is not None
    return party.evening


def with_evening(party: Party, evening: Evening) -> Party:
    return replace(party, evening=evening)


def enter(party: Party, step: Step, facts: Facts, seconds: float | None = None) -> Party:
    deadline = None if seconds is None else Deadline(facts.now, seconds)
    return with_evening(
        party,
        replace(evening_of(party), step=step, since=facts.now, deadline=deadline, extended=False),
    )


def paced_deadline(party: Party) -> Deadline | None:
    """When the current step ends at the host's pace, if it ever does."""
    evening = party.evening
    if evening is None or evening.deadline is None:
        return None
    slower = 1 if evening.step in _SHOWS else SLOWER[party.settings.pace]
    return None if slower is None else evening.deadline.times(slower)


def is_overdue(party: Party, facts: Facts) -> bool:
    deadline = paced_deadline(party)
    return deadline is not None and deadline.has_passed(facts.now)


def new_topic(party: Party, facts: Facts) -> tuple[Party, Topic]:
    evening = evening_of(party)
    party, theme = fresh_theme(party, evening.packs, facts)
    name = evening.honoree_name or ""
    title = theme.title.get(party.settings.language) or theme.title["es"]
    return party, Topic(title.replace("{name}", name), theme.questions)
