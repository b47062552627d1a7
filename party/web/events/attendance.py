"""Keeps a host who also plays present while their browser shows the desk and not the game."""

from typing import Annotated

from msgspec import Meta, Struct

from party import keys
from party.session import Session
from party.views.screens import Screen
from party.views.wire import Answer
from party.web.events.queries import require_the_host
from party.web.protocol import parse


class Attend(Struct):
    # The tokens of the seats that the desk's own browser holds.
    tokens: Annotated[tuple[str, ...], Meta(max_length=16)]


class Attendance:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._seats_of: dict[str, list[str]] = {}

    def attend(self, screen: Screen, message: object) -> Answer:
        """Counts the tokens' seats as present while this desk is connected. Lists their players."""
        seats = [keys.seat_of(token) for token in parse(message, Attend).tokens]
        require_the_host(screen.actor)
        self.forget(screen.id)
        self._seats_of[screen.id] = seats
        for seat in seats:
            self._session.presence.arrive(seat)
        return {
            "ok": True,
            "players": list(filter(None, map(self._session.party.seats.get, seats))),
        }

    def forget(self, connection: str) -> None:
        for seat in self._seats_of.pop(connection, ()):
            self._session.presence.leave(seat)
