"""Starts a party from the command line's options, and runs it until it is stopped."""

import json
import subprocess
import sys
from argparse import Namespace
from contextlib import suppress

from party import keys, terminal
from party.room.state import Party, Settings
from party.session import Session
from party.themes import built_in
from party.web import network, server
from party.web.app import PartyApp
from party.web.door import Door, origin_of

_EVERYWHERE = ("0.0.0.0", "::", "")


def host_a_party(options: Namespace) -> None:
    party = Party(keys.new_code(), Settings(options.lang or "es"))
    session = Session(party, built_in(), save=lambda _states: None)
    listener = server.listen(options.bind, options.port)
    bound = None if options.bind in _EVERYWHERE else options.bind
    best = next((each.address for each in network.interfaces()), network.LOOPBACK)
    door = Door(options.address or bound or best, listener.getsockname()[1], keys.new_host_key())
    app = PartyApp(session, door)

    def started() -> None:
        links = door.links(party.code)
        if options.json:
            line = {"port": door.port, "code": party.code, "host_key": door.host_key, **links}
            terminal.write(sys.stdout, json.dumps(line))
        else:
            terminal.welcome(party.settings.language, party.code, links)
        if not options.no_browser:
            # On loopback, the laptop's own board outlives a change of network.
            origin = origin_of(bound or network.LOOPBACK, door.port)
            _open_browser(f"{origin}/tv/{party.code}#{door.host_key}")

    server.serve(listener, app.wsgi, started, app.tick)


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
