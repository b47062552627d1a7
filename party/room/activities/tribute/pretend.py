"""What pretend guests do at a tribute."""

from party.room.activities.tribute.state import find
from party.room.activities.tribute.steps import WORD_SECONDS, EndWord, RaiseGlass
from party.room.pretending.guests import PretendPlayer


class PretendWellWishers(PretendPlayer):
    def react(self) -> None:
        guests, party = self.guests, self.guests.party
        if (tribute := find(party)) is None or not guests.is_new(tribute.id, tribute.phase):
            return
        if tribute.phase == "word":
            honoree = party.current_act().honoree
            seconds = guests.habits.telling.pick(guests.dice)
            ender, wait = (honoree, 0) if honoree else (next(iter(guests.ids)), WORD_SECONDS + 1)
            guests.send_after_talking(ender, EndWord(), max(wait, seconds))
        for guest in guests.ids if tribute.phase == "toast" else ():
            guests.tap(guest, RaiseGlass())
