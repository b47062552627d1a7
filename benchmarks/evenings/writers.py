"""Guests write for their duel, or if they are free, for the circle."""

from collections.abc import Iterator

from benchmarks.evenings.habits import Draft
from benchmarks.evenings.room import Room
from party.room import commands


class Writers:
    """A duel interrupts a phrase for the circle, and its writer goes on afterwards."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._drafts: dict[tuple[str, str], Draft] = {}

    def write_for(self, seconds: float) -> set[str]:
        """Returns those who were writing."""
        room, tasks = self._room, list(self._tasks())
        for writer, purpose in tasks:
            if (writer, purpose) not in self._drafts:
                self._drafts[writer, purpose] = room.guests[writer].draft(room.dice)
            draft = self._drafts[writer, purpose]
            room.phones.want(writer)
            # Thinking takes no phone, and does not keep one awake.
            if draft.is_being_thought_of:
                draft.spent += seconds
            elif room.phones.is_on(writer):
                draft.spent += seconds
                room.phones.touch(writer)
                if draft.is_typed:
                    room.send(writer, self._sealing(writer, draft.phrase), after=0)
        return {writer for writer, _ in tasks}

    def _tasks(self) -> Iterator[tuple[str, str]]:
        """Who is writing, and for which duel or which circle's theme."""
        party = self._room.party
        for match in party.matches.values():
            for side, phrase in zip(match.sides, match.phrases, strict=True):
                if match.phase == "writing" and phrase is None:
                    yield side[0], match.id
        if theme := self._circles_theme():
            free = (each.id for each in party.players.values() if not each.match)
            yield from ((each, theme) for each in free if each not in party.entries)

    def _circles_theme(self) -> str | None:
        if under_way := self._room.party.circle:
            return under_way.theme if under_way.phase == "writing" else None
        topic = self._room.evening.circle_topic
        return topic.title if topic else None

    def _sealing(self, writer: str, phrase: str) -> commands.Command:
        party = self._room.party
        if match := party.players[writer].match:
            return commands.Write(match, phrase)
        if party.circle:
            return commands.CircleWrite(party.circle.id, phrase)
        return commands.WriteAhead(phrase)
