"""The awards, as the rest of the room knows them."""

from party.room.activities.awards import ceremony, views, winners
from party.room.activities.awards.pretend import PretendVoters
from party.room.activities.awards.state import Ceremony, find
from party.room.activities.base import NOBODY, Activity, Need, Turn, most_of
from party.room.activities.state import FLOOR, ActSpec
from party.room.album.state import VOTED
from party.room.commands import Rule
from party.room.context import Context, Facts, in_the_room
from party.room.people.state import Note
from party.room.state import Party


class Awards(Activity[Ceremony]):
    states = (Ceremony,)
    acts = {"awards": 0}
    steps = ("voting", "results")
    pretend = PretendVoters
    scenes = ("awards",)
    additions = views.ADDITIONS
    rules = (Rule("award_vote", ceremony.AwardVote, ceremony.may_vote, ceremony.vote),)

    def seconds_for(self, kind: str, size: int) -> float:
        return 60

    def begin(self, party: Party, spec: ActSpec, facts: Facts) -> Party:
        return ceremony.begin(party, spec, facts)

    def settle(self, party: Party, facts: Facts) -> Party:
        if (current := find(party)) and current.phase == "voting":
            return ceremony.drop_void_votes(party, current, facts.now)
        return party

    def go_on(self, party: Party, floor: Ceremony, facts: Facts) -> Party:
        all_voted = floor.phase == "voting" and not ceremony.still_to_vote(party, floor)
        is_due = all_voted or party.is_overdue(facts.now)
        return ceremony.end_step(party, floor, facts) if is_due else party

    def end_step(self, party: Party, floor: Ceremony, facts: Facts) -> Party:
        return ceremony.end_step(party, floor, facts)

    def close(self, party: Party, note: Note | None, facts: Facts) -> Party:
        """Gives the awards even if the host has skipped their showing."""
        is_their_act = party.act_spec and party.act_spec.kind == "awards"
        return self.release(party, facts) if is_their_act else party

    def release(self, party: Party, facts: Facts) -> Party:
        party = winners.record(party, party.act_spec) if party.act_spec else party
        return party.without_state(FLOOR) if find(party) else party

    def see_out(self, party: Party, player: str, removed: bool, facts: Facts) -> Party:
        current = find(party)
        return ceremony.withdraw(party, current, player) if current and removed else party

    def need(self, party: Party, floor: Ceremony, now: float) -> Need:
        if floor.phase == "results":
            return NOBODY
        return most_of(ceremony.still_to_vote(party, floor), in_the_room(party))

    def turn_of(self, context: Context) -> Turn | None:
        is_due = ceremony.may_vote(context) and len(views.own(context).ballot) < len(VOTED)
        return "due" if is_due else None
