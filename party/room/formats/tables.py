"""Every duel at once, each on its own phones."""

from party.room.context import Facts
from party.room.duels.match import start_play
from party.room.formats.base import Format
from party.room.state import Match, Party


class Tables(Format):
    def start(self, party: Party, facts: Facts) -> Party:
        for match in party.line:
            party = start_play(party, match, facts, private=True)
        return party

    def featured(self, party: Party) -> Match | None:
        """The first that both of its sides shared."""
        shared = (match for match in party.matches.values() if all(match.shared))
        return min(shared, key=lambda match: match.ticket, default=None)

    def is_private(self, match: Match) -> bool:
        return True
