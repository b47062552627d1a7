"""Starts or resumes a party from the command line's options, and runs it until it is stopped."""

import json
import socket
import sys
import time
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path

from party import keys
from party.cli import terminal
from party.cli.theme_files import themes_in
from party.game.refusal import Refusal
from party.locales import Failure, say
from party.room.commands import AddThemes
from party.room.context import HOST
from party.room.state import Party, Settings
from party.room.themes.theme import Wording
from party.room.values import replace
from party.session import Session
from party.storage.folder import Folder, usual_folder
from party.storage.reading import Saved
from party.storage.store import DISK_ERRORS, Store
from party.subprocesses import browser
from party.themes import built_in
from party.web.app import PartyApp
from party.web.lan import network
from party.web.lan.links import Links, origin_of
from party.web.runtime import Runtime
from party.web.transport import ports, server

# Seconds. A party that has been idle for longer is not resumed unasked.
_IDLE_LIMIT = 24 * 60 * 60


def host_a_party(options: Namespace, runtime: Runtime | None) -> None:
    runtime = runtime or Runtime()
    themes = themes_in(options.themes, options.lang or "es") if options.themes else []
    data = options.data or usual_folder()
    try:
        store = Store(Folder(data), lambda failure: terminal.complain(failure, options.lang))
        party, listener, links = _open_party(store, options)
    except DISK_ERRORS as error:
        raise Failure("cli.no_folder", folder=data, cause=error) from error
    options.lang = party.settings.language
    # Reads the latest of the earlier parties now, while there is no game to hold up.
    store.run_housekeeping(lambda work: work())
    session = Session(party, built_in(), store, runtime.dice, runtime.clock)
    if themes:
        _add_themes(session, themes, options.themes)
    links.follow(runtime.interfaces(options.bind))
    app = PartyApp(session, store, links, options.bind, runtime)
    with closing(store), closing(app):
        started = partial(_announce, party, links, options)
        server.serve(listener, app.wsgi, started, app.tick, app.run_housekeeping)


def _open_party(store: Store, options: Namespace) -> tuple[Party, socket.socket, Links]:
    latest = None if options.new else store.latest()
    if latest and time.time() - latest[1].header.active <= _IDLE_LIMIT:
        return _resume(store, *latest, options)
    listener = ports.listen(options.bind, options.port)
    links = Links(listener.getsockname()[1], keys.new_host_key(), options.address)
    settings = defaults = _as_asked(Settings(), options)
    if latest:
        settings = _as_asked(latest[1].party.settings.for_another_party(), options)
    party = store.start_new(settings, links.host_key, links.port)
    if settings != defaults:
        store.notices |= {"carried_over"}
    return party, listener, links


def _resume(
    store: Store, path: Path, saved: Saved, options: Namespace
) -> tuple[Party, socket.socket, Links]:
    listener = ports.listen(options.bind, options.port, saved.header.port)
    links = Links(listener.getsockname()[1], saved.header.host_key, options.address)
    resumed = store.resume(path, saved.party, links.host_key, links.port)
    party = replace(resumed, settings=_as_asked(resumed.settings, options))
    # The store has told the host if this fails, and every command will say so too.
    try:
        store.save([resumed, party])
    except Refusal:
        party = resumed
    return party, listener, links


def _as_asked(settings: Settings, options: Namespace) -> Settings:
    """Applies the command line's language and address, which override the saved settings."""
    picked = None if options.address else settings.address
    return replace(settings.speaking(options.lang) if options.lang else settings, address=picked)


def _add_themes(session: Session, themes: list[Wording], file: Path) -> None:
    try:
        session.run(HOST, AddThemes(tuple(themes)))
    except Refusal as refusal:
        key = "error.full.themes" if refusal.code == "full" else f"error.{refusal.code}"
        cause = say(session.party.settings.language, key, **refusal.details)
        raise Failure("cli.bad_themes", file=file, cause=cause) from None


def _announce(party: Party, links: Links, options: Namespace) -> None:
    urls = links.urls(party)
    if options.json:
        line = {"port": links.port, "code": party.code, "host_key": links.host_key, **urls}
        terminal.write(sys.stdout, json.dumps(line))
    else:
        terminal.welcome(party.settings.language, party.code, urls)
        if not links.reachable(party):
            terminal.write(sys.stdout, "\n" + say(party.settings.language, "door.unreachable"))
    if not options.no_browser:
        # On loopback, the laptop's own board outlives a change of network.
        own = network.LOOPBACK if options.bind in network.EVERYWHERE else options.bind
        browser.open_link(f"{origin_of(own, links.port)}/tv/{party.code}#{links.host_key}")
