"""Keeps every connected screen showing the current view, sending only what it lacks."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import Protocol

import msgspec

from party.logs import log_failure
from party.room.context import Actor
from party.room.state import Party
from party.session import Session
from party.views.sections import PARTS, SHARED, Part, Sections

# How many screens are brought up to date before other clients get a turn.
_AT_A_TIME = 16
# Long enough for another client's message to be read and answered.
_TURN_SECONDS = 0.002


class Transport(Protocol):
    def send(self, event: str, data: object, connections: list[str]) -> None: ...

    def hang_up(self, connection: str) -> None: ...

    def later(self, seconds: float, call: Callable[[], None]) -> None: ...


@dataclass(eq=False)
class Screen:
    id: str
    actor: Actor
    # What its page calls the phone, so that seats which share one are known.
    device: str | None = None
    address: str = "127.0.0.1"
    # For a desk: the seats of its own browser, which count as present while it is connected.
    attends: list[str] = field(default_factory=list)
    # What it was last sent. Both are empty until it has had a view, and after one that failed.
    shown: dict[str, bytes] = field(default_factory=dict)
    parts: frozenset[Part] = frozenset()


class Screens:
    """All the connected screens.

    A change to a viewer's own section or to an urgent one is sent at once, and the rest are merged.
    """

    def __init__(self, session: Session, sections: Sections, transport: Transport) -> None:
        self.connected: dict[str, Screen] = {}
        self._session = session
        self._sections = sections
        self._transport = transport
        # Those that are waiting for their turn, in order, and those that can wait a moment more.
        self._due: dict[Screen, None] = {}
        self._behind: set[Screen] = set()
        self._is_taking_turns = self._is_catching_up = False
        # Those whose view could not be built. It is tried again at each tick.
        self._failing: set[Actor] = set()
        session.listeners.append(self._follow)

    def add(self, screen: Screen) -> None:
        self.connected[screen.id] = screen
        if screen.actor.seat:
            self._session.presence.arrive(screen.actor.seat, screen.device)
        self._tell([screen])

    def remove(self, screen_id: str) -> None:
        if screen := self.connected.pop(screen_id, None):
            if not self._of({screen.actor}):
                self._sections.forget(screen.actor)
                self._failing.discard(screen.actor)
            for seat in filter(None, (screen.actor.seat, *screen.attends)):
                self._session.presence.leave(seat)

    def tick(self) -> None:
        """Sends what changes with no command: who is gone, the address, who may take the stage."""
        self._tell(self._of(self._failing))

    def _follow(self, before: Party, senders: set[Actor]) -> None:
        after = self._session.party
        if before.seats is not after.seats:
            self._turn_out(another_party=before.code != after.code)
        self._tell(self._of(senders))

    def _tell(self, first: list[Screen]) -> None:
        """Sends whatever has changed. These screens have all of it before this returns."""
        try:
            stale = self._sections.advance()
        except Exception as error:
            log_failure(error)
            self._sections.forget_all()
            stale = {part for screen in self.connected.values() for part in screen.parts}
        self._refresh(first)
        others = [s for s in self.connected.values() if not stale.isdisjoint(s.parts)]
        others = [screen for screen in others if screen not in first]
        self._behind.update(others)
        own = [s for s in others if ("me", s.actor) in stale or (PARTS, s.actor) in stale]
        if len(own) <= _AT_A_TIME:
            self._refresh(own)
        else:
            for screen in own:
                if (PARTS, screen.actor) in stale:
                    # It now follows another duel or step, which must not arrive before its `me`.
                    screen.parts = frozenset()
        for part in stale:
            if part[0] in SHARED and SHARED[part[0]].is_urgent:
                self._pass_on(part, [screen for screen in others if part in screen.parts])
        if len(own) > _AT_A_TIME:
            self._refresh_in_turns(own)
        if self._behind and not self._is_catching_up:
            self._is_catching_up = True
            self._transport.later(0.02 + 0.002 * len(self.connected), self._catch_up)

    def _refresh(self, screens: Iterable[Screen]) -> None:
        """Brings these screens up to date now, with one message for all that lack the same."""
        audiences: dict[tuple[tuple[str, bytes], ...], list[str]] = defaultdict(list)
        for screen in screens:
            self._due.pop(screen, None)
            self._behind.discard(screen)
            if screen.id in self.connected:
                before = screen.shown
                self._rebuild(screen)
                if news := tuple(i for i in screen.shown.items() if before.get(i[0]) != i[1]):
                    audiences[news].append(screen.id)
        for news, audience in audiences.items():
            self._transport.send("view", {name: msgspec.Raw(part) for name, part in news}, audience)

    def _rebuild(self, screen: Screen) -> None:
        """Builds a screen's view. If that fails, it is logged and the other screens go on."""
        try:
            parts = self._sections.parts_of(screen.actor)
            screen.shown = {part[0]: self._sections.encoded(part) for part in parts}
            screen.parts = frozenset([*parts, (PARTS, screen.actor)])
            self._failing.discard(screen.actor)
        except Exception as error:
            screen.shown, screen.parts = {}, frozenset()
            if screen.actor not in self._failing:
                self._failing.add(screen.actor)
                log_failure(error)

    def _pass_on(self, part: Part, screens: list[Screen]) -> None:
        """Sends one section, in one message, to those of these screens that lack it."""
        if screens:
            name, section = part[0], self._sections.encoded(part)
            lacking = [screen for screen in screens if screen.shown[name] != section]
            for screen in lacking:
                screen.shown[name] = section
            self._transport.send("view", {name: msgspec.Raw(section)}, [s.id for s in lacking])

    def _catch_up(self) -> None:
        self._is_catching_up = False
        self._refresh_in_turns(list(self._behind))

    def _refresh_in_turns(self, screens: list[Screen]) -> None:
        """Brings these screens up to date a few at a time, the TVs first."""
        televisions = dict.fromkeys(screen for screen in screens if not screen.actor.seat)
        self._due = televisions | self._due | dict.fromkeys(screens)
        if not self._is_taking_turns:
            self._take_a_turn()

    def _take_a_turn(self) -> None:
        self._refresh(list(islice(self._due, _AT_A_TIME)))
        self._is_taking_turns = bool(self._due)
        if self._due:
            self._transport.later(_TURN_SECONDS, self._take_a_turn)

    def _of(self, actors: set[Actor]) -> list[Screen]:
        return [screen for screen in self.connected.values() if screen.actor in actors]

    def _turn_out(self, another_party: bool) -> None:
        """Hangs up on lost seats. Only the host's screens go on to another party."""
        seats = self._session.party.seats
        lost = [
            screen
            for screen in self.connected.values()
            if not screen.actor.host
            and (another_party or seats.get(screen.actor.seat or "", "") is None)
        ]
        for screen in lost:
            self.remove(screen.id)
        self._hang_up(lost)

    def _hang_up(self, screens: list[Screen]) -> None:
        for screen in screens[:_AT_A_TIME]:
            self._transport.hang_up(screen.id)
        if rest := screens[_AT_A_TIME:]:
            self._transport.later(_TURN_SECONDS, lambda: self._hang_up(rest))
