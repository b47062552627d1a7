"""What was typed is neither lost nor scrambled, whatever happens meanwhile."""

from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import action, agree, field, guess, opener, write


def test_a_predictions_letters_keep_their_boxes_when_one_is_uncovered(devices, server):
    eva, (ana, bo) = devices.phone("Eva"), guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo, ("sol", "la mar"))
    rows = eva.locator(".watched .rows").first
    opener(eva, "predict").first.click()
    eva.keyboard.type("lo")
    expect(rows).to_have_text("LO")
    server.rig(tiles=["A"])
    ana.does("draw")
    expect(rows).to_have_text("LA A")
    eva.keyboard.type("m")
    expect(rows).to_have_text("LA MA")
    eva.keyboard.type("r\n")
    expect(eva.locator(".watched").first).to_contain_text("LA MAR · vale")


def test_a_guess_put_aside_for_a_draw_keeps_its_boxes_through_a_reload(devices, server):
    ana, _ = devices.duel(("sol", "la mar"))
    opener(ana, "guess").click()
    field(ana, "text").fill("lemar")
    expect(ana.locator(".solving .rows")).to_have_text("LE MAR")
    ana.get_by_role("button", name="Volver").click()
    server.rig(tiles=["A"])
    action(ana, "draw").click()
    expect(ana.locator(".solving .open")).to_have_count(2)
    ana.reload()
    expect(ana.locator(".solving .rows")).to_have_text("LA MAR")
    action(ana, "guess").click()
    expect(ana.locator("h1")).to_have_text("¡Ganaste!")


def test_a_slip_is_free_and_a_guess_that_cannot_be_right_is_warned_of(devices, server):
    ana, bo = devices.duel(("sol", "Mi abuela cantaba"))
    server.rig(tiles=["I", "U", "K", "K", "X"])
    for phone in (ana, ana, ana, bo):
        action(phone, "draw").click()
    guess(ana, "La abuela canta")
    expect(ana.get_by_role("alert")).to_contain_text("tiene 15 letras y escribiste 13")
    field(ana, "text").fill("mabelacantab")
    field(ana, "text").press("Enter")
    expect(ana.get_by_role("alert")).to_contain_text("falta una letra")
    field(ana, "text").fill("mi abuela k")
    expect(ana.locator("form .notice")).to_contain_text("la K no está")
    field(ana, "text").fill("mi abuela contaba")
    action(ana, "guess").click()
    action(bo, "draw").click()
    opener(ana, "guess").click()
    field(ana, "text").fill("Mi abuela contaba")
    expect(ana.locator("form .notice")).to_contain_text("ya la dijiste")


def test_a_phrase_that_is_being_changed_outlives_a_reload_and_a_pause(devices, server):
    ana, bo, host = devices.phone("Ana"), devices.phone("Bo"), guests.host(server)
    agree(ana, bo)
    write(ana, "Frase vieja")
    action(ana, "unseal").click()
    expect(field(ana, "phrase")).to_be_visible()
    ana.reload()
    expect(field(ana, "phrase")).to_have_value("Frase vieja")
    field(ana, "phrase").fill("Frase nue")
    host.does("pause", paused=True)
    expect(ana.locator("h1")).to_have_text("En pausa")
    host.does("pause", paused=False)
    expect(field(ana, "phrase")).to_have_value("Frase nue")


def test_a_teammate_changes_the_teams_phrase_and_not_an_old_draft(devices, server):
    ana, (bo, _) = devices.phone("Ana"), guests.joined(server, "Bo", "Cai")
    guests.host(server).does("set_theme", theme="Mar").does("pair", sides=[["p1", "p2"], ["p3"]])
    field(ana, "phrase").fill("La mía")
    bo.catch_up().does("write", phrase="La del equipo")
    action(ana, "unseal").click()
    expect(field(ana, "phrase")).to_have_value("La del equipo")


def test_two_open_predictions_outlive_a_pause(devices, server):
    eva, host = devices.phone("Eva"), guests.host(server)
    guests.start(*guests.joined(server, "Ana", "Bo"))
    for side, text in enumerate(("que", "mi")):
        opener(eva, "predict").first.click()
        field(eva, "text").nth(side).fill(text)
    host.does("pause", paused=True)
    expect(eva.locator("h1")).to_have_text("En pausa")
    host.does("pause", paused=False)
    for side, text in enumerate(("que", "mi")):
        expect(field(eva, "text").nth(side)).to_have_value(text)


def test_no_field_that_must_stay_as_typed_is_corrected(devices):
    desk, ana, bo = devices.desk(), devices.phone("Ana"), devices.phone("Bo")
    expect(field(desk, "password")).to_have_attribute("autocorrect", "off")
    agree(ana, bo)
    expect(field(ana, "phrase")).to_have_attribute("autocorrect", "off")
    for phone in (ana, bo):
        write(phone, "sol")
    opener(ana, "guess").click()
    expect(field(ana, "text")).to_have_attribute("autocorrect", "off")
