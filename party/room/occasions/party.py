"""A party: duels at tables, a long circle, and a final between the two leaders."""

from party.room.occasions.occasion import Occasion, Tables

PARTY = Occasion(
    name="party",
    packs=("family", "friends", "music_film"),
    tables=Tables(circle_share=0.6, has_a_final=True, opens_with_the_circle_up_to=10),
)
