"""Runs the real server, taking orders from a test on standard input, one JSON object a line.

`tiles` are the next to be drawn, `skip` is seconds of party time to let pass, and `interfaces`
replaces the laptop's network addresses. Side 0 always wins the lot. The computer hurries, and has
all the time that it needs unless `timeout` says otherwise. After `clock: stopped`, party time
passes only by `skip`. After `clock: hurried`, two seconds of it pass at each tick.
"""

import json
import sys
import threading
import time
from queue import SimpleQueue
from types import SimpleNamespace

from party import cli
from party.room.clock import PartyClock
from party.web.lan.network import Interface, ranked
from party.web.runtime import Runtime, today
from tests.support.dice import LoadedDice


class SkippingClock(PartyClock):
    skips = SimpleQueue()
    mode = "real"

    def elapsed(self):
        if self.skips.empty():
            return {"real": super().elapsed(), "stopped": 0, "hurried": 2}[self.mode]
        # The tick that asked does not yield, so it is over before the test's next message is read.
        print("done", flush=True)
        return self.skips.get()


dice, clock, interfaces = LoadedDice(), SkippingClock(time.monotonic, today), []
# A `Pace` that can be changed.
pace = SimpleNamespace(playing=0.01, otherwise=0.01, retry=0.1, timeout=3600)


def listen():
    for line in sys.stdin:
        order = json.loads(line)
        dice.tiles += order.get("tiles", [])
        pace.timeout = order.get("timeout", pace.timeout)
        clock.mode = order.get("clock", clock.mode)
        if "interfaces" in order:
            interfaces[:] = [Interface(*each) for each in order["interfaces"]]
        if "skip" in order:
            clock.skips.put(order["skip"])
        else:
            print("done", flush=True)


threading.Thread(target=listen, daemon=True).start()
runtime = Runtime(
    dice,
    clock,
    pace,
    # Links follow the made-up interfaces, though the server listens on loopback alone.
    interfaces=lambda _bind: tuple(ranked(interfaces)),
    # A test's guests answer pings only while it attends to them, which may be seldom.
    ping_timeout=3600,
)
status = cli.run(runtime)
# A slow end, in which threads finish: whatever could still run in a closed party then does.
time.sleep(0.3)
sys.exit(status)
