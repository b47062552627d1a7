"""Keeps every connected screen showing the current view, sending only what it lacks."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

import msgspec

from party.room import stage
from party.room.scene import Actor
from party.room.state import Party, touched
from party.session import Session
from party.web.sections import Sections
from party.web.wire import Wire


@dataclass(eq=False)
class Screen:
    id: str
    actor: Actor
    shown: dict[str, bytes] = field(default_factory=dict)


class Screens:
    """Those whom a change concerns are told at once. The rest catch up a moment later, so that
    250 arrivals do not each send the roster to 250 phones."""

    def __init__(self, session: Session, sections: Sections, wire: Wire) -> None:
        self.connected: dict[str, Screen] = {}
        self._session = session
        self._sections = sections
        self._wire = wire
        self._catching_up = False
        session.listeners.append(self._tell)

    def add(self, screen: Screen) -> None:
        self.connected[screen.id] = screen
        if screen.actor.seat:
            self._session.presence.arrive(screen.actor.seat)
        self.refresh([screen])

    def remove(self, screen_id: str) -> None:
        screen = self.connected.pop(screen_id, None)
        if screen and screen.actor.seat:
            self._session.presence.leave(screen.actor.seat)

    def refresh(self, screens: Iterable[Screen]) -> None:
        """Brings these screens up to date now, with one message for all that lack the same."""
        views: dict[Actor, dict[str, bytes]] = {}
        audiences: dict[tuple[tuple[str, bytes], ...], list[str]] = defaultdict(list)
        for screen in screens:
            if (view := views.get(screen.actor)) is None:
                view = views[screen.actor] = self._sections.of(screen.actor)
            news = tuple(item for item in view.items() if screen.shown.get(item[0]) != item[1])
            screen.shown = view
            if news:
                audiences[news].append(screen.id)
        for news, audience in audiences.items():
            self._wire.send(
                "view", {name: msgspec.Raw(section) for name, section in news}, audience
            )

    def refresh_hosts(self) -> None:
        self.refresh(screen for screen in self.connected.values() if screen.actor.host)

    def refresh_contenders(self) -> None:
        """Those next in line may take the stage once enough time has passed, with no command."""
        party = self._session.party
        line = stage.contenders(party, self._session.facts)
        if players := {player for match in line for player in match.players}:
            screens = self.connected.values()
            self.refresh(s for s in screens if party.seats.get(s.actor.seat or "") in players)

    def refresh_soon(self) -> None:
        """Brings every screen up to date in a moment: the more of them, the longer a moment."""
        if not self._catching_up:
            self._catching_up = True
            self._wire.later(0.02 + 0.002 * len(self.connected), self._catch_up)

    def _catch_up(self) -> None:
        self._catching_up = False
        self.refresh(self.connected.values())

    def _tell(self, before: Party, senders: set[Actor]) -> None:
        after = self._session.party
        if before.seats is not after.seats:
            self._turn_out(another_party=before.code != after.code)
        concerned = set(touched(before.players, after.players))
        for name in touched(before.matches, after.matches):
            if match := after.matches.get(name):
                concerned.update(match.players)
            else:
                self._sections.forget(name)
        board_changed = before.featured is not after.featured

        def is_concerned(screen: Screen) -> bool:
            player = after.players.get(after.seats.get(screen.actor.seat or "") or "")
            match = after.matches.get(player.match or "") if player else None
            watching = match is None or match.phase == "waiting"
            return (
                screen.actor in senders
                or before.settings is not after.settings
                or (board_changed and watching)
                or (player is not None and player.id in concerned)
            )

        self.refresh(filter(is_concerned, self.connected.values()))
        self.refresh_soon()

    def _turn_out(self, another_party: bool) -> None:
        """Hangs up on lost seats. Boards and desks go on to another party; guests need its code."""
        seats = self._session.party.seats
        for screen in list(self.connected.values()):
            seat = screen.actor.seat
            if seat and (another_party or (seat in seats and seats[seat] is None)):
                self._wire.hang_up(screen.id)
