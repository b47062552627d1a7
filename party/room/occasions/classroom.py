"""A class: the teacher reads every text, spelling counts, and one plan serves class after class."""

from party.room.occasions.occasion import Occasion, Tables

CLASS = Occasion(
    name="class",
    packs=("learners",),
    other_packs=("A2", "B1"),
    tables=Tables(circle_share=0.3, most_phrases=5),
    is_moderated=True,
    forgives_slips=False,
    is_played_once=False,
)
