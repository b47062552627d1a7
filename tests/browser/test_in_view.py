"""What has just happened is on the screen, on a short phone and on the TV."""

import pytest
from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import NEXT_TAP, action, field, opener, write

SHORT = (390, 664)
LONG = (
    "Mi abuela cantaba boleros mientras colgaba la ropa en la terraza de la casa de la playa",
    "We didn't know that the old lighthouse had been closed since the winter before we came",
)


def sofa(devices, server):
    page = devices.open(f"{server.info['join']}?sofa", SHORT)
    field(page, "name").first.fill("Anna")
    page.keyboard.press("Enter")
    expect(field(page, "name").last).to_be_focused()
    field(page, "name").first.fill("Ana")
    field(page, "name").last.fill("Bo")
    page.keyboard.press("Enter")
    field(page, "theme").fill("Mar")
    action(page, "propose").click()
    for phrase in LONG:
        page.locator("[data-take]").click()
        write(page, phrase)
    return page


@pytest.mark.parametrize("shared", [True, False], ids=["sofa", "two phones"])
def test_after_every_move_the_tile_the_turn_and_the_verdict_are_in_view(devices, server, shared):
    pages = [sofa(devices, server)] * 2 if shared else devices.duel(LONG, size=SHORT)
    host = guests.host(server)
    server.rig(tiles=["A", "X", "E", "Z", "RECEIVE", "VOWEL", "LOSE_TURN", "Q", "O", "J"])
    for step in range(12):
        duel = host.until(lambda view, step=step: view["duel"]["step"] >= step).duel
        page = pages[duel["to_move"]]
        page.evaluate("scrollTo(0, 1e6)")
        while host.catch_up().duel["step"] == duel["step"]:
            if page.locator(NEXT_TAP).count():
                page.locator(NEXT_TAP).first.click()
        for each in pages:
            for part in (".turn h1", ".turn .drawn", ".turn .result"):
                expect(each.locator(part)).to_be_in_viewport(ratio=0.9)
    mover = host.catch_up().duel["to_move"]
    opener(pages[mover], "guess").click()
    field(pages[mover], "text").fill(LONG[1 - mover])
    pages[mover].keyboard.press("Enter")
    expect(action(pages[mover], "next_story").first).to_be_focused()
    expect(pages[mover].locator(".result h1")).to_be_in_viewport(ratio=0.9)


def test_the_sofa_names_its_way_to_concede_draws_an_apostrophe_and_stays_on_the_board(
    devices, server
):
    page = sofa(devices, server)
    expect(page.locator("[data-look]").first).to_contain_text("rendirme")
    expect(page.locator(".box.sign")).to_have_text("’")
    guests.host(server).does("cancel")
    board = devices.tab(page.context, f"{server.info['board']}#{server.host_key}")
    expect(board.locator("[data-sofa]")).to_be_visible()


def test_the_tv_gives_the_standings_their_places_and_a_call_its_clock(devices, server):
    server.rig(clock="stopped")
    (ana, bo), board = guests.play_a_duel(server), devices.board()
    ana.does("rematch")
    bo.does("rematch")
    expect(board.locator(".rail .rank")).to_have_text("1")
    (cai,) = guests.joined(server, "Cai")
    guests.host(server).does("start_evening", occasion="party", minutes=45)
    cai.close()
    for _ in range(3):
        server.rig(skip=8)
    expect(board.locator(".call .countdown")).to_be_visible()


def test_finishing_an_evening_for_two_says_that_it_ends_the_evening(devices, server):
    phone, (bo,) = devices.phone("Ana"), guests.joined(server, "Bo")
    host = guests.host(server).does("plan_evening", occasion="two", themes=["Mar"])
    host.does("start_evening").does("next_step", act=0, step="card")
    phone.locator("[data-menu]").click()
    opener(phone, "leave").click()
    expect(phone.get_by_role("dialog").last).to_contain_text("termina la velada")
    phone.reload()
    write(phone, "sol")
    bo.when_offered("write", phrase="mar").does("concede")
    expect(action(phone, "finish")).to_have_text("Terminar la velada")


def test_a_pair_that_waits_behind_a_tables_stories_is_named_on_the_tv(devices, server):
    host, board = guests.host(server).does("configure", format="tables"), devices.board()
    guests.play_a_duel(server)
    host.does("configure", format="stage")
    guests.start(*guests.joined(server, "Cai", "Dan"))
    expect(board.locator(".tables")).to_be_visible()
    expect(board.locator(".rail")).to_contain_text("Cai")
