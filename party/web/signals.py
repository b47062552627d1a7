"""Reactions and applause. They pass through, and are never saved."""

from dataclasses import dataclass
from typing import Literal

from party.game.refusal import Refusal
from party.room.scene import Scene
from party.session import Session
from party.web.limits import Allowance
from party.web.protocol import Answer, parse
from party.web.screens import Screen, Screens
from party.web.wire import Wire


@dataclass(frozen=True)
class Signal:
    kind: Literal["applause", "laugh", "wow", "heart"]


class Signals:
    def __init__(self, wire: Wire, session: Session, screens: Screens) -> None:
        self._wire = wire
        self._session = session
        self._screens = screens
        self.each = Allowance(burst=6, per_second=1)
        self._room = Allowance(burst=30, per_second=15)

    def relay(self, screen: Screen, message: object) -> Answer:
        """To the boards, and in a story to its tellers, who may have no board."""
        party = self._session.party
        signal, scene = parse(message, Signal), Scene(party, screen.actor, self._session.facts)
        match = scene.match if scene.match and scene.match.live else party.featured
        if scene.player is None:
            raise Refusal("not_allowed")
        if not self.each.take(scene.me.id):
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
            self._wire.send("signal", {"kind": signal.kind, "player": scene.me.id}, audience)
        return {"ok": True}
