"""Whose phone is connected, and for how long it has not been. None of it is saved.

An evening and a circle call those who are `asleep`: see `calls.py`. Duels of free play have no
call. There, nothing ends because of someone until they are `gone`, which takes party time, so a
pause or a restart costs nobody a duel. None starts with someone who is `absent`, which is quicker.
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
        """Gives every phone its time to come back."""
        self.asleep: frozenset[str] = frozenset()
        self.gone: frozenset[str] = frozenset()
        # Not seen for a minute, pauses included.
        self.away: frozenset[str] = frozenset()
        # By player, for those whose page has named its device.
        self.devices: dict[str, str] = {}
        self._all_slept_until = 0.0
        self._last_seen: dict[str, _Sighting] = {}
        self._player_at = _people(party)
        self.offline = self.absent = self._unseen_since_restart = frozenset(self._unconnected())

    def arrive(self, seat: str, device: str | None = None) -> None:
        self._connections[seat] += 1
        if device:
            self._device_at[seat] = device
        if (player := self._player_at.get(seat)) in self.offline:
            self._unseen_since_restart -= {player}
            self.absent -= {player}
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
        if offline == seen.keys():
            self._all_slept_until = clock.now
        # Phones that slept together wake one by one, and the first must not find the rest gone.
        since = {each: max(seen[each].party_time, self._all_slept_until) for each in away}
        gone = {each for each in away if clock.now - since[each] >= GONE_AFTER}
        # A seat that was claimed is back, though its old token never will be.
        self._unseen_since_restart &= offline
        self.offline, self.asleep = frozenset(offline), frozenset(asleep)
        self.gone, self.away = frozenset(gone), frozenset(away)
        self.absent = self.away | self._unseen_since_restart
        named = self._device_at.keys() & self._player_at.keys()
        self.devices = {self._player_at[seat]: self._device_at[seat] for seat in named}

    def _unconnected(self) -> set[str]:
        return {player for seat, player in self._player_at.items() if seat not in self._connections}


def _people(party: Party) -> dict[str, str]:
    seated = ((seat, player) for seat, player in party.seats.items() if player)
    return {seat: player for seat, player in seated if party.players[player].has_a_phone}
