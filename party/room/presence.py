"""Who has been away, and for how long. It is never saved."""

from collections import Counter

from party.room.state import Party

GONE_AFTER = 60.0


class Presence:
    def __init__(self) -> None:
        self._connections: Counter[str] = Counter()
        self.restart()

    def restart(self) -> None:
        """Gives every phone its time to come back."""
        self.gone: frozenset[str] = frozenset()
        self._last_seen: dict[str, float] = {}

    def arrive(self, seat: str) -> None:
        self._connections[seat] += 1

    def leave(self, seat: str) -> None:
        self._connections[seat] -= 1
        if not self._connections[seat]:
            del self._connections[seat]

    def update(self, party: Party, now: float) -> None:
        """Works out who is gone at this moment of party time."""
        self._last_seen = {
            player: now if seat in self._connections else self._last_seen.get(player, now)
            for seat, player in party.seats.items()
            if player is not None and not party.players[player].computer
        }
        gone = {each for each, seen in self._last_seen.items() if now - seen >= GONE_AFTER}
        # Views are cached by the identity of what they are made from.
        if gone != self.gone:
            self.gone = frozenset(gone)
