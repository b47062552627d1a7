"""Party time, and who has been away for how long. Neither is ever saved."""

from collections import Counter

from party.room.state import Party

GONE_AFTER = 60.0
# A longer gap between two looks at the clock means that the laptop slept.
_LONGEST_TICK = 2.0


class Presence:
    def __init__(self, party: Party) -> None:
        self._connections: Counter[str] = Counter()
        self.restart(party)

    def restart(self, party: Party) -> None:
        """Goes on from the last time that the party noted, so that no wait has run out since."""
        self.now = max((match.since for match in party.matches.values()), default=0.0)
        self.gone: frozenset[str] = frozenset()
        self._last_seen: dict[str, float] = {}

    def arrive(self, seat: str) -> None:
        self._connections[seat] += 1

    def leave(self, seat: str) -> None:
        self._connections[seat] -= 1
        if not self._connections[seat]:
            del self._connections[seat]

    def advance(self, party: Party, seconds: float) -> None:
        """Lets time pass, and works out who is gone."""
        if not party.settings.paused:
            self.now += max(0.0, min(seconds, _LONGEST_TICK))
        self._last_seen = {
            player: self.now if seat in self._connections else self._last_seen.get(player, self.now)
            for seat, player in party.seats.items()
            if player is not None and not party.players[player].computer
        }
        gone = {each for each, seen in self._last_seen.items() if self.now - seen >= GONE_AFTER}
        if gone != self.gone:
            self.gone = frozenset(gone)
