"""The questions that a way to play answers."""

from abc import ABC, abstractmethod
from typing import Literal

from party.room.context import Facts
from party.room.state import Match, Party


class Format(ABC):
    # Whether a new duel may be arranged.
    admits_duels = True
    # What the TV shows, for a format that has a scene of its own.
    scene: Literal["circle", "evening"] | None = None

    @abstractmethod
    def start(self, party: Party, facts: Facts) -> Party:
        """Starts whichever of the waiting matches can start now."""

    @abstractmethod
    def featured(self, party: Party) -> Match | None:
        """The match that the whole room may follow."""

    @abstractmethod
    def is_private(self, match: Match) -> bool:
        """Whether the room sees only a summary of this match, until both sides share it."""

    def shows_tables(self, party: Party) -> bool:
        """Whether the TV would sooner show those summaries than the featured match."""
        return self.featured(party) is None

    def queue(self, party: Party) -> list[Match]:
        """The matches that must wait for others to end, the next one first."""
        return []

    def queue_is_long(self, party: Party) -> bool:
        return False

    def contenders(self, party: Party, facts: Facts) -> list[Match]:
        """The waiting matches that time alone may allow to begin."""
        return []
