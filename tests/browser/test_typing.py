from playwright.sync_api import expect

from tests.support.browser import action, agree, confirm, field, opener, write


def test_a_view_that_arrives_during_composition_leaves_text_and_caret_alone(devices):
    ana, inigo = devices.phone("Ana"), devices.phone("Íñigo")
    agree(ana, inigo)
    phrase = field(ana, "phrase")
    phrase.fill("mam mía")
    phrase.evaluate("(field) => field.setSelectionRange(3, 3)")
    keyboard = ana.context.new_cdp_session(ana)
    keyboard.send("Input.imeSetComposition", {"text": "´", "selectionStart": 1, "selectionEnd": 1})
    write(inigo, "sol")
    # The preview follows the rival's view down the same socket.
    keyboard.send("Input.imeSetComposition", {"text": "a", "selectionStart": 1, "selectionEnd": 1})
    expect(ana.locator(".rows")).to_have_text("MAMA MÍA")
    keyboard.send("Input.insertText", {"text": "á"})
    expect(phrase).to_have_value("mamá mía")
    assert phrase.evaluate("(field) => field.selectionStart") == 4


def test_keys_stand_by_for_what_a_keyboard_lacks(devices):
    ana, inigo = devices.phone("Ana"), devices.phone("Íñigo")
    agree(ana, inigo)
    expect(inigo.locator("[data-keys]")).to_be_visible()
    expect(inigo.locator("[data-inserts]")).to_have_count(0)
    inigo.locator("[data-keys]").click()
    for key in "¿¡ñáéíóúü":
        inigo.locator(f'[data-inserts="{key}"]').click()
    expect(field(inigo, "phrase")).to_have_value("¿¡ñáéíóúü")
    write(inigo, "“An\u0303o…”")
    write(ana, "sol")
    opener(ana, "guess").click()
    ana.keyboard.type('"a')
    ana.locator('[data-inserts="Ñ"]').click()
    ana.keyboard.type('o..."\n')
    expect(ana.locator("h1")).to_have_text("¡Ganaste!")


def test_markup_in_a_name_or_theme_shows_as_typed_everywhere(devices):
    names, theme = ("<img src=x onerror=a()>", "{{7*7}} {name} $&"), "<b>{{7*7}}</b>"
    board, desk = devices.board(), devices.desk()
    phones = [devices.phone(name) for name in names]
    agree(*phones, theme)
    for phone in phones:
        write(phone, "sol")
    confirm(phones[0], "concede")
    for page in (board, *phones):
        expect(page.locator("main")).to_contain_text(theme)
        expect(page.locator("main")).to_contain_text(names[0])
        expect(page.locator("main")).to_contain_text(names[1])
    assert not any(page.locator("img").count() for page in (board, desk, *phones))


def test_nothing_in_the_developer_tools_tells_the_rivals_phrase(devices):
    seen = []

    def spy(context):
        context.on("response", lambda response: seen.append(response))
        context.on(
            "page",
            lambda page: page.on("websocket", lambda ws: ws.on("framereceived", seen.append)),
        )

    ana, inigo = devices.phone("Ana", prepare=spy), devices.phone("Íñigo")
    agree(ana, inigo)
    write(inigo, "zarzaparrilla")
    write(ana, "quebrantahuesos")
    expect(action(ana, "draw")).to_be_visible()
    traffic = "".join(each if isinstance(each, str) else str(each.body()) for each in list(seen))
    found = (traffic + ana.content() + ana.evaluate("JSON.stringify(localStorage)")).lower()
    assert "quebrantahuesos" in found
    assert "zarzaparrilla" not in found
