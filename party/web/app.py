"""Puts the web side together, and keeps its clock."""

import time

from party.awake import Awake
from party.logs import log_failure
from party.room.commands import Tick
from party.room.scene import WATCHER
from party.session import Session
from party.storage.keeper import Keeper
from party.web import network
from party.web.admission import Admission
from party.web.door import Door
from party.web.errands import Errands
from party.web.files import file_routes
from party.web.guards import guarded
from party.web.pages import create_app
from party.web.rivals import Rivals
from party.web.screens import Screens
from party.web.sections import Sections
from party.web.server import WebSocket, off_the_loop
from party.web.sockets import Sockets
from party.web.wire import Wire


class PartyApp:
    def __init__(self, session: Session, keeper: Keeper, door: Door, bind: str) -> None:
        flask = create_app(lambda: session.party.settings.language)
        admission = Admission(door.host_key)
        flask.register_blueprint(file_routes(session, admission))
        wire = Wire(flask, WebSocket)
        self.wsgi = guarded(flask, door.given)
        self._session = session
        self._keeper = keeper
        self._door = door
        self._bind = bind
        sections = Sections(session, keeper, door)
        self._screens = Screens(session, sections, wire)
        self._rivals = Rivals(session, sections, wire)
        errands = Errands(session, keeper, door)
        self._sockets = Sockets(wire, session, self._screens, errands, admission)
        self._awake = Awake()
        self._ticked = time.monotonic()
        self._sign = ""
        self._update_sign()

    def tick(self) -> None:
        """Lets time pass. A fault here is logged, and the party goes on."""
        try:
            self._pass_time()
            self._look_around()
        except Exception as error:
            log_failure(error)

    def close(self) -> None:
        self._rivals.close()
        self._awake.let_go()

    def _pass_time(self) -> None:
        session, now = self._session, time.monotonic()
        session.presence.advance(session.party, now - self._ticked)
        self._ticked = now
        session.submit(WATCHER, Tick())
        session.flush()
        self._screens.tick()

    def _look_around(self) -> None:
        self._sockets.tidy()
        screens = self._screens.connected.values()
        self._awake.update(any(not screen.actor.host for screen in screens), time.monotonic())
        interfaces = off_the_loop(lambda: network.listening_on(self._bind))
        if interfaces != self._door.interfaces:
            self._door.interfaces = interfaces
        # The keeper's notices change without any command having taken effect.
        self._screens.refresh_hosts()
        self._update_sign()

    def _update_sign(self) -> None:
        board = self._door.links(self._session.party)["board"]
        if board != self._sign:
            self._sign = board
            self._keeper.folder.put_up_sign(board)
