"""Visits the screens of a first start: the empty board, a rehearsal and the sofa."""

from tests.support import guests
from tests.support.browser import action, field, guess, opener, with_a_clock, write
from tests.support.tour import LONG, NAMES, STILL, THEME, dialog, showing


def first_tour(devices, server):
    """Yields each screen's name and page, once it is showing."""
    server.rig(clock="stopped")
    board, phone = devices.laptop(**STILL), devices.open(server.info["join"], **STILL)
    yield showing("board empty", board, ".next")
    board.locator("[data-more]").click()
    yield showing("board unfolded", board, "[data-desk]")
    action(board, "rehearse").click()
    yield showing("board rehearsal", board, ".ribbon")
    yield showing("rehearsal", phone, '[data-opens="join"]')
    guests.host(server).does("rehearse", rehearsing=False)

    guests.host(server).does("wifi", name="Ana's iPhone", password="muy secreta")
    lonely = devices.laptop(prepare=with_a_clock, **STILL)
    while not lonely.locator(".trouble").count():
        lonely.clock.run_for(15_000)
    yield showing("board trouble", lonely, ".wifi")

    phone.locator("[data-sofa]").click()
    phone.locator("main input").first.fill(NAMES[0])
    phone.locator("main input").last.fill(NAMES[1])
    yield showing("sofa names", phone, "form")
    action(phone, "join").click()
    field(phone, "theme").fill(THEME)
    action(phone, "propose").click()
    for phrase in (LONG, "Mi abuela cantaba boleros"):
        phone.locator("[data-take]").click()
        write(phone, phrase)
    server.rig(tiles=["A", "RECEIVE"])
    action(phone, "draw").click()
    yield showing("sofa", phone, ".hands .open")
    yield from dialog("sofa look", phone, "[data-look]")
    action(phone, "draw").click()
    yield showing("sofa give", phone, '[data-opens="give"]')
    opener(phone, "give").click()
    phone.locator("[data-letter]:enabled").first.click()
    guess(phone, "Mi abuela cantaba boleros")
    action(phone, "keep").first.click()
    yield showing("sofa stories", phone, '[data-action="keep"][aria-pressed="true"]')
    for _ in range(2):
        action(phone, "next_story").click()
    action(phone, "finish").click()
    yield showing("sofa album", phone, ".entry")
    host = guests.host(server)
    host.does("new_party", party=host.view["desk"]["party"])
    board.locator("[data-more]").click()
    yield showing("board the day after", board, '.next[data-opens="annotate"]')
