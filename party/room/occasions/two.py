"""Just two: duels with no clock, for as long as they like."""

from party.room.occasions.occasion import Occasion

TWO = Occasion(name="two", packs=("couples",), other_packs=("friends",), is_for_two=True)
