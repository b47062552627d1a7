"""What guests do at the close: they keep phrases, and vote on them."""

from benchmarks.evenings import habits
from benchmarks.evenings.room import Room
from party.room import commands
from party.room.evening import awards


def react(room: Room) -> None:
    step = room.evening.step
    if step == "keeping" and room.is_new(step):
        _keep(room)
    elif step == "voting" and room.is_new(step):
        _vote(room)


def _keep(room: Room) -> None:
    for told in room.party.told.values():
        if room.dice.random() < habits.SHARE_KEPT:
            room.send(told.author, commands.Keep(told.id, True), habits.A_TAP.pick(room.dice))


def _vote(room: Room) -> None:
    nominees = awards.nominees_of(room.party)
    for guest in room.guests:
        choices = [each.id for each in nominees if each.author != guest]
        seconds = 0.0
        for award in awards.VOTED if choices else ():
            seconds += habits.VOTING_FOR_AN_AWARD.pick(room.dice)
            room.send(guest, commands.AwardVote(award, room.dice.choice(choices)), seconds)
