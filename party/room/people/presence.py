"""Whose phone is not connected, and for how long. None of it is saved.

| A player is | once their phone has had no connection     | and then                           |
| `offline`   | for an instant                             | no clock runs out on them          |
| `asleep`    | for longer than a reload takes             | an evening or a circle calls them  |
| `away`      | for a minute, or since the server started  | free play gives them no new duel   |
| `gone`      | for a minute in which others were playing  | free play may go on without them   |
"""

from collections import Counter
from typing import NamedTuple

from party.room.clock import PartyClock
from party.room.state import Party

# Longer than a page takes to reload.
ASLEEP_AFTER = 5.0
GONE_AFTER = 60.0


class _Sighting(NamedTuple):
    party_time: float
    awake_time: float


class Presence:
    def __init__(self, party: Party) -> None:
        self._connections: Counter[str] = Counter()
        self._device_at: dict[str, str] = {}
        self.restart(party)

    def restart(self, party: Party) -> None:
        """Starts counting afresh, for a party that has just been opened."""
        self.asleep: frozenset[str] = frozenset()
        self.gone: frozenset[str] = frozenset()
        # By player, for those whose page has named its device.
        self.devices: dict[str, str] = {}
        self._all_slept_until = 0.0
        self._last_seen: dict[str, _Sighting] = {}
        self._player_at = _people(party)
        self.offline = self.away = frozenset(self._unconnected())

    def arrive(self, seat: str, device: str | None = None) -> None:
        self._connections[seat] += 1
        if device:
            self._device_at[seat] = device
        if (player := self._player_at.get(seat)) in self.offline:
            self.away -= {player}
            self.asleep -= {player}
            self.offline -= {player}

    def leave(self, seat: str) -> None:
        self._connections[seat] -= 1
        if not self._connections[seat]:
            del self._connections[seat]
            if seat not in self._player_at:
                self._device_at.pop(seat, None)

    def update(self, party: Party, clock: PartyClock) -> None:
        now, self._player_at = _Sighting(clock.now, clock.awake), _people(party)
        offline = self._unconnected()
        self._last_seen = seen = {
            player: self._last_seen.get(player, now) if player in offline else now
            for player in self._player_at.values()
        }
        asleep = {each for each in offline if clock.awake - seen[each].awake_time >= ASLEEP_AFTER}
        away = {each for each in asleep if clock.awake - seen[each].awake_time >= GONE_AFTER}
        away |= self.away & offline
        if offline == seen.keys():
            self._all_slept_until = clock.now
        # Phones that slept together wake one by one, and the first must not find the rest gone.
        since = {each: max(seen[each].party_time, self._all_slept_until) for each in away}
        gone = {each for each in away if clock.now - since[each] >= GONE_AFTER}
        self.offline, self.asleep = frozenset(offline), frozenset(asleep)
        self.gone, self.away = frozenset(gone), frozenset(away)
        named = self._device_at.keys() & self._player_at.keys()
        self.devices = {self._player_at[seat]: self._device_at[seat] for seat in named}

    def _unconnected(self) -> set[str]:
        return {player for seat, player in self._player_at.items() if seat not in self._connections}


def _people(party: Party) -> dict[str, str]:
    seated = ((seat, player) for seat, player in party.seats.items() if player)
    return {seat: player for seat, player in seated if party.players[player].has_a_phone}
