"""Decides who may connect, and as whom. An IP address is used only to limit wrong codes."""

import time
from collections.abc import Callable
from secrets import compare_digest

from party import keys
from party.game.refusal import Refusal
from party.room.context import HOST, REVIEWER, Actor
from party.room.state import Party
from party.web.limits import RateLimit


class Admission:
    def __init__(self, host_key: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._host_key = host_key
        self.mistakes = RateLimit(burst=20, per_second=1, clock=clock)

    def admit(self, party: Party, auth: object, address: str) -> Actor:
        """Returns the actor that a connection's `auth` identifies, or raises `Refusal`."""
        fields = auth if isinstance(auth, dict) else {}
        code, token = fields.get("code"), fields.get("token")
        seat = None
        if isinstance(token, str) and keys.is_token(token):
            if compare_digest(token, self._host_key):
                return REVIEWER if fields.get("review") is True else HOST
            seat = keys.seat_of(token)
            if party.seats.get(seat):
                return Actor(seat)
            if seat in party.seats:
                raise Refusal("seat_lost")
        # Even the right code waits here, or the answer would tell a guesser which one it is.
        if not self.mistakes.has_room(address):
            raise Refusal("too_fast")
        if not isinstance(code, str) or code.upper() != party.code:
            self.mistakes.take(address)
            raise Refusal("wrong_code")
        return Actor(seat)


def device_in(auth: object) -> str | None:
    """The random id that a page made up for its phone. It grants nothing, and is not saved."""
    device = auth.get("device") if isinstance(auth, dict) else None
    return device if isinstance(device, str) and keys.is_token(device) else None
