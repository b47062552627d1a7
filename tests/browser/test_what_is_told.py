"""The room is told what is true."""

from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import PHONE, action, confirm, field, join, opener, unfolded


def test_everyone_in_a_team_and_every_joint_winner_is_named(devices, server):
    names = ["Ana", "Bea", "Cai", "Dan", "Eva", "Flor", "Gil", "Hugo"]
    board, players = devices.board(), guests.joined(server, *names)
    ids, host = [each.id for each in players], guests.host(server)
    host.does("set_theme", theme="Mar").does("pair", sides=[ids[:4], ids[4:]])
    expect(board.locator(".corner h2")).to_have_text(
        ["Ana, Bea, Cai y Dan", "Eva, Flor, Gil y Hugo"]
    )
    for writer in (players[0], players[4]):
        writer.catch_up().does("write", phrase="sol")
    players[4].does("concede")
    expect(board.locator(".result")).to_contain_text("Eva, Flor, Gil y Hugo cedi")
    host.does("end_stories")
    expect(board.locator(".crowd li:has(.score) bdi")).to_have_text(names[:4])
    host.does("blank", blank=True).does("podium", podium=True)
    expect(board.locator("main ul").first.locator("li")).to_have_text(names[:4])


def test_a_locked_party_does_not_ask_to_be_scanned(devices, server):
    board = devices.board()
    expect(board.locator("main")).to_contain_text("Escanea")
    guests.host(server).does("lock", locked=True)
    expect(board.locator("main")).to_contain_text("La entrada está cerrada")
    expect(board.locator("main")).not_to_contain_text("Escanea")


def test_every_screen_agrees_on_who_gives_a_letter_and_says_how_the_duel_ended(devices, server):
    board, (ana, bo), eva = devices.board(), devices.duel(), devices.phone("Eva")
    server.rig(tiles=["RECEIVE"])
    action(ana, "draw").click()
    expect(board.locator(".in-turn h2")).to_have_text("Íñigo")
    for page in (ana, eva):
        expect(page.locator(".turn")).to_contain_text("Turno de Íñigo")
    confirm(bo, "concede")
    for page in (ana, eva, board):
        expect(page.locator("main")).to_contain_text("Íñigo cedió la victoria")
    action(ana, "rematch").click()
    expect(ana.locator(".notice")).to_contain_text("Esperando a Íñigo")
    bo.locator("[data-menu]").click()
    confirm(bo, "quit")
    expect(ana.locator(".notice")).to_contain_text("Íñigo ya terminó")
    expect(board.locator("main")).to_contain_text("La historia de Íñigo")


def test_the_computer_can_be_insisted_with(devices):
    ana = devices.phone("Ana")
    action(ana, "challenge").first.click()
    expect(action(ana, "accept")).to_be_visible()
    field(ana, "theme").fill("Mi tía Remedios")
    field(ana, "theme").press("Enter")
    ana.get_by_text("Insistir con «Mi tía Remedios»").click()
    expect(ana.locator(".theme-line")).to_contain_text("Mi tía Remedios")


def test_a_phone_is_told_of_a_new_party_and_comes_back_when_its_own_is_reopened(devices, server):
    ana, host = devices.phone("Ana"), guests.host(server)
    first = host.view["desk"]["party"]
    host.does("new_party", party=first)
    for _ in range(2):
        expect(ana.get_by_role("alert")).to_contain_text("cambió de fiesta")
        ana.reload()
    expect(ana.get_by_role("alert")).to_be_visible()
    host.does("reopen", party=first)
    expect(ana.locator("h1")).to_have_text("¡Hola, Ana!")


def test_in_a_crowd_a_request_for_a_seat_is_in_sight_on_both_screens(devices, server):
    guests.joined(server, *(f"Invitada {number}" for number in range(22)))
    desk, page = devices.desk(PHONE), devices.open(server.info["join"])
    opener(desk, "new_party").scroll_into_view_if_needed()
    opener(page, "claim").click()
    action(page, "claim").last.click()
    expect(page.locator(".claim-number")).to_be_in_viewport()
    expect(action(desk, "approve")).to_be_in_viewport()


def test_a_host_who_went_back_to_the_desk_is_dealt_in_and_called(devices, server):
    phone = devices.desk(PHONE)
    phone.locator("[data-play-here]").click()
    join(phone, "Anfitriona")
    _, cai = guests.joined(server, "Bo", "Cai")
    phone.locator("[data-menu]").click()
    phone.locator("[data-desk]").click()
    cai.close()
    while "sin conexión" not in phone.locator("li", has_text="Cai").inner_text():
        server.rig(skip=61)
    expect(phone.locator("li", has_text="Anfitriona")).not_to_contain_text("sin conexión")
    action(unfolded(phone), "deal").first.click()
    expect(phone.locator(".notice")).to_contain_text("Tu duelo te espera")


def test_the_desk_sets_the_language_and_forgets_the_wifi_password(devices, server):
    board, desk = devices.board(), devices.desk()
    field(desk, "name").fill("Casa")
    field(desk, "password").fill("zarzaparrilla")
    field(desk, "password").press("Enter")
    desk.get_by_text("Olvidar «Casa»").click()
    expect(field(desk, "password")).to_have_value("")
    action(desk, "set_language").filter(has_text="English").click()
    expect(board.locator(".entrance")).to_contain_text("Scan")
    expect(board.locator(".wifi")).to_have_count(0)
