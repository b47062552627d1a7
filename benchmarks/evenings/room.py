"""A party with no server, its clock, and the commands that its guests are about to send."""

import heapq
from collections.abc import Hashable
from itertools import count
from random import Random

from benchmarks.evenings import habits
from party.game.refusal import Refusal
from party.room import commands, rules
from party.room.context import WATCHER, Actor, Facts
from party.room.evening.base import evening_of
from party.room.evening.state import Evening
from party.room.state import Party
from party.themes import built_in

_THEMES = built_in()
# What a guest is told when the evening has moved on while they were at it.
_TOO_LATE = ("stale", "not_allowed")


class Room:
    def __init__(self, guests: int, dice: Random) -> None:
        self.party = Party("KXRT")
        self.dice = dice
        self.now = 0.0
        self._agenda: list[tuple[float, int, Actor, commands.Command]] = []
        self._order = count()
        self._noticed: set[Hashable] = set()
        for number in range(guests):
            self.apply(Actor(f"seat {number}"), commands.Join(f"Guest {number}"))
        self._actors = {player: Actor(seat) for seat, player in self.party.seats.items()}
        self.guests = {
            each: habits.Guest(each, dice.uniform(*habits.TYPING)) for each in self.party.players
        }

    @property
    def evening(self) -> Evening:
        return evening_of(self.party)

    @property
    def facts(self) -> Facts:
        return Facts(self.now, self.dice, _THEMES)

    def actor(self, guest: str) -> Actor:
        return self._actors[guest]

    def apply(self, actor: Actor, command: commands.Command) -> None:
        self.party = rules.apply(self.party, actor, command, self.facts)

    def is_new(self, *cue: Hashable) -> bool:
        """True only the first time, so that guests answer each cue once."""
        new = cue not in self._noticed
        self._noticed.add(cue)
        return new

    def send(self, guest: str, command: commands.Command, after: float) -> None:
        event = (self.now + after, next(self._order), self.actor(guest), command)
        heapq.heappush(self._agenda, event)

    def pass_time(self, seconds: float) -> None:
        """Applies each command that falls due, at its own moment, and then a tick."""
        end = self.now + seconds
        while self._agenda and self._agenda[0][0] <= end:
            self.now, _, actor, command = heapq.heappop(self._agenda)
            try:
                self.apply(actor, command)
            except Refusal as refusal:
                if refusal.code not in _TOO_LATE:
                    raise
        self.now = end
        self.apply(WATCHER, commands.Tick())
