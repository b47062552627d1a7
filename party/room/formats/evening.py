"""The duels of an evening, which its programme arranges: see `party.room.evening`."""

from party.room.context import Facts
from party.room.duels.match import start_play
from party.room.formats.stage import Stage
from party.room.formats.tables import Tables
from party.room.state import Party


class Round(Tables):
    admits_duels = False


class Showdown(Stage):
    admits_duels = False

    def start(self, party: Party, facts: Facts) -> Party:
        """There is no line for this stage, and a pair that is asleep is called to it."""
        for match in party.line:
            party = start_play(party, match, facts, private=match.private)
        return party


class Interval(Tables):
    """A card, or the close."""

    admits_duels = False
    scene = "evening"
