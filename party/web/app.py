"""Puts the web side together, and keeps its clock."""

import time

from party.logs import log_failure
from party.room.commands import Tick
from party.room.scene import WATCHER
from party.session import Session
from party.web.door import Door
from party.web.guards import guarded
from party.web.pages import create_app
from party.web.screens import Screens
from party.web.sections import Sections
from party.web.server import WebSocket
from party.web.sockets import Sockets
from party.web.wire import Wire


class PartyApp:
    def __init__(self, session: Session, door: Door) -> None:
        flask = create_app(lambda: session.party.settings.language)
        wire = Wire(flask, WebSocket)
        self.wsgi = guarded(flask, door.address)
        self._session = session
        self._screens = Screens(session, Sections(session, door), wire.send, wire.later)
        self._sockets = Sockets(wire, session, self._screens, door.host_key)
        self._ticked = time.monotonic()

    def tick(self) -> None:
        """Lets time pass. A fault here is logged, and the party goes on."""
        try:
            self._tick()
        except Exception as error:
            log_failure(error)

    def _tick(self) -> None:
        session, now = self._session, time.monotonic()
        gone = session.presence.gone
        session.presence.advance(session.party, now - self._ticked)
        self._ticked = now
        session.submit(WATCHER, Tick())
        session.flush()
        self._sockets.tidy()
        if session.presence.gone is not gone:
            self._screens.refresh_soon()
