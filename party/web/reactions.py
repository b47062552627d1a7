"""Reactions and applause. They pass through, and are never saved."""

from dataclasses import dataclass
from typing import Literal

from party.game.refusal import Refusal
from party.room.context import Context
from party.session import Session
from party.views.screens import Screen, Screens
from party.web.limits import Allowance
from party.web.protocol import Answer, parse
from party.web.transport.socket_io import Wire


@dataclass(frozen=True)
class Signal:
    kind: Literal["applause", "laugh", "wow", "heart"]


class Reactions:
    def __init__(self, wire: Wire, session: Session, screens: Screens) -> None:
        self._wire = wire
        self._session = session
        self._screens = screens
        self.each = Allowance(burst=6, per_second=1)
        self._room = Allowance(burst=30, per_second=15)

    def relay(self, screen: Screen, message: object) -> Answer:
        """To the boards, and in a story to its tellers, who may have no board."""
        party = self._session.party
        signal, context = parse(message, Signal), Context(party, screen.actor, self._session.facts)
        match = context.match if context.match and context.match.live else party.featured
        if context.player is None:
            raise Refusal("not_allowed")
        if not self.each.take(context.me.id):
            raise Refusal("too_fast")
        tellers = match.players if match and match.phase == "story" else ()
        boards = match is party.featured and not party.settings.blank
        # When the whole room claps, a share of it looks the same as all of it.
        if self._room.take("room"):
            audience = [
                each.id
                for each in self._screens.connected.values()
                if (party.seats.get(each.actor.seat) in tellers if each.actor.seat else boards)
            ]
            self._wire.send("signal", {"kind": signal.kind, "player": context.me.id}, audience)
        return {"ok": True}
