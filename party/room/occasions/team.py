"""A team at work: many short duels, so that each person meets several others."""

from party.room.occasions.occasion import Occasion, Tables

TEAM = Occasion(
    name="team",
    packs=("colleagues",),
    tables=Tables(circle_share=0.3, has_short_duels=True, fewest_rounds=2),
)
