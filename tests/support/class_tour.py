"""Visits every screen of a moderated class, with the longest texts that it takes."""

from functools import partial

from tests.support import guests
from tests.support.browser import join, opener, write
from tests.support.tour import LONG, NAMES, STILL, THEME, dialog, showing


def class_tour(devices, server):
    """Yields each screen's name and page, once it is showing."""
    server.rig(clock="stopped")
    device, host = partial(devices.open, **STILL), guests.host(server)
    desk, phone = device(server.info["host"]), device(server.info["join"])
    join(phone, NAMES[0])
    guests.joined(server, NAMES[1], "puta")
    host.does("start_evening", occasion="class", minutes=45).does("next_step", act=0, step="card")
    host.does("send_back", item="i1", note=THEME)
    yield showing("name sent back", phone, ".starters")
    write(phone, LONG)
    yield showing("phrase waiting", phone, ".waiting-text")
    opener(desk, "allow").click()
    yield showing("desk queue", desk, ".flagged")
    yield from dialog("desk sending back", desk, '[data-opens="send_back"]')
