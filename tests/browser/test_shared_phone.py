"""A sheet opens only for someone who has said that it is theirs."""

import pytest
from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import field, join, opener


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


def test_joining_again_on_a_removed_seat_opens_nobody_elses(devices, server):
    phone = devices.phone("Ana")
    guests.joined(server, "Cai")
    host = guests.host(server).does("set_theme", theme="Mar").does("pair", sides=[["p1"], ["p2"]])
    field(phone, "phrase").fill("zarzaparrilla")
    from_the_menu(phone, "Añadir a alguien")
    join(phone, "Bo")
    host.does("remove", player="p3")
    phone.get_by_text("Entrar de nuevo").click()
    expect(field(phone, "name")).to_be_visible()
    phone.get_by_text("Volver").click()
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
