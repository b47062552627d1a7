"""Visits every screen of a plan and of a celebration, with the longest texts that they take."""

from functools import partial

from tests.support import guests
from tests.support.browser import action, answer, field, join, opener, plan_of, turn_to
from tests.support.photos import MP3, uploaded, wav
from tests.support.tour import LONG, NAMES, STILL, THEME, showing


def tribute_tour(devices, server, crowd=11, picture=None):
    """Yields each screen's name and page, once it is showing."""
    server.rig(clock="stopped")
    device, host = partial(devices.open, **STILL), guests.host(server)
    board = devices.recorder(**STILL)
    desk, phone = device(server.info["host"]), device(server.info["join"])
    sent = {"name": NAMES[0], "phrase": LONG, "note": (THEME * 4)[:600], "kept": True}
    sent |= {"photo": uploaded(host, picture), "voice": uploaded(host, MP3)}
    plan = {"occasion": "celebration", "minutes": 90, "honoree_name": NAMES[0], "sent_in": [sent]}
    plan["shoebox"] = [{"photo": uploaded(host, picture), "caption": LONG} for _ in range(9)]
    host.does(
        "plan_evening", **plan, photo=sent["photo"], themes=[THEME], dedication=(THEME * 2)[:280]
    )
    plan_of(desk)
    for part, shown in (
        ("shoebox", ".shoebox .photo"),
        ("sent_in", '[data-field="note"]'),
        ("themes", ".planned-themes"),
        ("book", ".book-cover .photo"),
    ):
        yield showing(f"desk plan {part}", turn_to(desk, part), shown)
    desk.locator(".dialog-head button").click()
    action(board, "record").click()
    yield showing("board trial", board, "meter")
    board.locator("[data-trial-done]").click()
    join(phone, NAMES[0])
    others = guests.joined(server, *(f"{NAMES[n % 3][:21]} {n}" for n in range(crowd)))
    answer(phone, "album")
    yield showing("expected", phone, '[data-consent="voice"]')
    answer(phone, "voice")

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
    host.does("next_act", act=0)
    next_step()
    field(phone, "phrase").fill(LONG)
    yield showing("hand of photos", phone, ".hand-of-photos")
    action(phone, "circle_write").click()
    for guest in others[:7]:
        guest.when_offered("circle_write", phrase=LONG, keep=True)
    host.catch_up().does("circle_next")
    yield showing("board clue", board, ".with-a-clue .photo")
    while host.catch_up().circle["phase"] != "voting":
        host.does("circle_next")
    while not host.catch_up().circle["asks_the_honoree"]:
        server.rig(skip=2)
    yield showing("board asks the guest of honour", board, ".asks")
    yield showing("vote on a photo", phone, ".ballot")
    while (host.catch_up().circle["author"], host.circle["phase"]) != ("p1", "story"):
        host.does("circle_next")
    board.locator(".teller").wait_for()
    yield showing("board recorded story", board, "[data-recording]")
    yield showing("recorded story", phone, "[data-recording]")
    yield showing("desk recording", desk, "[data-recording]")
    host.does("attach_voice", take=host.view["party"]["take"], voice=uploaded(host, wav()))
    skip_to("sent_in")
    yield showing("board sent in", board, ".with-lines")
    skip_to("tribute")
    yield showing("board tribute photos", board, ".snapshot .photo")
    yield showing("tribute photos", phone, ".toasting .photo")
    next_step()
    yield showing("board last word", board, ".last-word")
    yield showing("last word", phone, '[data-action="end_word"]')
    next_step()
    for guest in others[::2]:
        guest.when_offered("raise_glass")
    yield showing("board toast", board, ".toast .icon")
    yield showing("toast", phone, '[data-action="raise_glass"]')
    next_step()
    opener(desk, "annotate").click()
    field(desk, "account").first.fill(THEME)
    yield showing("desk editor", desk, "[data-listen]")
    phone.locator("[data-menu]").click()
    opener(phone, "consent").click()
    yield showing("own phrases", phone, ".dialog audio")
