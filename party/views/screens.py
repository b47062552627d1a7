"""Keeps every connected screen showing the current view, sending only what it lacks."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

import msgspec

from party.logs import log_failure
from party.room import formats
from party.room.context import HOST, REVIEWER, Actor
from party.room.moderation import record
from party.room.state import Match, Party
from party.room.values import touched
from party.session import Session
from party.views import circle, evening, review
from party.views.sections import NULL, Sections

# Screens that are attended to between two chances for a move to get through.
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
    # Empty until it has had a view, and after one that could not be built.
    shown: dict[str, bytes] = field(default_factory=dict)

    @property
    def looks_on(self) -> bool:
        """Whether it follows the room, rather than only a duel of its own."""
        return self.shown.get("lobby") is not NULL


class Screens:
    """Those whom a change concerns are told at once. The rest catch up a moment later, so that
    250 arrivals do not each send the roster to 250 phones."""

    def __init__(self, session: Session, sections: Sections, transport: Transport) -> None:
        self.connected: dict[str, Screen] = {}
        self._session = session
        self._sections = sections
        self._transport = transport
        self._of_actor: dict[Actor, list[Screen]] = {}
        self._seat_of: dict[str, str] = {}
        self._index_seats()
        self._common = sections.common()
        self._laptop = sections.of_the_laptop()
        self._behind: set[Screen] = set()
        self._catching_up = False
        # Those whose view could not be built. It is tried again at each tick.
        self._failing: set[Actor] = set()
        session.listeners.append(self._tell)

    def add(self, screen: Screen) -> None:
        self.connected[screen.id] = screen
        self._of_actor.setdefault(screen.actor, []).append(screen)
        if screen.actor.seat:
            self._session.presence.arrive(screen.actor.seat, screen.device)
        self.refresh([screen])

    def remove(self, screen_id: str) -> None:
        if screen := self.connected.pop(screen_id, None):
            self._behind.discard(screen)
            self._of_actor[screen.actor].remove(screen)
            if not self._of_actor[screen.actor]:
                del self._of_actor[screen.actor]
                self._failing.discard(screen.actor)
            if screen.actor.seat:
                self._session.presence.leave(screen.actor.seat)

    def refresh(self, screens: Iterable[Screen]) -> None:
        """Brings these screens up to date now, with one message for all that lack the same."""
        views: dict[Actor, dict[str, bytes]] = {}
        audiences: dict[tuple[tuple[str, bytes], ...], list[str]] = defaultdict(list)
        for screen in screens:
            if screen.id not in self.connected:
                continue
            if (view := views.get(screen.actor)) is None:
                view = views[screen.actor] = self._view_of(screen.actor)
            news = tuple(item for item in view.items() if screen.shown.get(item[0]) != item[1])
            screen.shown = dict(view)
            if news:
                audiences[news].append(screen.id)
        for news, audience in audiences.items():
            self._transport.send("view", {name: msgspec.Raw(part) for name, part in news}, audience)

    def refresh_desks(self) -> None:
        self.refresh(self._of_actors([HOST, REVIEWER]))

    def tick(self) -> None:
        """For what changes with no command: who is gone, the address, who may take the stage."""
        self.refresh(self._of_actors(self._failing))
        party = self._session.party
        line = formats.in_use(party).contenders(party, self._session.facts)
        self.refresh(self._of_players(player for match in line for player in match.players))
        if self._common_changed():
            self._refresh_soon(self.connected.values())
        before, self._laptop = self._laptop, self._sections.of_the_laptop()
        if before != self._laptop:
            self.refresh_desks()

    def _view_of(self, actor: Actor) -> dict[str, bytes]:
        """Empty if it cannot be built: one viewer's fault must not keep the others waiting."""
        try:
            view = self._sections.of(actor)
        except Exception as error:
            if actor not in self._failing:
                self._failing.add(actor)
                log_failure(error)
            return {}
        self._failing.discard(actor)
        return view

    def _tell(self, before: Party, senders: set[Actor]) -> None:
        after = self._session.party
        if before.seats is not after.seats:
            self._index_seats()
            self._turn_out(another_party=before.code != after.code)
        try:
            self._tell_those_concerned(before, after, senders)
        except Exception as error:
            # With no telling who was missed, everyone is brought up to date.
            log_failure(error)
            self.refresh(list(self.connected.values()))

    def _tell_those_concerned(self, before: Party, after: Party, senders: set[Actor]) -> None:
        on_tv = self._sections.duel(formats.featured(before))
        changed = list(touched(before.matches, after.matches))
        players = [*circle.concerned(before, after), *touched(before.players, after.players)]
        players += review.concerned(before, after)
        for name in changed:
            if match := after.matches.get(name):
                players += match.players
            else:
                self._sections.forget(name)
        sending = self._of_actors(senders)
        self.refresh(sending)
        if _concerns_everyone(before, after):
            # The TVs first, since the whole room is looking at them.
            everyone = sorted(self.connected.values(), key=lambda screen: bool(screen.actor.seat))
            self._in_turns(self.refresh, everyone)
            self._common_changed()
            return
        concerned = self._of_players(dict.fromkeys(players))
        self._in_turns(self.refresh, [screen for screen in concerned if screen not in sending])
        if after.circle:
            self._pass_on("circle", self._sections.circle(after), self.connected.values())
        if _only_moves(before, after, changed):
            self._pass_on_moves(on_tv)
            return
        everyone = list(self.connected.values())
        onlookers = [screen for screen in everyone if screen.looks_on]
        tv_changed = formats.featured(before) is not formats.featured(after)
        if tv_changed:
            self._in_turns(self.refresh, onlookers)
        self._refresh_soon(everyone if self._common_changed() or tv_changed else onlookers)

    def _pass_on_moves(self, old: bytes) -> None:
        """All that onlookers lack after a move is the duel, so their views are not built again."""
        after = self._session.party
        if (duel := self._sections.duel(formats.featured(after))) != old:
            for name in ("duel", "stage"):
                showing = (each for each in self.connected.values() if each.shown.get(name) == old)
                self._pass_on(name, duel, showing)
        if formats.private_matches(after):
            self._refresh_soon(
                s for s in self.connected.values() if s.shown.get("tables") is not NULL
            )

    def _pass_on(self, name: str, section: bytes, screens: Iterable[Screen]) -> None:
        """Sends one section, in one message, to those of these screens that have another."""
        lacking = [each for each in screens if each.shown.get(name, section) != section]
        for screen in lacking:
            screen.shown[name] = section
        self._transport.send("view", {name: msgspec.Raw(section)}, [each.id for each in lacking])

    def _refresh_soon(self, screens: Iterable[Screen]) -> None:
        """The more screens there are, the longer a moment it is."""
        self._behind.update(screens)
        if self._behind and not self._catching_up:
            self._catching_up = True
            self._transport.later(0.02 + 0.002 * len(self.connected), self._catch_up)

    def _catch_up(self) -> None:
        behind, self._behind = list(self._behind), set()
        self._catching_up = False
        self._in_turns(self.refresh, behind)

    def _in_turns(self, attend: Callable[[list[Screen]], None], screens: list[Screen]) -> None:
        """Attends to some now, and to the rest as soon as others have had their turn."""
        attend(screens[:_AT_A_TIME])
        if rest := screens[_AT_A_TIME:]:
            self._transport.later(_TURN_SECONDS, partial(self._in_turns, attend, rest))

    def _common_changed(self) -> bool:
        before, self._common = self._common, self._sections.common()
        return before != self._common

    def _index_seats(self) -> None:
        self._seat_of = {
            player: seat for seat, player in self._session.party.seats.items() if player
        }

    def _of_players(self, players: Iterable[str]) -> list[Screen]:
        seats = (self._seat_of[each] for each in players if each in self._seat_of)
        return self._of_actors(map(Actor, seats))

    def _of_actors(self, actors: Iterable[Actor]) -> list[Screen]:
        return [screen for actor in actors for screen in self._of_actor.get(actor, ())]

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
        self._in_turns(self._hang_up, lost)

    def _hang_up(self, screens: list[Screen]) -> None:
        for screen in screens:
            self._transport.hang_up(screen.id)


def _concerns_everyone(before: Party, after: Party) -> bool:
    return (
        before.settings is not after.settings
        or (before.call and before.call.overdue) != (after.call and after.call.overdue)
        or circle.concerns_everyone(before, after)
        or evening.concerns_everyone(before, after)
    )


def _only_moves(before: Party, after: Party, changed: list[str]) -> bool:
    """Whether nothing happened but inside duels, which stayed in their phase and their place."""
    was, now = before.matches, after.matches
    return (
        before.players is after.players
        and before.settings is after.settings
        and before.call is after.call
        and before.claims is after.claims
        and before.evening is after.evening
        and before.told is after.told
        and before.record is after.record
        and record.queue(before) == record.queue(after)
        and before.predictions is after.predictions
        and all(
            name in was and name in now and _standing(was[name]) == _standing(now[name])
            for name in changed
        )
    )


def _standing(match: Match) -> object:
    return match.phase, match.shared, match.phrases
