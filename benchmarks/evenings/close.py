"""What guests do at the close: they keep phrases, and vote on them."""

from benchmarks.evenings import habits
from benchmarks.evenings.room import Room
from party.room import commands
from party.room.activities.awards.ceremony import AwardVote
from party.room.activities.awards.state import Ceremony, find
from party.room.album.keeping import offered
from party.room.album.state import VOTED


def react(room: Room) -> None:
    ceremony = find(room.party)
    if ceremony is None or not room.is_new(ceremony.phase):
        return
    if ceremony.phase == "keeping":
        _keep(room)
    elif ceremony.phase == "voting":
        _vote(room, ceremony)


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
