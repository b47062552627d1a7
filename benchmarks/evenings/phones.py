"""The guests' phones. Some lock when left alone, and any can lose the Wi-Fi."""

from collections.abc import Iterable, Mapping
from math import inf
from random import Random

from benchmarks.evenings import habits
from party.room.people.presence import Presence
from party.room.pretending.guests import Phones


class LockingPhones(Phones):
    """The server hears at once that a phone has gone, which makes for the most calls."""

    def __init__(
        self, presence: Presence, seats: Mapping[str, str], locking: Iterable[str], dice: Random
    ) -> None:
        self._presence = presence
        self._seats = seats
        self._dice = dice
        self._now = 0.0
        self._touched = dict.fromkeys(locking, 0.0)
        # For each phone that is locked, when its owner will have picked it up.
        self._wakes: dict[str, float] = {}
        self._no_wifi_until: dict[str, float] = {}
        self._connected: set[str] = set()
        self.update(0)

    def is_on(self, guest: str) -> bool:
        return guest in self._connected

    def touch(self, guest: str) -> None:
        if guest in self._touched:
            self._touched[guest] = self._now

    def want(self, guest: str) -> float:
        if self._wakes.get(guest) == inf:
            self._wakes[guest] = self._now + self._dice.uniform(*habits.WAKING)
        back = max(self._wakes.get(guest, 0), self._no_wifi_until.get(guest, 0))
        return max(0, back - self._now)

    def cut_off(self, guests: Iterable[str], seconds: float, spread: float = 0) -> None:
        """They come back one at a time, the last of them `spread` seconds after the first."""
        order = sorted(guests)
        self._dice.shuffle(order)
        gap = spread / max(1, len(order) - 1)
        self._no_wifi_until = {g: self._now + seconds + at * gap for at, g in enumerate(order)}

    def update(self, now: float) -> None:
        self._now = now
        for guest, touched in self._touched.items():
            if self._wakes.get(guest, inf) <= now:
                del self._wakes[guest]
                self.touch(guest)
            elif now - touched >= habits.LOCKS_AFTER:
                self._wakes.setdefault(guest, inf)
        cut_off = [guest for guest, until in self._no_wifi_until.items() if until > now]
        before, self._connected = (
            self._connected,
            self._seats.keys() - self._wakes.keys() - {*cut_off},
        )
        for guest in self._connected - before:
            self._presence.arrive(self._seats[guest])
        for guest in before - self._connected:
            self._presence.leave(self._seats[guest])
