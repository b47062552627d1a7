"""A tap never lands on the control that replaced the one it was meant for."""

import pytest
from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import (
    PHONE,
    action,
    aim,
    field,
    opener,
    stop_the_clock,
    with_a_clock,
)


def taps_again_on(page, first, second):
    """Taps `first`, and at once whatever `second` is, wherever it has appeared."""
    expect(first).to_be_enabled()
    stop_the_clock(page)
    page.mouse.click(*aim(first))
    expect(second).to_be_visible()
    second.evaluate("(control) => control.click()")
    expect(second).to_be_disabled()
    page.clock.run_for(500)
    expect(second).to_be_enabled()


def test_a_double_tap_does_not_press_the_button_that_takes_the_first_ones_place(devices):
    ana = devices.phone("Ana", prepare=with_a_clock)
    taps_again_on(ana, action(ana, "ready"), ana.get_by_text("Todavía no"))


def test_a_double_tap_on_draw_takes_one_tile(devices, server):
    ana, _ = devices.duel(prepare=with_a_clock)
    server.rig(tiles=["A", "O"])
    taps_again_on(ana, action(ana, "draw"), action(ana, "draw").filter(has_text="30"))
    assert guests.watcher(server).duel["step"] == 1


def test_a_double_tap_does_not_go_through_a_confirmation(devices, server):
    desk = devices.desk(PHONE, prepare=with_a_clock)
    taps_again_on(desk, opener(desk, "erase"), action(desk, "erase"))
    assert guests.host(server).view["door"]["code"] == server.code


def test_a_double_tap_gives_away_no_letter(devices, server):
    ana, bo = devices.duel(prepare=with_a_clock)
    server.rig(tiles=["RECEIVE"])
    action(ana, "draw").click()
    taps_again_on(bo, opener(bo, "give"), action(bo, "give").first)


def test_a_double_tap_asks_for_no_seat_and_a_request_can_be_withdrawn(devices, server):
    guests.joined(server, "Ana")[0].does("challenge", level="easy")
    page = devices.open(server.info["join"], prepare=with_a_clock)
    taps_again_on(page, opener(page, "claim"), action(page, "claim"))
    expect(action(page, "claim")).to_have_text(["Ana"])
    page.clock.resume()
    action(page, "claim").click()
    desk = guests.host(server).until(lambda view: view["desk"]["claims"])
    action(page, "withdraw_claim").click()
    desk.until(lambda view: not view["desk"]["claims"])


def test_a_button_that_slides_under_a_finger_waits_like_a_new_one(devices, server):
    ana, (bo, _) = devices.phone("Ana", prepare=with_a_clock), guests.joined(server, "Bo", "Cai")
    to_cai = ana.get_by_label("Invitar a Cai")
    expect(to_cai).to_be_enabled()
    stop_the_clock(ana)
    bo.does("quit")
    expect(to_cai).to_be_disabled()


@pytest.mark.parametrize("ending", ["told", "closed"])
def test_someone_who_goes_on_clapping_takes_no_step(devices, server, ending):
    (ana,), bo = guests.joined(server, "Ana"), devices.phone("Bo", prepare=with_a_clock)
    host = guests.host(server).does("set_theme", theme="Mar").does("pair", sides=[["p1"], ["p2"]])
    twin = guests.Guest(server, bo.evaluate(f"localStorage['salome:seat:{server.code}']"))
    for guest in (ana, twin):
        guest.catch_up().does("write", phrase="sol")
    ana.catch_up().does("concede")
    place = aim(bo.locator('[data-signal="applause"]'))
    stop_the_clock(bo)
    bo.mouse.click(*place)
    if ending == "told":
        ana.does("next_story", teller=0)
        expect(bo.get_by_text("Ya la conté")).to_be_visible()
    else:
        host.does("end_stories")
        expect(action(bo, "ready")).to_be_visible()
    before = dict(twin.connect().view)
    for _ in range(12):
        bo.clock.run_for(500)
        bo.mouse.click(*place)
    bo.clock.resume()
    expect(bo.locator(".dock .primary")).to_be_enabled()
    assert twin.connect().view == before


def test_a_question_that_lapsed_does_not_open_again_by_itself(devices, server):
    desk, (ana, bo) = devices.desk(), guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo)
    opener(desk, "end_round").click()
    ana.does("concede").does("finish")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    bo.catch_up().does("finish")
    guests.start(ana, bo)
    expect(opener(desk, "end_round")).to_be_visible()
    expect(desk.get_by_role("dialog")).to_have_count(0)


def test_enter_in_a_dialogs_field_is_no_stray_tap(devices, server):
    guests.joined(server, "Ana")
    desk = devices.desk(prepare=with_a_clock)
    expect(opener(desk, "rename")).to_be_enabled()
    stop_the_clock(desk)
    opener(desk, "rename").click()
    name = field(desk.get_by_role("dialog"), "name")
    name.fill("Eva")
    expect(action(desk, "rename")).to_be_disabled()
    name.press("Enter")
    expect(desk.get_by_role("dialog")).to_have_count(0)
    expect(desk.locator(".list").first).to_contain_text("Eva")
