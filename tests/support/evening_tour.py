"""Visits every screen of an evening, with the longest texts that it takes."""

from functools import partial

from tests.support import guests
from tests.support.browser import TV, action, button, field, join, opener, write
from tests.support.tour import LONG, NAMES, STILL, THEME, showing


def evening_tour(devices, server):
    """Yields each screen's name and page, once it is showing."""
    server.rig(clock="stopped")
    device, host = partial(devices.open, **STILL), guests.host(server)
    board = device(f"{server.info['board']}#{server.host_key}", size=TV)
    desk, phone = device(server.info["host"]), device(server.info["join"])
    join(phone, NAMES[0])
    others = guests.joined(server, *(f"{NAMES[number % 2][:21]} {number}" for number in range(11)))

    def next_step():
        now = host.catch_up().view["evening"]
        host.does("next_step", act=now["act"], step=now["step"])

    def skip_to(kind):
        while (now := host.catch_up().view["evening"])["acts"][now["act"]] != kind:
            host.does("next_act", act=now["act"])

    yield showing("desk free", desk, ".now")
    for name, page in (("desk starting", desk), ("board starting", board)):
        opener(page, "start_evening").click()
        page.locator('[data-option="celebration"]').click()
        yield showing(name, page, ".programme li")
        page.locator(".dialog-head button").click()
        host.until(lambda view: view["party"]["planned"]).does("forget_plan")
    host.does("start_evening", occasion="party", minutes=90, title=THEME[:60])
    for guest in others[:7]:
        guest.close()
    while not host.catch_up().view["party"]["call_is_overdue"]:
        server.rig(skip=20)
    yield showing("board call", board, ".dozing")
    others[0].connect()
    yield showing("board call answered", board, ".call .back")
    yield showing("call", phone, '[data-action="go_on"]')
    yield showing("desk call", desk, '[data-action="go_on"]')
    for guest in others[1:7]:
        guest.connect()
    yield showing("desk evening", desk, '[data-action="add_time"]')
    server.rig(skip=140)
    yield showing("overtime", phone, "form [role=alert]")
    write(phone, LONG)
    for guest in others:
        guest.catch_up().does("write", phrase=LONG)
    next_step()
    yield showing("last guess", phone, '[data-opens="guess"]')
    for guest in others:
        if guest.catch_up().can("concede"):
            guest.does("concede")
        guest.does("keep", told=guest.view["me"]["told"]["id"], kept=True)
    action(phone, "keep").click()
    yield showing("story to keep", phone, '[data-action="keep"][aria-pressed="true"]')
    action(phone, "finish").click()
    yield showing("writing ahead", phone, '[data-action="write_ahead"]')
    field(phone, "phrase").fill(LONG)
    action(phone, "write_ahead").click()
    stranger = next(
        each
        for each in others
        if "p1" not in each.duel["sides"][0]["players"] + each.duel["sides"][1]["players"]
    )
    stranger.does("finish").does("write_ahead", phrase=LONG)
    yield showing("meanwhile", phone, '[data-opens="write_ahead"]')
    next_step()
    yield showing("board card", board, ".leaders")

    skip_to("awards")
    next_step()
    yield showing("ballot", phone, ".nominee")
    yield showing("board nominees", board, ".nominees")
    told = host.catch_up().view["evening"]["nominees"]
    for guest, award in zip(others, ("funniest", "moving"), strict=False):
        choice = next(each for each in told if each["author"] != guest.id)
        guest.catch_up().does("award_vote", award=award, told=choice["id"])
    next_step()
    yield showing("board award", board, ".award, .everyone")
    next_step()
    yield showing("board farewell", board, ".parade")
    yield showing("farewell", phone, ".awards[open]")
    for guest in others:
        for told in guest.ask("told", {})["told"][:1]:
            guest.does("keep", told=told["id"], kept=True, note=(THEME * 4)[:600])
    yield showing("desk album", desk, '[data-opens="annotate"]')
    phone.locator("[data-picture]").last.click()
    yield showing("picture", phone, ".postcard")
    board.locator(".shown").wait_for()
    button(board, "board.still").click()
    yield showing("board parade", board, ".shown")
