"""The host finishes the album afterwards."""

from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.albums import album_for, text_of
from tests.support.browser import confirm, field, opener
from tests.support.keyboard import press
from tests.support.server import a_week_later, wait_until

PLACES = "[...document.querySelectorAll('audio')].map((a) => [a.paused, a.currentTime])"


def three_recorded_stories(server):
    server.rig(clock="stopped")
    host, tellers = guests.host(server), guests.joined(server, "Ana", "Bo", "Cai")
    host.ask("record", {"recording": True})
    host.does("open_circle", theme="Mar", quick=True)
    for guest in tellers:
        guest.does("consent", album=True, voice=True).when_offered("circle_write", phrase="sol")
    while host.catch_up().circle:
        if take := host.view["party"]["take"]:
            host.does("attach_voice", take=take, voice=photos.uploaded(host, photos.wav(120, 8000)))
        host.does("circle_next")
    return host, tellers


def accounts(host):
    page = host.ask("album", {"start": 0, "count": 9})["page"]
    return [each["account"] for each in page["entries"]]


def test_a_week_later_one_tap_opens_it_and_the_keyboard_does_the_rest(devices, server):
    three_recorded_stories(server)
    last_code = server.code
    host = guests.host(a_week_later(server))
    board = devices.laptop()
    assert server.code != last_code
    expect(board.locator(".next")).to_have_attribute("data-opens", "annotate")
    opener(board, "annotate").click()
    stories, keys = field(board, "account"), board.keyboard
    expect(board.locator("audio")).to_have_count(3)
    host.until(lambda view: view["door"]["code"] == last_code)

    def place(of, paused):
        wait_until(lambda: board.evaluate(PLACES)[of][0] == paused)
        return board.evaluate(PLACES)[of][1]

    press(board, stories, key="Control+k")
    wait_until(lambda: place(0, paused=False) > 0)
    keys.press("Control+k")
    place(0, paused=True)
    board.locator("audio").first.evaluate(
        """(audio) => new Promise((done) => { audio.onseeked = done; audio.currentTime = 20 })
            .then(() => { audio.onseeking = () => { window.wentTo ??= audio.currentTime } })"""
    )
    keys.press("Control+j")
    assert round(wait_until(lambda: board.evaluate("window.wentTo"))) == 15
    place(0, paused=False)
    keys.type("Fue en agosto.\nLlovía.")
    keys.press("Control+Enter")
    expect(stories.nth(1)).to_be_focused()
    place(0, paused=True)
    place(1, paused=False)
    keys.press("Control+Enter")
    expect(stories.nth(2)).to_be_focused()
    keys.type("Y cantó.")
    keys.press("Control+Enter")
    expect(board.locator("[data-preview]")).to_be_focused()
    expect(board.locator("[data-saved]")).to_have_attribute("data-saved", "yes")
    assert accounts(host) == ["Fue en agosto.\nLlovía.", None, "Y cantó."]


def test_an_entry_that_is_taken_back_while_the_host_types_alarms_nobody_and_loses_nothing(
    devices, server
):
    host, (ana, *_) = three_recorded_stories(server)
    desk = devices.open(server.info["host"])
    opener(desk, "annotate").click()
    expect(field(desk, "account")).to_have_count(3)
    # Its saving is held back, so that it is still unsaved when Ana acts.
    desk.evaluate(
        "() => { const real = setTimeout; setTimeout = (f, ms) => ms == 400 || real(f, ms) }"
    )
    field(desk, "account").first.fill("Fue en agosto")
    ana.does("keep", told="c1-p1", kept=False)
    expect(field(desk, "account")).to_have_count(2)
    expect(desk.locator("[data-saved]")).to_have_attribute("data-saved", "yes")
    ana.does("keep", told="c1-p1", kept=True)
    expect(field(desk, "account")).to_have_count(3)
    expect(desk.locator('[data-entry="c1-p1"] textarea')).to_have_value("Fue en agosto")
    desk.keyboard.press("Escape")
    wait_until(lambda: "Fue en agosto" in accounts(host))


def test_an_abandoned_evening_gets_its_plans_dedication_and_photos_with_two_taps(devices, server):
    server.rig(clock="stopped")
    host, (ana, *_) = guests.host(server), guests.joined(server, "Ana", "Bo")
    plan = {"occasion": "celebration", "minutes": 45, "honoree_name": "Rosa"}
    shoebox = [{"photo": photos.uploaded(host)}]
    host.does("plan_evening", **plan, dedication="Para ti", shoebox=shoebox)
    guests.joined(server, "Cai")
    guests.tell_a_story(host.does("start_evening"), ana)
    while host.catch_up().circle["phase"] != "story":
        host.does("circle_next")
    a_week_later(server)
    board = devices.laptop()
    opener(board, "annotate").click()
    confirm(board, "complete_chapter")
    expect(board.locator(".shoebox li")).to_have_count(1)
    expect(opener(board, "complete_chapter")).to_have_count(0)
    pdf = album_for(guests.host(server).does("forget_plan"))
    assert "Para ti" in text_of(pdf) and b"/DCTDecode" in pdf
