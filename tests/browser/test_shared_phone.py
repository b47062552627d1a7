"""A sheet opens only for someone who has said that it is theirs."""

import pytest
from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import action, field, join, opener


def from_the_menu(phone, text):
    phone.locator("[data-menu]").click()
    phone.get_by_role("dialog").get_by_text(text).click()


@pytest.fixture
def phone(devices, server):
    """Bo and Ana share it, and Ana has half written her phrase."""
    phone = devices.phone("Bo")
    opener(phone, "join").click()
    join(phone, "Ana")
    guests.host(server).does("set_theme", theme="Mar").does("pair", sides=[["p1"], ["p2"]])
    field(phone, "phrase").fill("zarzaparrilla")
    return phone


def opens_only_for_ana(phone):
    for _ in range(2):
        expect(phone.locator("[data-take]")).to_have_text("Soy Ana")
        expect(field(phone, "phrase")).to_have_count(0)
        phone.reload()
    phone.locator("[data-take]").click()
    expect(field(phone, "phrase")).to_have_value("zarzaparrilla")


def test_a_reload_on_the_cover_keeps_it_up(phone):
    from_the_menu(phone, "Pasar a Bo")
    expect(phone.locator("[data-take]")).to_be_visible()
    phone.reload()
    opens_only_for_ana(phone)


def test_back_from_adding_someone_leads_to_a_cover(phone):
    from_the_menu(phone, "Añadir a alguien")
    phone.get_by_text("Volver").click()
    opens_only_for_ana(phone)


def test_when_one_is_removed_the_other_is_told_so_and_still_has_their_covered_sheet(
    devices, server
):
    phone = devices.phone("Ana")
    guests.joined(server, "Cai")
    host = guests.host(server).does("set_theme", theme="Mar").does("pair", sides=[["p1"], ["p2"]])
    field(phone, "phrase").fill("zarzaparrilla")
    from_the_menu(phone, "Añadir a alguien")
    join(phone, "Bo")
    host.does("remove", player="p3")
    expect(phone.locator(".notice")).to_have_text("Bo ya no juega en este teléfono.")
    opens_only_for_ana(phone)


def test_removed_seats_leave_room_for_others(devices, server):
    phone = devices.phone("Ana")
    for name in ("Bo", "Cai", "Dan"):
        opener(phone, "join").click()
        join(phone, name)
    expect(opener(phone, "join")).to_have_count(0)
    guests.host(server).does("remove", player="p2")
    opener(phone, "join").click()
    join(phone, "Eva")
    assert len(phone.evaluate(f"localStorage['salome:seat:{server.code}']").split()) == 4


def take(phone, name):
    phone.get_by_role("button", name=f"Soy {name}").click()


def both_write_for_a_circle(devices, server):
    phone, host = devices.phone("Ana"), guests.host(server)
    opener(phone, "join").click()
    join(phone, "Bo")
    (cai,) = guests.joined(server, "Cai")
    host.catch_up().does("set_pace", pace="untimed").does("open_circle", theme="Mar")
    field(phone, "phrase").fill("olmo")
    action(phone, "circle_write").click()
    take(phone, "Ana")
    field(phone, "phrase").fill("zarzaparrilla")
    action(phone, "circle_write").click()
    expect(action(phone, "circle_write")).to_have_count(0)
    return phone, host, cai


@pytest.mark.parametrize("where", ["podium", "menu"])
def test_each_is_asked_who_they_are_before_their_own_phrases_are_listed(devices, server, where):
    phone, host, _ = both_write_for_a_circle(devices, server)
    host.catch_up().does("close_circle")
    if where == "podium":
        host.does("podium", podium=True)
    else:
        from_the_menu(phone, "Mis frases")
    expect(phone.locator("[data-take]")).to_have_text(["Soy Ana", "Soy Bo"])
    expect(phone.locator(".told")).to_have_count(0)
    take(phone, "Bo")
    listed = phone.locator(".dialog .told blockquote" if where == "menu" else ".told blockquote")
    expect(listed).to_have_text(["olmo"])
    expect(phone.locator("main")).not_to_contain_text("zarza")
    phone.get_by_role("button", name="Pasar a Ana").first.click()
    expect(phone.locator(".told")).to_have_count(0)
    take(phone, "Ana")
    expect(listed).to_have_text(["zarzaparrilla"])
    expect(phone.locator("main")).not_to_contain_text("olmo")


def test_the_teller_can_add_a_line_though_their_seat_is_not_in_hand(devices, server):
    phone, host, cai = both_write_for_a_circle(devices, server)
    cai.catch_up().does("circle_write", phrase="sol")
    while (host.catch_up().circle["author"], host.circle["phase"]) != ("p2", "story"):
        host.does("circle_next")
    opener(phone, "keep").click()
    take(phone, "Bo")
    action(phone, "keep").click()
    field(phone, "note").fill("En la plaza")
    phone.locator("[data-note]").click()
    expect(phone.locator(".entry")).to_contain_text(["En la plaza"])


def test_a_cover_follows_the_solving_though_someone_took_the_phone_during_it(devices, server):
    phone, host, cai = both_write_for_a_circle(devices, server)
    for each in (cai, *guests.joined(server, "Dora")):
        each.catch_up().does("circle_write", phrase="sol")
    expect(action(phone, "circle_guess")).to_be_visible()
    for name in ("Bo", "Ana"):
        from_the_menu(phone, f"Pasar a {name}")
        take(phone, name)
    expect(action(phone, "circle_guess")).to_be_visible()
    host.catch_up().does("circle_next")
    assert host.circle["phase"] == "voting"
    expect(phone.locator("[data-take]").first).to_be_visible()
    expect(action(phone, "circle_vote")).to_have_count(0)
