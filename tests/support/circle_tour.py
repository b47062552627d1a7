"""Visits every screen of the circle, with the longest texts that it takes."""

from functools import partial

from tests.support import guests
from tests.support.browser import TV, action, field, join
from tests.support.tour import LONG, NAMES, STILL, THEME, dialog, holding_each_beat, showing


def circle_tour(devices, server):
    """Yields each screen's name and page, once it is showing."""
    server.rig(clock="stopped")
    device, host = partial(devices.open, **STILL), guests.host(server)
    board = device(f"{server.info['board']}#{server.host_key}", size=TV, prepare=holding_each_beat)
    desk, phone = (
        device(server.info["host"], size=TV),
        device(server.info["join"], prepare=holding_each_beat),
    )
    join(phone, NAMES[0])
    others = guests.joined(server, *(f"{NAMES[number % 2][:21]} {number}" for number in range(7)))
    yield from dialog("board opening", board, '[data-opens="open_circle"]')
    yield from dialog("desk opening", desk, '[data-opens="open_circle"]')

    host.catch_up().does("open_circle", theme=THEME)
    for guest in others:
        guest.catch_up().does("circle_write", phrase=LONG)
    yield showing("circle writing", phone, ".hurry b")
    yield showing("board circle writing", board, ".lights .ready")
    yield showing("desk circle", desk, '[data-action="circle_next"]')
    others += guests.joined(server, *(f"{NAMES[1][:21]} {number}" for number in range(7, 40)))
    field(phone, "phrase").fill(LONG)
    action(phone, "circle_write").click()
    field(phone, "note").fill(THEME)
    yield showing("circle sealed", phone, "[data-note]")

    host.catch_up().does("circle_next")
    server.rig(tiles=["CONSONANT"], skip=10)
    yield showing("circle holding", phone, '[data-action="circle_draw"]')
    action(phone, "circle_draw").click()
    yield showing("circle choosing", phone, "[data-letter]")
    phone.locator("[data-letter]").last.click()
    field(phone, "text").fill(
        host.until(lambda v: not v["circle"]["pending"]).circle["board"].replace("_", "ñ")
    )
    action(phone, "circle_guess").click()
    yield showing("circle wrong", phone, ".problem")
    for guest in others[:20]:
        guest.when_offered("circle_guess", text=LONG)
    yield showing("board circle solving", board, ".dots .ready")
    field(phone, "text").fill(LONG)
    others[20].when_offered("circle_guess", text=LONG)
    action(phone, "circle_guess").click()
    yield showing("circle got it", phone, ".got-it")
    yield showing("board last call", board, ".last-call")

    candidates = host.catch_up().does("circle_next").circle["candidates"]
    for number, guest in enumerate(others[:17]):
        choices = [each for each in candidates if each != guest.id]
        guest.when_offered("circle_vote", player=choices[number % len(choices)])
    yield showing("circle vote", phone, ".ballot")
    yield showing("board circle vote", board, ".voters")
    host.catch_up().does("circle_next")
    yield showing("circle votes", phone, ".people")
    yield showing("board circle votes", board, ".backers")
    for page in (phone, board):
        page.evaluate("nextBeat()")
    yield showing("circle story", phone, ".told")
    yield showing("board circle author", board, ".named")
    board.evaluate("nextBeat()")
    yield showing("board circle story", board, ".teller")
