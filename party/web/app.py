"""Puts the web side together, and keeps it ticking."""

import time
from functools import partial

from party.flags import is_flagged
from party.rehearsal.director import Rehearsals
from party.session import Session
from party.storage.store import Store
from party.views.screens import Screens
from party.views.sections import Sections
from party.web.admission import Admission
from party.web.awake import Awake
from party.web.computers import IDLE_SECONDS, Computers
from party.web.events.handlers import BatchLimits, Handlers
from party.web.http.album import album_routes
from party.web.http.files import file_routes
from party.web.http.guards import guarded
from party.web.http.media import media_routes
from party.web.http.pages import create_app
from party.web.lan.links import Links
from party.web.passes import Passes
from party.web.runtime import Runtime
from party.web.transport.server import off_the_loop
from party.web.transport.socket_io import SocketIo
from party.web.transport.waiting import WorkerPool


class PartyApp:
    def __init__(
        self, session: Session, store: Store, links: Links, bind: str, runtime: Runtime
    ) -> None:
        flask = create_app(lambda: session.party.settings)
        admission = Admission(links.host_key)
        flask.register_blueprint(file_routes(session, store, admission))
        passes = Passes(links.host_key)
        flask.register_blueprint(album_routes(session, store, passes))
        flask.register_blueprint(media_routes(session, store, admission, passes))
        transport = SocketIo(flask, runtime.ping_timeout)
        self.wsgi = guarded(flask, links.given)
        self._session = session
        self._store = store
        self._links = links
        self._find_interfaces = lambda: runtime.interfaces(bind)
        sections = Sections(session, store, links)
        self._screens = Screens(session, sections, transport)
        Computers(session, transport, WorkerPool(1, IDLE_SECONDS), runtime.pace)
        self._handlers = Handlers(
            transport, session, store, self._screens, admission, passes, BatchLimits()
        )
        self._rehearsals = Rehearsals(session)
        self._awake = Awake()
        self._record_the_url()

    def tick(self) -> None:
        """Advances the party's clock, the rehearsal and the screens."""
        self._session.tick()
        self._rehearsals.tick()
        self._screens.tick()

    def run_housekeeping(self) -> None:
        """Checks the laptop's connections, sleep, disk and network. Call it once a second."""
        self._handlers.tidy()
        screens = self._screens.connected.values()
        self._awake.update(any(not screen.actor.host for screen in screens), time.monotonic())
        self._store.run_housekeeping(off_the_loop)
        if self._session.party.settings.moderated:
            # The first call reads the lists of words, which would hold up the games.
            off_the_loop(partial(is_flagged, "a"))
        self._links.follow(off_the_loop(self._find_interfaces))
        self._record_the_url()

    def close(self) -> None:
        self._awake.release()

    def _record_the_url(self) -> None:
        self._store.folder.write_running_url(self._links.urls(self._session.party)["board"])
