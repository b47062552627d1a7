"""What people's browsers do to a page, and what people do with them."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import NAME, action, boxes, field, join, opener

# As Chromium's translator does: each text that is open to it is swapped for an element of its own.
TRANSLATE = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const open = [];
    while (texts.nextNode()) {
        if (texts.currentNode.parentElement.translate) open.push(texts.currentNode);
    }
    for (const text of open) {
        const translated = document.createElement("font");
        translated.textContent = text.data.trim() && `~${text.data}~`;
        text.replaceWith(translated);
    }
}"""


def test_a_translated_page_stays_true_and_its_rules_are_translated(devices, server):
    board, (ana, _) = devices.board(), devices.duel()
    server.rig(tiles=["A", "K"])
    for line in ("hay tres", "no está"):
        for page in (board, ana):
            page.evaluate(TRANSLATE)
        action(ana, "draw").click()
        expect(board.locator(".commentary")).to_contain_text(line)
    expect(ana.locator("h1")).to_have_text("Turno de Íñigo")
    assert boxes(ana.locator(".solving .boxes")) == "¿___ A__ _Á_ _A__?"
    ana.locator("[data-rules]").click()
    ana.evaluate(TRANSLATE)
    expect(ana.locator(".rules li").first).to_contain_text("~Se acuerda")


def test_a_phone_keeps_its_browsers_language_or_its_choice_and_otherwise_follows_the_party(
    devices, server
):
    phones = [devices.open(server.info["join"], locale=each) for each in ("en-US", "es-MX", "de")]

    def speak(*languages):
        for phone, language in zip(phones, languages, strict=True):
            expect(phone.locator("html")).to_have_attribute("lang", language)

    speak("en", "es", "es")
    guests.host(server).does("set_language", language="en")
    speak("en", "es", "en")
    phones[0].locator("[data-language]").click()
    speak("es", "es", "en")
    phones[0].reload()
    expect(phones[0].locator("label")).to_have_text("¿Cómo te llamas?")


def test_the_computer_says_which_language_its_phrase_is_in(devices):
    ana = devices.phone("Ana")
    action(ana, "challenge").first.click()
    action(ana, "accept").click()
    ana.locator("[data-language]").click()
    expect(ana.locator("main")).to_contain_text("My phrase is in Spanish")


def test_back_closes_a_dialog_or_a_form_and_the_game_stays(devices):
    ana, _ = devices.duel()
    ana.locator("[data-menu]").click()
    opener(ana, "quit").click()
    for dialogs in (1, 0):
        ana.go_back()
        expect(ana.get_by_role("dialog")).to_have_count(dialogs)
    opener(ana, "guess").click()
    field(ana, "text").fill("que")
    ana.go_back()
    opener(ana, "guess").click()
    expect(field(ana, "text")).to_have_value("que")


def test_a_forced_dark_mode_changes_nothing(devices, server):
    ana, _ = devices.duel(reduced_motion="reduce", color_scheme="dark")
    server.rig(tiles=["A", "K"])
    action(ana, "draw").click()
    action(ana, "draw").click()
    expect(ana.locator(".missed")).to_have_count(1)

    def picture():
        return Image.open(io.BytesIO(ana.locator(".solving").screenshot())).convert("RGB")

    usual, tools = picture(), ana.context.new_cdp_session(ana)
    tools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert ImageChops.difference(usual, picture()).getbbox() is None


@pytest.mark.parametrize("pasted", ["{link}", "Entra en {link}.", "({link}) ", " {code}. "])
def test_a_link_that_is_pasted_into_the_codes_field_gets_in(devices, server, pasted):
    phone = devices.open(f"http://{NAME}:{server.port}")
    field(phone, "code").fill(pasted.format(link=server.info["join"], code=server.code.lower()))
    phone.keyboard.press("Enter")
    join(phone, "Ana")


def test_the_hosts_link_works_with_a_full_stop_after_it(devices, server):
    expect(action(devices.open(server.info["host"] + ")."), "pause")).to_be_visible()
