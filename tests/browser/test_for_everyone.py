from playwright.sync_api import expect

from tests.support.browser import action, agree, field, opener
from tests.support.keyboard import press, type_into


def test_a_whole_duel_by_keyboard_alone(devices, server):
    phones = ana, bo = [devices.open(server.info["join"]) for _ in range(2)]
    for phone, name in zip(phones, ("Ana", "Bo"), strict=True):
        type_into(phone, "name", name)
        press(phone, action(phone, "join"))
        press(phone, action(phone, "ready"))
        expect(phone.locator(".patience, .idea").first).to_be_visible()
    press(ana, opener(ana, "propose"))
    press(ana, action(ana, "propose"))
    press(bo, action(bo, "accept"), "Space")
    for phone, phrase in zip(phones, ("sol", "mar azul"), strict=True):
        type_into(phone, "phrase", phrase)
        press(phone, action(phone, "write"))

    server.rig(tiles=["A", "CONSONANT", "RECEIVE"])
    press(ana, action(ana, "draw"))
    expect(action(ana, "draw")).to_contain_text("30")
    # The focus follows the game, so the next move needs no hunting.
    expect(action(ana, "draw")).to_be_enabled()
    expect(action(ana, "draw")).to_be_focused()
    ana.keyboard.press("Enter")
    press(ana, ana.locator('[data-letter="M"]'))
    press(ana, action(ana, "draw"))
    press(bo, bo.locator("[data-peek]"))
    expect(bo.locator(".fold .rows")).to_have_text("MAR AZUL")
    press(bo, opener(bo, "give"))
    press(bo, bo.locator('[data-letter="Z"]'))
    press(ana, ana.locator("[data-rules]"))
    ana.keyboard.press("Escape")
    expect(ana.locator("[data-rules]")).to_be_focused()
    press(ana, opener(ana, "guess"))
    expect(field(ana, "text")).to_be_focused()
    ana.keyboard.type("rul\n")
    expect(ana.locator("h1")).to_have_text("¡Ganaste!")
    press(bo, action(bo, "next_story"))
    for phone in phones:
        press(phone, action(phone, "finish"))
        expect(action(phone, "ready")).to_be_visible()


def test_a_screen_reader_hears_each_move_and_reads_the_board_as_words(devices, server):
    ana, _ = devices.duel(("sol", "calor ya"))
    ana.locator("[data-language]").click()
    server.rig(tiles=["A"])
    action(ana, "draw").click()
    expect(ana.locator('.turn[aria-live="polite"]')).to_contain_text("You drew A: there are two.")
    heard = ana.locator(".solving").aria_snapshot()
    assert "First word, five letters: blank, A, blank, blank, blank." in heard
    assert "Second word, two letters: blank, A." in heard
    assert "Letters in the phrase: A." in heard
    assert len(heard.splitlines()) < 8


def test_an_on_screen_keyboard_leaves_the_field_in_sight(devices):
    """Android shrinks the page for its keyboard, and then brings the field into view."""
    ana, bo = (devices.phone(name, size=(320, 568)) for name in ("Ana", "Bo"))
    agree(ana, bo)
    for name, text in (("phrase", "palabras " * 13), ("text", "palabras")):
        if name == "text":
            field(bo, "phrase").fill("palabras " * 13)
            for phone in (ana, bo):
                action(phone, "write").click()
            opener(ana, "guess").click()
        ana.set_viewport_size({"width": 320, "height": 260})
        field(ana, name).evaluate(
            "(field) => { field.focus(); field.scrollIntoView({block: 'nearest'}) }"
        )
        ana.keyboard.type(text)
        expect(ana.locator(".rows").first).to_contain_text("PALABRAS")
        assert field(ana, name).evaluate(
            """(field) => {
                const {left, top, bottom} = field.getBoundingClientRect();
                const at = (y) => document.elementFromPoint(left + 9, y);
                return at(top + 9) === field && at(bottom - 9) === field;
            }"""
        )


def test_a_phones_first_load_is_at_most_100_kb_with_its_font(devices, server):
    requests = []
    phone = devices.open(
        server.info["join"],
        prepare=lambda context: context.on("request", lambda r: requests.append(r)),
    )
    expect(action(phone, "join")).to_be_enabled()
    phone.evaluate("document.fonts.ready")
    answered = [each for each in list(requests) if "socket.io" not in each.url]
    sizes = [each.sizes() for each in answered]
    total = sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
    print(total)
    assert sum(".woff2" in each.url for each in answered) == 1
    # The handshake and the first view take the rest.
    assert total <= 96_000
