"""What pretend guests do at a tribute."""

from party.room.activities.tribute.state import find, kept_tonight
from party.room.activities.tribute.steps import RaiseGlass, Remember
from party.room.pretending.guests import PretendPlayer


class PretendWellWishers(PretendPlayer):
    def react(self) -> None:
        guests, party = self.guests, self.guests.party
        if (tribute := find(party)) is None or not guests.is_new(tribute.id, tribute.phase):
            return
        if tribute.phase == "keeping":
            guests.keep_some()
        elif tribute.phase == "picking" and (honoree := party.chapters[tribute.id].honoree):
            told = guests.dice.choice(kept_tonight(party, tribute.id)[0])
            guests.send(honoree, Remember(told.id), guests.habits.picking_a_story.pick(guests.dice))
        for guest in guests.ids if tribute.phase == "toast" else ():
            guests.tap(guest, RaiseGlass())
