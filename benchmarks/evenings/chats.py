"""What guests do when they are introduced: each tells a story, and then they ask for another."""

from benchmarks.evenings.room import Room
from party.room import commands


def react(room: Room) -> None:
    for player in room.party.players.values():
        chat = player.chat
        if chat and chat.people[1:] and room.is_new(chat.people, chat.topic.title):
            seconds = sum(room.habits.telling.pick(room.dice) for _ in chat.people)
            room.send_after_talking(player.id, commands.ChangeSubject(chat.topic.title), seconds)
