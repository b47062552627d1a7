"""What every act needs: its steps and their clocks, and its themes."""

import re

from party.room.clock import Deadline, has_passed
from party.room.context import Facts
from party.room.evening.state import Evening, Step, Topic
from party.room.state import Party
from party.room.suggestions import fresh_theme
from party.room.themes import Theme, in_language
from party.room.values import replace

# These are for showing something, so no pace stretches them.
SHOWS: tuple[Step, ...] = ("card", "results")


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
        replace(evening_of(party), step=step, since=facts.now, deadline=deadline, overtime=False),
    )


def paced_deadline(party: Party) -> Deadline | None:
    """When the current step ends at the host's pace, if it ever does."""
    evening = party.evening
    if evening is None or evening.deadline is None:
        return None
    return evening.deadline.at("normal" if evening.step in SHOWS else party.settings.pace)


def is_overdue(party: Party, facts: Facts) -> bool:
    return has_passed(paced_deadline(party), facts.now)


def new_topic(party: Party, facts: Facts) -> tuple[Party, Topic]:
    party, theme = fresh_theme(party, evening_of(party).packs, facts)
    return party, topic_of(party, theme)


def topic_of(party: Party, theme: Theme) -> Topic:
    title = in_language(theme.title, party.settings.language)
    return Topic(about(title, evening_of(party).honoree_name), theme.questions)


def about(title: str, name: str | None) -> str:
    """A theme's title, with the guest of honour's name in its place."""
    if name and name.startswith("el "):
        # "De el abuelo" is not Spanish.
        title = re.sub(r"\b(de|a) \{name\}", lambda found: f"{found[1]}l {name[3:]}", title)
    return title.replace("{name}", name or "")
