"""The whole room at one phrase. Its own rules are in `party.room.circle`."""

from party.room.context import Facts
from party.room.formats.base import Format
from party.room.state import Match, Party


class Circle(Format):
    """It takes the TV and everyone who is free. Duels under way finish in the host's format."""

    admits_duels = False
    scene = "circle"

    def __init__(self, for_duels: Format) -> None:
        self._for_duels = for_duels

    def start(self, party: Party, facts: Facts) -> Party:
        return self._for_duels.start(party, facts)

    def featured(self, party: Party) -> Match | None:
        return None

    def is_private(self, match: Match) -> bool:
        return self._for_duels.is_private(match)

    def queue(self, party: Party) -> list[Match]:
        return self._for_duels.queue(party)

    def contenders(self, party: Party, facts: Facts) -> list[Match]:
        return self._for_duels.contenders(party, facts)
