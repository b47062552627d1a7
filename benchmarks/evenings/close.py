"""What guests do at the close: they keep phrases, and then vote on them or pay a tribute."""

from benchmarks.evenings import habits
from benchmarks.evenings.room import Room
from party.room import commands
from party.room.activities.awards.ceremony import AwardVote
from party.room.activities.awards.state import Ceremony
from party.room.activities.tribute.state import Tribute, kept_tonight
from party.room.activities.tribute.steps import RaiseGlass, Remember
from party.room.album.keeping import offered
from party.room.album.state import VOTED


def react(room: Room) -> None:
    floor = room.party.floor
    if not (isinstance(floor, Ceremony | Tribute) and room.is_new(floor.phase)):
        return
    if floor.phase == "keeping":
        _keep(room)
    elif isinstance(floor, Ceremony) and floor.phase == "voting":
        _vote(room, floor)
    elif floor.phase == "picking" and (honoree := room.evening.honoree):
        pick = Remember(room.dice.choice(kept_tonight(room.party, floor.id)[0]).id)
        room.send(honoree, pick, habits.PICKING_A_STORY.pick(room.dice))
    elif floor.phase == "toast":
        for guest in room.guests:
            room.send(guest, RaiseGlass(), habits.A_TAP.pick(room.dice))


def _keep(room: Room) -> None:
    for told in offered(room.party):
        if room.dice.random() < habits.SHARE_KEPT:
            room.send(told.author, commands.Keep(told.id, True), habits.A_TAP.pick(room.dice))


def _vote(room: Room, ceremony: Ceremony) -> None:
    nominees = ceremony.still_nominated(room.party)
    for guest in room.guests:
        choices = [each.id for each in nominees if each.author != guest]
        seconds = 0.0
        for award in VOTED if choices else ():
            seconds += habits.VOTING_FOR_AN_AWARD.pick(room.dice)
            room.send(guest, AwardVote(award, room.dice.choice(choices)), seconds)
