"""Kills a server while it is being played on."""

import threading
from contextlib import suppress

from tests.support.guests import DROPPED


def kill_during(play, server, dice):
    """Plays until a kill at a random moment drops the guests, then starts the server again."""
    info = server.info
    killer = threading.Timer(dice.uniform(0.005, 0.2), server.process.kill)
    killer.start()
    try:
        with suppress(*DROPPED):
            play()
    finally:
        killer.join()
    assert server.restart().info == info
