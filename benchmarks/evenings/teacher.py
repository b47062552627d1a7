"""What the teacher of a class does: every so often, they allow all that is waiting."""

from benchmarks.evenings import habits
from benchmarks.evenings.room import Room
from party.room import commands
from party.room.context import HOST
from party.room.moderation import record


def react(room: Room) -> None:
    waiting = record.queue(room.party)
    if (
        waiting
        and not room.disk.full
        and room.is_new("review", room.now // habits.SECONDS_BETWEEN_REVIEWS)
    ):
        room.session.run(HOST, commands.Allow(tuple(each.id for each in waiting)))
