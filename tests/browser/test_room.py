from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import (
    PHONE,
    action,
    confirm,
    field,
    guess,
    join,
    opener,
    scan,
    write,
)
from tests.support.server import PATIENCE


def test_the_host_runs_an_evening_from_the_desk(devices, server):
    board, desk, ana = devices.board(), devices.desk(), devices.phone("Ana")
    bo, cai, dan = guests.joined(server, "Bo", "Cai", "Dan")

    desk.get_by_label("Cambiar el nombre o sacar a Bo").click()
    dialog = desk.get_by_role("dialog")
    field(dialog, "name").fill("Bea")
    action(desk, "rename").click()
    expect(board.locator(".crowd")).to_contain_text("Bea")
    action(desk, "configure").filter(has_text="Mesas").click()
    field(desk, "theme").fill("Viajes")
    action(desk, "set_theme").click()
    expect(desk.get_by_text("Quitar «Viajes»")).to_be_visible()
    action(desk, "deal").first.click()
    write(ana, "zarzaparrilla")
    for guest in (bo, cai, dan):
        guest.catch_up().does("write", phrase="zarzaparrilla")
    expect(board.locator(".tables .playing")).to_have_count(2)
    assert "zarzaparrilla" not in (desk.content() + board.content()).lower()

    action(desk, "pause").click()
    expect(board.locator("h1")).to_have_text("En pausa")
    expect(devices.phone("Tarde").locator("h1")).to_have_text("En pausa")
    action(desk, "pause").click()
    action(desk, "blank").click()
    expect(board.locator("main")).to_have_text("SALOMÉ")
    action(desk, "blank").click()
    action(desk, "lock").click()
    expect(devices.open(server.info["join"]).locator("main")).to_contain_text("está cerrada")

    next(each for each in (bo, cai, dan) if "p1" not in str(each.catch_up().duel)).does("concede")
    expect(board.locator(".commentary")).to_contain_text("¡Victoria de")
    confirm(desk, "end_round")
    expect(ana.locator("h1")).to_have_text("Fin de la ronda")
    confirm(desk, "end_stories")
    desk.get_by_label("Cambiar el nombre o sacar a Ana").click()
    confirm(desk, "remove")
    expect(ana.get_by_role("alert")).to_contain_text("Ya no tienes lugar")
    confirm(desk, "podium")
    expect(board.locator(".podium ol li")).to_have_count(1)


def test_the_desk_moves_to_a_phone_by_a_qr_code_and_the_host_plays_there(devices, server):
    desk = devices.desk((1280, 900))
    desk.locator("[data-to-phone]").click()
    assert scan(desk) == []
    desk.get_by_text("Mostrar el código").click()
    (link,) = scan(desk)
    phone = devices.open(link, PHONE)
    phone.locator("[data-play-here]").click()
    join(phone, "Anfitriona")
    phone.locator("[data-menu]").click()
    phone.locator("[data-desk]").click()
    expect(phone.locator("main")).to_contain_text("Anfitriona")


def test_a_team_shares_a_sheet_and_the_screens_say_who_moved(devices, server):
    board, desk = devices.board(), devices.desk()
    ana, bo, cai = (devices.phone(name) for name in ("Ana", "Bo", "Cai"))
    for pick in ("Ana al lado A", "Bo al lado A", "Cai al lado B"):
        desk.get_by_label(pick).click()
    action(desk, "pair").click()
    field(bo, "theme").fill("Mar")
    action(bo, "propose").click()
    expect(ana.locator(".card")).to_contain_text("Propuesta de Bo")
    action(cai, "accept").click()
    write(ana, "sol")
    expect(bo.locator("main")).to_contain_text("La escribió Ana")
    write(cai, "mar")
    server.rig(tiles=["A"])
    action(bo, "draw").click()
    for page in (ana, board):
        expect(page.locator("main")).to_contain_text("Bo saca la A")
    guess(ana, "mar")
    expect(board.locator(".verdict")).to_contain_text("Ana y Bo")


def test_the_audience_seals_a_prediction_reacts_and_scores(devices, server):
    board, eva = devices.board(), devices.phone("Eva")
    ana, bo = guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo, ("sol", "mar"))
    for text in ("mal", "mar"):
        opener(eva, "predict").first.click()
        field(eva, "text").fill(text)
        action(eva, "predict").click()
        expect(eva.locator(".watched").first).to_contain_text(f"{text.upper()} · vale 4")
    board.evaluate(
        "() => { const real = setTimeout; setTimeout = (f, ms) => ms == 3000 || real(f, ms) }"
    )
    eva.locator('[data-signal="laugh"]').click()
    expect(board.locator(".reaction.laugh")).to_have_count(1)
    bo.does("concede")
    expect(eva.locator("main")).to_contain_text("Acertaste: MAR")
    for page in (board, eva):
        expect(page.locator(".oracles")).to_contain_text("Eva +4")


def test_a_player_whose_rival_walked_off_is_told_and_can_invite_someone_else(devices, server):
    ana, (bo, cai) = devices.phone("Ana"), guests.joined(server, "Bo", "Cai")
    bo.does("invite", player="p1")
    ana.get_by_text("¡Vamos!").click()
    bo.until(lambda view: view["duel"]).close()
    while not ana.locator(".notice").count():
        server.rig(skip=61)
        cai.catch_up()
    expect(ana.locator(".notice")).to_contain_text("no hay conexión con Bo")
    confirm(ana, "leave")
    ana.get_by_label("Invitar a Cai").click()
    cai.until(lambda view: view["lobby"]["invites"] == {"p1": cai.id})


def test_the_host_alone_can_quit_from_the_desk_and_the_party_is_there_afterwards(devices, server):
    desk, (ana,) = devices.desk(), guests.joined(server, "Ana")
    assert ana.ask("shut_down", {})["error"] == "not_allowed"
    confirm(desk, "shut_down")
    expect(desk.locator(".dialog")).to_contain_text("se ha cerrado")
    assert server.process.wait(PATIENCE) == 0
    server.restart()
    assert ana.connect().id == "p1"
