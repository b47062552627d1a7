"""Guests write for their duel, or if they are free, for the circle."""

from collections.abc import Iterator

from benchmarks.evenings.habits import Draft
from benchmarks.evenings.room import Room
from party.room.activities.circle import base as circles
from party.room.activities.circle.commands import CircleWrite, WriteAhead
from party.room.activities.duels.base import has_sealed, matches
from party.room.activities.duels.commands import Write
from party.room.commands import Command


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
        """Who is writing, and for which duel or which circle."""
        party = self._room.party
        for match in matches(party):
            for side in (0, 1):
                if match.phase == "writing" and not has_sealed(party, match, side):
                    yield match.sides[side][0], match.id
        under_way = circles.find(party)
        circle = under_way or circles.find_next(party)
        if circle and (under_way is None or under_way.phase == "writing"):
            free = (each.id for each in party.players.values() if not each.match)
            yield from ((each, circle.id) for each in free if each not in circles.written(party))

    def _sealing(self, writer: str, phrase: str) -> Command:
        party = self._room.party
        if match := party.players[writer].match:
            return Write(match, phrase)
        circle = circles.find(party)
        return CircleWrite(circle.id, phrase) if circle else WriteAhead(phrase)
