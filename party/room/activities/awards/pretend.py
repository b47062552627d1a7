"""What pretend guests do at the awards: they vote."""

from party.room.activities.awards.ceremony import AwardVote
from party.room.activities.awards.state import find
from party.room.album.state import VOTED
from party.room.pretending.guests import PretendPlayer


class PretendVoters(PretendPlayer):
    def react(self) -> None:
        guests, ceremony = self.guests, find(self.guests.party)
        if ceremony is None or not guests.is_new(ceremony.id, ceremony.phase):
            return
        for guest in guests.ids if ceremony.phase == "voting" else ():
            choices = [w.id for w in ceremony.still_nominated(guests.party) if w.author != guest]
            seconds = 0.0
            for award in VOTED if choices else ():
                seconds += guests.habits.voting_for_an_award.pick(guests.dice)
                guests.send(guest, AwardVote(award, guests.dice.choice(choices)), seconds)
