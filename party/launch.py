"""Starts or resumes a party from the command line's options, and runs it until it is stopped."""

import json
import socket
import subprocess
import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

from party import keys, terminal
from party.game.refusal import Refusal
from party.locales import Failure, say
from party.room.commands import AddThemes
from party.room.scene import HOST
from party.room.settings import changed
from party.room.state import Party, Settings
from party.room.themes import Wording
from party.session import Session
from party.storage.folder import Folder
from party.storage.keeper import DISK_ERRORS, Keeper
from party.themes import built_in
from party.tools import themes_in
from party.web import network, ports, server
from party.web.app import PartyApp
from party.web.door import Door, origin_of


def host_a_party(options: Namespace) -> None:
    themes = themes_in(options.themes, options.lang or "es") if options.themes else []
    data = options.data or platformdirs.user_data_path("salome", appauthor=False)
    try:
        keeper = Keeper(Folder(data), lambda failure: terminal.complain(failure, options.lang))
        party, listener, door = _open_party(keeper, options)
    except DISK_ERRORS as error:
        raise Failure("cli.no_folder", folder=data, cause=error) from error
    options.lang = party.settings.language
    session = Session(party, built_in(), keeper.save)
    if themes:
        _add_themes(session, themes, options.themes)
    app = PartyApp(session, keeper, door, options.bind)
    with closing(keeper), closing(app):
        server.serve(listener, app.wsgi, lambda: _announce(party, door, options), app.tick)


def _open_party(keeper: Keeper, options: Namespace) -> tuple[Party, socket.socket, Door]:
    latest = None if options.new else keeper.latest()
    cover = latest[1].cover if latest else None
    listener = ports.listen(options.bind, options.port, cover.port if cover else None)
    host_key = cover.host_key if cover else keys.new_host_key()
    door = Door(
        listener.getsockname()[1], host_key, options.address, network.listening_on(options.bind)
    )
    if latest is None:
        return keeper.start_new(Settings(options.lang or "es"), host_key, door.port), listener, door
    path, saved = latest
    keeper.resume(path, host_key, door.port)
    was = saved.party.settings
    picked = None if options.address else was.address
    party = changed(saved.party, language=options.lang or was.language, address=picked)
    # The keeper has told the host if this fails, and every command will say so too.
    try:
        keeper.save([saved.party, party])
    except Refusal:
        party = saved.party
    return party, listener, door


def _add_themes(session: Session, themes: list[Wording], file: Path) -> None:
    try:
        session.run(HOST, AddThemes(tuple(themes)))
    except Refusal as refusal:
        key = "error.full.themes" if refusal.code == "full" else f"error.{refusal.code}"
        cause = say(session.party.settings.language, key, **refusal.details)
        raise Failure("cli.bad_themes", file=file, cause=cause) from None


def _announce(party: Party, door: Door, options: Namespace) -> None:
    links = door.links(party)
    if options.json:
        line = {"port": door.port, "code": party.code, "host_key": door.host_key, **links}
        terminal.write(sys.stdout, json.dumps(line))
    else:
        terminal.welcome(party.settings.language, party.code, links)
    if not options.no_browser:
        # On loopback, the laptop's own board outlives a change of network.
        own = network.LOOPBACK if options.bind in network.EVERYWHERE else options.bind
        _open_browser(f"{origin_of(own, door.port)}/tv/{party.code}#{door.host_key}")


def _open_browser(url: str) -> None:
    # In a process of its own, so that a browser can neither block us nor write to our output.
    script = "import sys, webbrowser; webbrowser.open(sys.stdin.read())"
    with suppress(OSError):
        opener = subprocess.Popen(
            [sys.executable, "-c", script],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert opener.stdin is not None
        with opener.stdin as pipe:
            pipe.write(url.encode())
