"""Reactions and applause. They pass through, and are never saved."""

from msgspec import Struct

from party.game.refusal import Refusal
from party.room.activities import registry
from party.room.activities.base import ApplauseTarget
from party.room.context import Context
from party.session import Session
from party.views.screens import Screen, Screens, Transport
from party.views.wire import Answer, Reaction, Signal
from party.web.limits import RateLimit
from party.web.protocol import parse


class React(Struct):
    kind: Reaction


class Reactions:
    def __init__(self, transport: Transport, session: Session, screens: Screens) -> None:
        self._transport = transport
        self._session = session
        self._screens = screens
        self.per_guest = RateLimit(burst=6, per_second=1)
        self._room = RateLimit(burst=30, per_second=15)

    def relay(self, screen: Screen, message: object) -> Answer:
        """Sends a guest's reaction to the TVs, and to whoever is telling a story."""
        party = self._session.party
        signal, context = parse(message, React), Context(party, screen.actor, self._session.facts)
        if context.player is None:
            raise Refusal("not_allowed")
        if not self.per_guest.take(context.me.id):
            raise Refusal("too_fast")
        heard = (each.applause_target(context) for each in registry.ACTIVITIES)
        tellers, on_tv = next(filter(None, heard), ApplauseTarget((), on_tv=True))
        on_tv = on_tv and not party.settings.blank
        # Reactions past the room's limit are dropped: nobody can tell when everyone claps.
        if self._room.take("room"):
            audience = [
                each.id
                for each in self._screens.connected.values()
                if (party.seats.get(each.actor.seat) in tellers if each.actor.seat else on_tv)
            ]
            self._transport.send("signal", Signal(signal.kind, context.me.id), audience)
        return {"ok": True}
