"""Who is here. It is never saved.

Nothing ends because of someone until they are `gone`, which takes party time, so a pause or a
restart costs nobody a duel. Nothing starts with someone who is `absent`, which is quicker.
"""

from collections import Counter
from typing import NamedTuple

from party.room.clock import PartyClock
from party.room.state import Party

GONE_AFTER = 60.0


class _Sighting(NamedTuple):
    party_time: float
    awake_time: float


class Presence:
    def __init__(self, party: Party) -> None:
        self._connections: Counter[str] = Counter()
        self.restart(party)

    def restart(self, party: Party) -> None:
        """Gives every phone its time to come back."""
        self.gone: frozenset[str] = frozenset()
        # Not seen for a minute, pauses included.
        self.away: frozenset[str] = frozenset()
        self._last_seen: dict[str, _Sighting] = {}
        self._player_at = _people(party)
        # Not seen since the restart.
        self._awaited = frozenset(
            player for seat, player in self._player_at.items() if seat not in self._connections
        )
        self.absent = self._awaited

    def arrive(self, seat: str) -> None:
        self._connections[seat] += 1
        if (player := self._player_at.get(seat)) in self.absent:
            self._awaited -= {player}
            self.absent -= {player}

    def leave(self, seat: str) -> None:
        self._connections[seat] -= 1
        if not self._connections[seat]:
            del self._connections[seat]

    def update(self, party: Party, clock: PartyClock) -> None:
        now, self._player_at = _Sighting(clock.now, clock.awake), _people(party)
        self._last_seen = {
            player: now if seat in self._connections else self._last_seen.get(player, now)
            for seat, player in self._player_at.items()
        }
        unseen = [(player, seen) for player, seen in self._last_seen.items() if seen is not now]
        gone = {each for each, seen in unseen if now.party_time - seen.party_time >= GONE_AFTER}
        away = {each for each, seen in unseen if now.awake_time - seen.awake_time >= GONE_AFTER}
        # A seat that was claimed is back, though its old token never will be.
        here = {player for seat, player in self._player_at.items() if seat in self._connections}
        self._awaited -= here
        self.gone = _kept_if_same(self.gone, gone)
        self.away = _kept_if_same(self.away, away)
        self.absent = _kept_if_same(self.absent, away | self._awaited)


def _people(party: Party) -> dict[str, str]:
    seated = ((seat, player) for seat, player in party.seats.items() if player)
    return {seat: player for seat, player in seated if not party.players[player].computer}


def _kept_if_same(old: frozenset[str], new: set[str]) -> frozenset[str]:
    """Views are cached by the identity of what they are made from."""
    return old if old == new else frozenset(new)
