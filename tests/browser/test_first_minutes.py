"""From a first start: a rehearsal for someone alone, and a duel for two on one screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import guests
from tests.support.albums import text_of
from tests.support.browser import (
    PHONE,
    TV,
    action,
    agree,
    answer,
    field,
    guess,
    join,
    opener,
    turn_to,
    write,
)
from tests.support.keyboard import press, type_into


def test_one_tap_leads_to_a_rehearsals_album(devices, server):
    laptop = devices.laptop()
    expect(laptop.locator(".tools .button:visible")).to_have_count(3)
    action(laptop, "rehearse").click()
    server.rig(clock="hurried")
    expect(laptop.locator(".ribbon")).to_contain_text("Ensayo")
    expect(laptop.locator("main img").first).to_have_js_property("naturalWidth", 1000)
    with laptop.expect_download() as download:
        laptop.locator("a[download]").click()
    assert "piano" in text_of(download.value.path().read_bytes())
    action(laptop, "rehearse").click()
    expect(laptop.locator(".lobby")).to_be_visible()
    expect(laptop.locator(".crowd li, .ribbon")).to_have_count(0)


def test_the_one_large_step_is_the_rehearsal_and_then_start(devices, server):
    laptop = devices.laptop()
    guests.joined(server, "Ana")
    expect(laptop.locator(".crowd li")).to_have_count(1)
    expect(laptop.locator(".next")).to_have_attribute("data-action", "rehearse")
    guests.joined(server, "Bo")
    expect(laptop.locator(".next")).to_have_attribute("data-opens", "start_evening")
    expect(laptop.locator(".tools .button:visible")).to_have_count(1)


def test_a_guest_is_asked_first_even_if_it_begins_while_they_type(devices, server):
    server.rig(clock="stopped")
    waiting, playing = devices.open(server.info["join"]), devices.open(server.info["join"])
    field(waiting, "name").fill("Ana")
    host = guests.host(server).does("rehearse", rehearsing=True)
    expect(waiting.locator("main")).to_contain_text("ensayo")
    expect(action(waiting, "join")).to_have_count(0)
    opener(playing, "join").click()
    join(playing, "Bo")
    expect(playing.locator("main")).to_contain_text("Esto es un ensayo")
    host.does("rehearse", rehearsing=False)
    expect(field(waiting, "name")).to_have_value("Ana")
    join(playing, "Bo")
    assert [each["name"] for each in host.catch_up().view["party"]["players"]] == ["Bo"]


def sit_down(page):
    page.locator("[data-sofa]").click()
    page.locator("main input").first.fill("Ana")
    page.locator("main input").last.fill("Juan")
    action(page, "join").click()


def write_behind_covers(page):
    for name, phrase in (("Ana", "zarza mora"), ("Juan", "olmo viejo")):
        expect(page.locator("[data-take]")).to_have_text(f"Soy {name}")
        assert "zarza" not in page.content().lower()
        page.locator("[data-take]").click()
        write(page, phrase)
    expect(page.locator(".hands .boxes")).to_have_count(2)


@pytest.mark.parametrize("size", [PHONE, TV])
def test_three_taps_lead_two_people_to_a_theme_and_their_duel_ends_in_the_album(
    devices, server, size
):
    page = devices.laptop() if size == TV else devices.open(server.info["join"])
    sit_down(page)
    opener(page, "propose").first.click()
    write_behind_covers(page)
    expect(page.locator(".hands .bowl")).to_have_count(2)
    server.rig(tiles=["K", "A", "RECEIVE"])
    action(page, "draw").click()
    expect(page.locator("h1")).to_contain_text("Juan")
    page.reload()
    for _ in range(2):
        action(page, "draw").click()
    expect(page.locator(".dock")).to_contain_text("Juan, no mires")
    expect(page.locator("[data-letter], [data-take]")).to_have_count(0)
    opener(page, "give").click()
    page.locator('[data-letter="M"]').click()
    expect(page.locator(".hands .open")).to_have_count(4)
    assert page.locator(".hands .open").all_text_contents() == [*"AAMA"]

    page.locator("[data-look]").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Juan, no mires")
    assert "Z" not in page.get_by_role("dialog").inner_text()
    page.locator("[data-peek]").click()
    expect(page.locator(".dialog .rows")).to_have_text("ZARZA MORA")
    page.keyboard.press("Escape")

    guess(page, "zarza mora")
    expect(page.locator("h1")).to_contain_text("Juan")
    page.locator(".told", has_text="olmo viejo").locator('[data-action="keep"]').click()
    for _ in range(2):
        action(page, "next_story").click()
    action(page, "finish").click()
    expect(page.locator(".entry")).to_have_text([re.compile("olmo viejo.*Juan", re.S)])
    action(page, "invite").click()
    expect(field(page, "theme")).to_be_visible()


def test_the_sofa_needs_no_mouse(devices, server):
    page = devices.laptop()
    press(page, page.locator("[data-sofa]"))
    type_into(page, "name", "Ana")
    page.keyboard.press("Tab")
    page.keyboard.type("Juan\n")
    type_into(page, "theme", "Plantas\n")
    for phrase in ("zarza", "olmo"):
        press(page, page.locator("[data-take]"))
        type_into(page, "phrase", phrase)
        press(page, action(page, "write"))
    server.rig(tiles=["K", "A"])
    for name in ("Ana", "Juan"):
        expect(page.locator("h1")).to_contain_text(name)
        press(page, action(page, "draw"))
    expect(page.locator(".hands .open")).to_have_count(2)
    press(page, opener(page, "guess"))
    type_into(page, "text", "zarza\n")
    expect(action(page, "next_story")).to_be_visible()


def test_a_second_name_that_is_refused_costs_neither_name(devices, server):
    page = devices.open(server.info["join"])
    page.locator("[data-sofa]").click()
    field(page, "name").first.fill("Ana")
    page.locator("main input").last.fill("ana")
    action(page, "join").click()
    expect(page.locator(".problem")).to_be_visible()
    expect(page.locator("main input").first).to_have_value("Ana")
    page.locator("main input").last.fill("Juan")
    action(page, "join").click()
    expect(field(page, "theme")).to_be_visible()
    assert len(guests.watcher(server).catch_up().view["party"]["players"]) == 2


def test_the_names_give_way_to_a_circle_when_one_of_the_two_has_gone(devices, server):
    page, host = devices.open(server.info["join"]), guests.host(server)
    sit_down(page)
    expect(field(page, "theme")).to_be_visible()
    host.does("remove", player="p2")
    expect(page.locator("main input").first).to_have_value("Ana")
    guests.joined(server, "Bo", "Cai")
    host.does("open_circle", theme="Mar")
    page.locator("[data-take]").click()
    expect(field(page, "phrase")).to_be_visible()


def test_the_sofa_gives_way_to_an_invitation_between_its_duels(devices, server):
    page, host = devices.open(server.info["join"]), guests.host(server)
    sit_down(page)
    expect(field(page, "theme")).to_be_visible()
    host.catch_up().does("cancel", duel=host.view["desk"]["duels"][0]["id"])
    expect(action(page, "invite")).to_be_visible()
    (bo,) = guests.joined(server, "Bo")
    bo.does("invite", player="p1")
    page.get_by_role("button", name="Soy Ana").click()
    page.get_by_text("¡Vamos!").click()
    bo.until(lambda view: view["me"]["duel"])


def test_a_desk_that_was_opened_in_a_rehearsal_calls_its_host_to_the_real_circle(devices, server):
    server.rig(clock="stopped")
    page, host = devices.desk(), guests.host(server)
    page.locator("[data-play-here]").click()
    join(page, "Ana")
    host.does("rehearse", rehearsing=True)
    page.goto(server.info["host"])
    expect(action(page, "rehearse")).to_be_visible()
    action(page, "rehearse").click()
    host.until(lambda view: not view["party"]["rehearsal"])
    guests.joined(server, "Bo", "Cai")
    host.does("open_circle", theme="Mar")
    expect(page.locator(".notice", has_text="círculo").get_by_role("link")).to_be_visible()


def test_one_tap_puts_the_sofas_table_on_the_tv(devices, server):
    page, host = devices.open(server.info["join"]), guests.host(server)
    host.does("configure", format="tables")
    sit_down(page)
    opener(page, "propose").first.click()
    write_behind_covers(page)
    action(page, "share").click()
    host.until(lambda view: view["duel"])


def test_what_is_typed_in_a_rehearsal_is_not_found_in_the_real_circle(devices, server):
    server.rig(clock="stopped")
    host = guests.host(server).does("rehearse", rehearsing=True)
    phone = devices.open(server.info["join"])
    opener(phone, "join").click()
    join(phone, "Ana")
    while not host.catch_up().circle:
        server.rig(skip=5)
    field(phone, "phrase").fill("de mentira")
    host.does("rehearse", rehearsing=False)
    join(phone, "Ana")
    guests.joined(server, "Bo", "Cai")
    host.does("open_circle", theme="Mar")
    expect(field(phone, "phrase")).to_have_value("")


def test_two_on_one_phone_have_their_last_guesses_in_either_order(devices, server):
    server.rig(clock="stopped")
    page, host = devices.phone("Ana"), guests.host(server)
    opener(page, "join").click()
    join(page, "Juan")
    host.catch_up().does("configure", format="tables")
    others = guests.joined(server, "Bo", "Cai")
    # They have met everyone but each other, so the evening deals them together.
    for sides in ([["p1"], ["p3"]], [["p1"], ["p4"]]):
        host.does("pair", sides=sides).does("cancel", duel=host.view["desk"]["duels"][0]["id"])
    host.does("start_evening", occasion="team", minutes=45).does("next_step", act=0, step="card")
    for guest in others:
        guest.catch_up().does("write", phrase="sol")
    write(page, "zarza")
    page.locator("[data-take]").click()
    write(page, "zarza")
    expect(page.locator(".hands")).to_be_visible()
    host.does("next_step", act=0, step=host.catch_up().view["evening"]["step"])
    first = page.locator("h1", has_text="ltimo").inner_text()
    page.locator("[data-pass]").click()
    expect(page.locator("h1")).not_to_have_text(first)
    guess(page, "zarza")
    expect(action(page, "next_story")).to_be_visible()


def test_the_plan_is_one_tap_away_and_its_photos_two(devices):
    laptop = devices.laptop()
    opener(laptop, "plan_evening").click()
    expect(laptop.locator('[data-option="celebration"]')).to_be_in_viewport()
    expect(opener(laptop, "shoebox")).to_be_in_viewport()
    expect(field(turn_to(laptop, "shoebox"), "shoebox")).to_be_in_viewport()


def test_two_people_change_a_theme_until_one_has_sealed_and_keep_what_was_typed(devices):
    ana, bo = devices.phone("Ana"), devices.phone("Bo")
    agree(ana, bo, "Mar")
    field(bo, "phrase").fill("A medio escribir")
    action(ana, "change_theme").click()
    field(bo, "theme").fill("Río")
    action(bo, "propose").click()
    action(ana, "accept").click()
    expect(bo.locator(".theme-line")).to_contain_text("Río")
    expect(field(bo, "phrase")).to_have_value("A medio escribir")
    expect(action(bo, "change_theme")).to_be_visible()
    write(ana, "sol")
    expect(action(bo, "change_theme")).to_have_count(0)


def test_the_writing_screen_has_at_most_thirty_words(devices, server):
    server.rig(clock="stopped")
    ana, host = devices.phone("Ana"), guests.host(server)
    answer(ana, "album")
    counted = {}

    def count(screen, seal):
        expect(action(ana, seal)).to_be_visible()
        text = ana.locator("main").inner_text()
        counted[screen] = [each for each in text.split() if re.search(r"[^\W\d]", each)]

    (bo,) = guests.joined(server, "Bo")
    host.does("pair", sides=[["p1"], ["p2"]])
    bo.when_offered("propose", theme="La niñez")
    action(ana, "accept").click()
    count("duel", "write")
    guests.joined(server, "Cai", "Dan")
    host.catch_up().does("cancel").does("open_circle", theme="La niñez")
    count("circle", "circle_write")
    host.does("close_circle")
    host.does("plan_evening", occasion="party", minutes=45, themes=["La niñez", "La escuela"])
    host.does("start_evening").does("next_step", act=0, step="card")
    expect(ana.locator(".progress-line")).to_be_visible()
    count("an evening's circle", "circle_write")
    host.does("next_act", act=0).does("next_step", act=1, step="card")
    count("an evening's duel", "write")
    print(counted)
    assert {screen: seen for screen, seen in counted.items() if len(seen) > 30} == {}
