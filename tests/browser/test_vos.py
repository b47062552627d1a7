from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import action, guess, unfolded
from tests.support.tuteo import forms_of_tu


def test_a_laptop_from_uruguay_has_a_mexican_phone_play_a_duel_with_vos(devices, server):
    waiting = devices.open(server.info["join"], locale="es-MX")
    expect(waiting.get_by_text("¿Cómo te llamas?")).to_be_visible()
    laptop = devices.laptop(locale="es-UY")
    expect(waiting.get_by_text("¿Cómo te llamás?")).to_be_visible()
    for choice, asks in (("en", "What's your name?"), ("es", "¿Cómo te llamás?")):
        waiting.locator(f'[data-language="{choice}"]').click()
        expect(waiting.get_by_text(asks)).to_be_visible()

    ana, inigo = devices.duel(locale="es-MX")
    seen = [page.inner_text("body") for page in (ana, inigo, laptop)]
    guess(ana, guests.PHRASES[1])
    expect(action(ana, "finish")).to_be_visible()
    seen += [page.inner_text("body") for page in (ana, inigo, laptop)]
    assert "Contá en voz alta" in "".join(seen)
    assert forms_of_tu("\n".join(seen)) == []


def test_a_host_who_picks_tu_is_not_overruled_by_their_browser(devices, server):
    desk = devices.desk(locale="es-AR")
    tu, vos = (desk.get_by_role("button", name=f"Español ({each})") for each in ("tú", "vos"))
    expect(vos).to_have_attribute("aria-pressed", "true")
    tu.click()
    expect(desk.locator("html")).to_have_attribute("lang", "es")
    desk.reload()
    # The page has sent whatever it would by the time that it shows the answer to a later tap.
    unfolded(desk)
    action(desk, "lock").click()
    guests.host(server).until(lambda view: view["party"]["locked"])
    expect(tu).to_have_attribute("aria-pressed", "true")


def test_the_party_follows_its_hosts_language_until_a_guest_comes(devices, server):
    board, host = devices.laptop(locale="es-AR"), guests.host(server)
    host.until(lambda view: view["party"]["language"] == "es-AR")
    for language in ("en", "es-AR"):
        board.locator("[data-language]").click()
        host.until(lambda view, language=language: view["party"]["language"] == language)
    devices.phone("Ana")
    expect(board.locator("main")).to_contain_text("Ana")
    board.locator("[data-language]").click()
    expect(board.locator("html")).to_have_attribute("lang", "en")
    assert host.catch_up().view["party"]["language"] == "es-AR"


def test_a_language_picked_during_a_rehearsal_is_the_partys_after_it(devices, server):
    board, host = devices.laptop(), guests.host(server)
    action(board, "rehearse").click()
    expect(board.locator(".ribbon")).to_be_visible()
    board.locator("[data-language]").click()
    expect(board.locator("html")).to_have_attribute("lang", "en")
    host.catch_up().does("rehearse", rehearsing=False)
    host.until(lambda view: view["party"]["language"] == "en")
