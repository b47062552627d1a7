"""Guests write for their duel, or if they are free, for the circle."""

from collections.abc import Iterator
from dataclasses import dataclass

from party.pretend.troupe import Troupe
from party.room.activities.circle import base as circles
from party.room.activities.circle.commands import CircleWrite, WriteAhead
from party.room.activities.duels.base import has_sealed, matches
from party.room.activities.duels.commands import Write
from party.room.commands import Command


@dataclass
class _Draft:
    phrase: str
    thinking: float
    seconds_a_letter: float
    spent: float = 0

    @property
    def is_being_thought_of(self) -> bool:
        return 0 < self.spent < self.thinking

    @property
    def is_typed(self) -> bool:
        return self.spent >= self.thinking + self.seconds_a_letter * len(self.phrase)


class Writers:
    """A duel interrupts a phrase for the circle, and its writer goes on afterwards."""

    def __init__(self, troupe: Troupe) -> None:
        self._troupe = troupe
        self._drafts: dict[tuple[str, str], _Draft] = {}

    def write_for(self, seconds: float) -> set[str]:
        """Returns those who were writing."""
        troupe = self._troupe
        tasks = [each for each in self._tasks() if each[0] in troupe.guests]
        for writer, purpose in tasks:
            if (writer, purpose) not in self._drafts:
                phrase = troupe.phrase_for(writer)
                thinking = troupe.habits.thinking_of_a_phrase.pick(troupe.dice)
                self._drafts[writer, purpose] = _Draft(phrase, thinking, troupe.guests[writer])
            draft = self._drafts[writer, purpose]
            troupe.phones.want(writer)
            # Thinking takes no phone, and does not keep one awake.
            if draft.is_being_thought_of:
                draft.spent += seconds
            elif troupe.phones.is_on(writer):
                draft.spent += seconds
                troupe.phones.touch(writer)
                if draft.is_typed:
                    troupe.send(writer, self._sealing(writer, draft.phrase), after=0)
        return {writer for writer, _ in tasks}

    def _tasks(self) -> Iterator[tuple[str, str]]:
        """Who is writing, and for which duel or which circle."""
        party = self._troupe.party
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
        party = self._troupe.party
        if match := party.players[writer].match:
            return Write(match, phrase)
        circle = circles.find(party)
        return CircleWrite(circle.id, phrase) if circle else WriteAhead(phrase)
