"""Runs the real server, taking orders from a test on standard input, one JSON object a line.

`tiles` are the next to be drawn, `skip` is seconds of party time to let pass, and `interfaces`
replaces the laptop's network addresses. Side 0 always wins the lot; the computer hurries.
"""

import json
import sys
import threading
from queue import SimpleQueue

from party import cli, session
from party.web import app, computers
from party.web.lan import network
from party.web.transport import socket_io
from tests.support.dice import LoadedDice

dice = LoadedDice()
orders = SimpleQueue()
interfaces = []
real_tick = app.PartyApp.tick


def tick(self):
    """Orders that touch the party are carried out between commands, as the clock's work is."""
    while not orders.empty():
        for _ in range(orders.get()):
            self._ticked -= 1
            self._pass_time()
        print("done", flush=True)
    real_tick(self)


def listen():
    for line in sys.stdin:
        order = json.loads(line)
        dice.tiles += order.get("tiles", [])
        if "interfaces" in order:
            interfaces[:] = [network.Interface(*each) for each in order["interfaces"]]
        if "skip" in order:
            orders.put(order["skip"])
        else:
            print("done", flush=True)


session.SystemRandom = lambda: dice
network.interfaces = lambda: network.ranked(interfaces)
# Links follow the made-up interfaces, though the server listens on loopback alone.
network.EVERYWHERE.append("127.0.0.1")
computers.PACE.update(playing=0.01, other=0.01, retry=0.1)
# A test's guests answer pings only while it attends to them, which on a slow machine may be seldom.
socket_io.PING_TIMEOUT = 3600
app.PartyApp.tick = tick
threading.Thread(target=listen, daemon=True).start()
sys.exit(cli.main())
