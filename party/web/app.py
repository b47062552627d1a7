"""Puts the web side together, and keeps its clock."""

import time

from party.logs import log_failure
from party.room.commands import Tick
from party.room.context import WATCHER
from party.session import Session
from party.storage.store import Store
from party.views.screens import Screens
from party.views.sections import Sections
from party.web.admission import Admission
from party.web.awake import Awake
from party.web.computers import Computers
from party.web.handlers import Handlers
from party.web.http.files import file_routes
from party.web.http.guards import guarded
from party.web.http.pages import create_app
from party.web.lan import network
from party.web.lan.links import Links
from party.web.store_commands import StoreCommands
from party.web.transport.server import WebSocket, off_the_loop
from party.web.transport.socket_io import Wire


class PartyApp:
    def __init__(self, session: Session, store: Store, links: Links, bind: str) -> None:
        flask = create_app(lambda: session.party.settings.language)
        admission = Admission(links.host_key)
        flask.register_blueprint(file_routes(session, admission))
        wire = Wire(flask, WebSocket)
        self.wsgi = guarded(flask, links.given)
        self._session = session
        self._store = store
        self._links = links
        self._bind = bind
        sections = Sections(session, store, links)
        self._screens = Screens(session, sections, wire)
        self._computers = Computers(session, sections, wire)
        errands = StoreCommands(session, store, links)
        self._handlers = Handlers(wire, session, self._screens, errands, admission)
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
        self._computers.close()
        self._awake.let_go()

    def _pass_time(self) -> None:
        session, now = self._session, time.monotonic()
        session.presence.advance(session.party, now - self._ticked)
        self._ticked = now
        session.submit(WATCHER, Tick())
        session.flush()
        self._screens.tick()

    def _look_around(self) -> None:
        self._handlers.tidy()
        screens = self._screens.connected.values()
        self._awake.update(any(not screen.actor.host for screen in screens), time.monotonic())
        interfaces = off_the_loop(lambda: network.listening_on(self._bind))
        if interfaces != self._links.interfaces:
            self._links.interfaces = interfaces
        # The store's notices change without any command having taken effect.
        self._screens.refresh_hosts()
        self._update_sign()

    def _update_sign(self) -> None:
        board = self._links.urls(self._session.party)["board"]
        if board != self._sign:
            self._sign = board
            self._store.folder.put_up_sign(board)
