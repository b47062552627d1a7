"""What the host is shown of a plan before Start."""

from itertools import islice

from party.room.evening import planning, preparing, topics
from party.room.evening.state import Plan
from party.room.state import Party
from party.room.themes.theme import Library, in_language, topic_of
from party.views import wire

_SPARE_THEMES = 20


def programme(party: Party, plan: Plan, library: Library) -> wire.Programme:
    guests, minutes = preparing.expected_guests(party, plan), plan.minutes or 0
    acts = planning.plan(plan.occasion, minutes, guests, len(plan.sent_in))
    acts = topics.assigned(party, plan, acts, library)
    played_in = [number for number, act in enumerate(acts) for _ in act.topics]
    count = max(len(played_in), len(plan.themes)) + _SPARE_THEMES
    language, name = party.settings.language, plan.honoree_name or "…"
    themes = [
        wire.PlannedTheme(
            in_language(theme.title, language),
            topic_of(theme, language, name).title,
            played_in[place] if place < len(played_in) else None,
        )
        for place, theme in enumerate(islice(topics.in_order(party, plan, library), count))
    ]
    return wire.Programme(
        guests,
        [wire.PlannedAct(act.kind, act.size, act.sent_in) for act in acts],
        planning.expected(acts),
        themes,
        min(planning.room_for(minutes), preparing.MAX_SENT_IN),
    )
