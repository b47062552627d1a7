from playwright.sync_api import expect

from tests.support.browser import agree, field


def test_each_way_to_mend_a_phrase_is_one_tap_away(devices):
    ana, inigo = devices.phone("Ana"), devices.phone("Íñigo")
    agree(ana, inigo)
    field(ana, "phrase").fill("21 estudiantes")
    choices = ana.locator("[data-suggestion]")
    expect(choices).to_contain_text(["veintiún estudiantes", "veintiuna estudiantes"])
    choices.last.click()
    expect(ana.locator(".rows")).to_have_text("VEINTIUNA ESTUDIANTES")
    expect(choices).to_have_count(0)


def test_an_emoji_is_shown_whole_and_one_tap_removes_it(devices):
    ana, inigo = devices.phone("Ana"), devices.phone("Íñigo")
    agree(ana, inigo)
    field(ana, "phrase").fill("mi sol ❤\ufe0f")
    expect(ana.get_by_role("alert")).to_contain_text("«❤\ufe0f»")
    ana.locator("[data-suggestion]").click()
    expect(field(ana, "phrase")).to_have_value("mi sol")
