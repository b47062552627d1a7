"""A celebration: circles about a guest of honour, with no winners, and then a tribute."""

from party.room.occasions.occasion import Occasion

CELEBRATION = Occasion(
    name="celebration",
    packs=("celebration",),
    close="tribute",
    closing_look="festive",
    is_ranked=False,
    has_an_honoree=True,
)
