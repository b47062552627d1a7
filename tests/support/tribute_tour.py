"""Visits every screen of a plan and of a tribute, with the longest texts that they take."""

from functools import partial

from tests.support import guests
from tests.support.browser import TV, action, join, opener
from tests.support.photos import MP3, uploaded
from tests.support.tour import LONG, NAMES, STILL, THEME, showing


def tribute_tour(devices, server, crowd=11, picture=None):
    """Yields each screen's name and page, once it is showing."""
    server.rig(clock="stopped")
    device, host = partial(devices.open, **STILL), guests.host(server)
    board = device(f"{server.info['board']}#{server.host_key}", size=TV)
    desk, phone = device(server.info["host"]), device(server.info["join"])
    sent = {"name": NAMES[0], "phrase": LONG, "note": (THEME * 4)[:600], "kept": True}
    sent |= {"photo": uploaded(host, picture), "voice": uploaded(host, MP3)}
    plan = {"occasion": "celebration", "minutes": 90, "honoree_name": NAMES[0], "sent_in": [sent]}
    host.does(
        "plan_evening", **plan, photo=sent["photo"], themes=[THEME], dedication=(THEME * 2)[:280]
    )
    opener(desk, "plan_evening").click()
    desk.locator("[data-preparing]").click()
    desk.locator(".sent-in button").click()
    yield showing("desk plan", desk, '[data-field="note"]')
    desk.locator(".dialog-head button").click()
    join(phone, NAMES[0])
    others = guests.joined(server, *(f"{NAMES[n % 3][:21]} {n}" for n in range(crowd)))
    yield showing("expected", phone, "[data-expected]")

    def next_step():
        now = host.catch_up().view["evening"]
        host.does("next_step", act=now["act"], step=now["step"])
        host.until(lambda view: view["evening"]["step"] != now["step"])

    def skip_to(kind):
        while (now := host.catch_up().view["evening"])["acts"][now["act"]] != kind:
            host.does("next_act", act=now["act"])
        next_step()

    action(board, "start_evening").click()
    host.until(lambda view: view["evening"])
    for guest in others:
        guest.when_offered("write_ahead", phrase=LONG, keep=True)
    skip_to("sent_in")
    yield showing("board sent in", board, ".with-lines")
    skip_to("tribute")
    yield showing("board tribute keeping", board, ".last-call")
    first = others[0].ask("told", {})["told"][0]["id"]
    others[0].does("keep", told=first, kept=True, note=(THEME * 2)[:280])
    others[0].does("attach_photo", duel=None, told=first, photo=uploaded(others[0], picture))
    next_step()
    yield showing("board tribute reading", board, ".reading li")
    next_step()
    yield showing("board tribute picking", board, ".picking li")
    yield showing("tribute picking", phone, '[data-action="remember"]')
    action(desk, "remember").first.click()
    yield showing("board tribute remembered", board, ".remembered .with-note")
    next_step()
    for guest in others[::2]:
        guest.when_offered("raise_glass")
    yield showing("board toast", board, ".toast .icon")
    yield showing("toast", phone, '[data-action="raise_glass"]')
