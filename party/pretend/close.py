"""What guests do at the close: they keep phrases, and then vote on them or pay a tribute."""

from party.pretend.troupe import Troupe
from party.room import commands
from party.room.activities.awards.ceremony import AwardVote
from party.room.activities.awards.state import Ceremony
from party.room.activities.tribute.state import Tribute, kept_tonight
from party.room.activities.tribute.steps import RaiseGlass, Remember
from party.room.album.keeping import offered
from party.room.album.state import VOTED
from party.room.evening.running import evening_of
from party.room.themes.deck import some_of


def react(troupe: Troupe) -> None:
    floor = troupe.party.floor
    if not (isinstance(floor, Ceremony | Tribute) and troupe.is_new(floor.phase)):
        return
    if floor.phase == "keeping":
        _keep(troupe)
    elif isinstance(floor, Ceremony) and floor.phase == "voting":
        _vote(troupe, floor)
    elif floor.phase == "picking" and (honoree := evening_of(troupe.party).honoree):
        for told in some_of(kept_tonight(troupe.party, floor.id)[0], troupe.dice)[:1]:
            troupe.send(honoree, Remember(told.id), troupe.habits.picking_a_story.pick(troupe.dice))
    elif floor.phase == "toast":
        for guest in troupe.guests:
            troupe.send(guest, RaiseGlass(), troupe.habits.a_tap.pick(troupe.dice))


def _keep(troupe: Troupe) -> None:
    for told in offered(troupe.party):
        if troupe.dice.random() < troupe.habits.share_kept:
            troupe.send(
                told.author, commands.Keep(told.id, True), troupe.habits.a_tap.pick(troupe.dice)
            )


def _vote(troupe: Troupe, ceremony: Ceremony) -> None:
    nominees = ceremony.still_nominated(troupe.party)
    for guest in troupe.guests:
        choices = [each.id for each in nominees if each.author != guest]
        seconds = 0.0
        for award in VOTED if choices else ():
            seconds += troupe.habits.voting_for_an_award.pick(troupe.dice)
            troupe.send(guest, AwardVote(award, troupe.dice.choice(choices)), seconds)
