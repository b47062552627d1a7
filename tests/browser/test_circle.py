import pytest
from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import (
    PHONE,
    action,
    aim,
    boxes,
    field,
    join,
    opener,
    stop_the_clock,
    with_a_clock,
)
from tests.support.keyboard import press, type_into

PHRASES = ("Mi abuela cantaba", "Un verano sin fin", "El perro de Luis")


@pytest.fixture
def host(server):
    """No wait runs out unless a test says so, however slow it is."""
    server.rig(clock="stopped")
    return guests.host(server)


# As on a slow network, the guest types on before the server has said where the letters go now.
HOLD_WHAT_IS_SENT = """() => {
  const { send } = WebSocket.prototype;
  const held = [];
  WebSocket.prototype.send = function (data) { held.push([this, data]); };
  return () => {
    WebSocket.prototype.send = send;
    for (const [socket, data] of held) socket.send(data);
  };
}"""


def seal(phone, phrase):
    field(phone, "phrase").fill(phrase)
    action(phone, "circle_write").click()
    expect(field(phone, "phrase")).to_have_count(0)


def a_circle_of(server, host):
    """Three socket guests have written. Pages that joined before them have yet to."""
    others = guests.joined(server, "Eva", "Flor", "Gil")
    host.catch_up().does("open_circle", theme="La niñez")
    return [
        each.catch_up().does("circle_write", phrase=text)
        for each, text in zip(others, PHRASES, strict=True)
    ]


def test_four_phones_and_a_board_play_a_circle_typing_while_tiles_come(devices, server, host):
    board = devices.laptop()
    phones = ana, bo, cai, dan = [devices.phone(name) for name in ("Ana", "Bo", "Cai", "Dan")]
    opener(board, "open_circle").click()
    board.locator(".idea").first.click()
    theme = field(board, "theme").input_value()
    action(board, "open_circle").click()
    expect(board.locator("main")).to_contain_text(theme)
    for phone, phrase in zip(phones, PHRASES, strict=False):
        seal(phone, phrase)
    expect(board.locator(".lights .ready")).to_have_text(["Ana", "Bo", "Cai"])
    server.rig(tiles=["A"])
    action(dan, "circle_pass").click()

    # Bo types on through a tile that comes out, and through drawing some himself.
    expect(field(bo, "text")).to_be_focused()
    bo.keyboard.type("mi")
    expect(bo.locator(".rows")).to_have_text("MI AA AAA")
    server.rig(tiles=["C", "K", "T"], skip=1)
    held = bo.evaluate_handle(HOLD_WHAT_IS_SENT)
    action(ana, "circle_draw").click()
    expect(bo.locator(".rows")).to_have_text("MI AA CAAA")
    bo.keyboard.type("bu")
    held.evaluate("(release) => release()")
    server.rig(skip=1)
    action(bo, "circle_draw").click()
    expect(board.locator(".holder")).to_contain_text("Bo saca la T: hay una.")
    expect(field(bo, "text")).to_be_focused()
    assert boxes(board.locator(".boxes")) == "__ A____A CA_TA_A"
    bo.keyboard.type("elnb\n")
    expect(bo.locator(".got-it")).to_contain_text("Vale 8 puntos")
    expect(board.locator(".lights .ready")).to_have_text(["Bo"])
    action(bo, "circle_vote").filter(has_text="Ana").click()

    # The author's phone is like anyone's.
    for phone in (ana, dan):
        expect(phone.locator(".bowl-line")).to_contain_text("Bo saca la T")
    assert ana.locator("main").inner_text() == dan.locator("main").inner_text()
    field(cai, "text").fill("mi abuela")
    action(cai, "circle_guess").click()
    expect(cai.get_by_role("alert")).to_contain_text("faltan 2 letras")
    field(cai, "text").fill("su abuela cantaba")
    action(cai, "circle_guess").click()
    expect(cai.locator("main")).to_contain_text("con la próxima ficha")
    cai.mouse.click(*aim(action(cai, "circle_guess")))
    expect(field(cai, "text")).to_be_focused()
    for phone in (ana, dan):
        field(phone, "text").fill(PHRASES[0])
        action(phone, "circle_guess").click()
    expect(board.locator(".last-call")).to_be_visible()
    field(cai, "text").fill(PHRASES[0])
    action(cai, "circle_guess").click()

    expect(board.locator(".candidates b")).to_have_text(["Ana", "Bo", "Cai"])
    for phone, name in ((ana, "Bo"), (cai, "Bo"), (dan, "Ana")):
        action(phone, "circle_vote").filter(has_text=name).click()
    expect(board.locator(".teller")).to_contain_text("La historia de Ana")
    expect(board.locator(".rail")).to_have_count(0)
    expect(bo.locator("main")).to_contain_text("+11")
    ana.evaluate(
        "() => { const real = setTimeout; setTimeout = (f, ms) => ms == 3000 || real(f, ms) }"
    )
    bo.locator('[data-signal="applause"]').click()
    expect(ana.locator(".reactions .applause")).to_have_count(1)
    ana.get_by_text("Ya la conté").click()
    expect(field(bo, "text")).to_have_value("")
    expect(board.locator(".heading")).to_contain_text("Frase 2 de 3")
    opener(board, "close_circle").click()
    action(board, "close_circle").click()
    expect(ana.locator("main")).to_contain_text("El círculo terminó")
    expect(cai.locator("main")).to_contain_text("Tu frase no llegó a salir")


def test_full_boxes_are_sent_before_the_last_call_runs_out(devices, server, host):
    ana = devices.phone("Ana", prepare=with_a_clock)
    others = a_circle_of(server, host)
    server.rig(tiles=["A"])
    action(ana, "circle_pass").click()
    field(ana, "text").fill(PHRASES[0])
    expect(ana.locator(".rows")).to_have_text("MI ABUELA CANTABA")
    stop_the_clock(ana)
    for guest in others:
        guest.catch_up().does("circle_guess", text=PHRASES[0])
    expect(ana.locator(".calling-last")).to_be_visible()
    ana.clock.run_for(round(1000 * (host.catch_up().circle["countdown"]["seconds"] - 3)))
    assert "p1" not in host.catch_up().circle["solved"]
    for _ in range(5):
        ana.clock.run_for(500)
    host.until(lambda view: "p1" in view["circle"]["solved"])


def test_a_blind_guest_plays_it_all_by_keyboard(devices, server, host):
    ana = devices.phone("Ana")
    others = a_circle_of(server, host.does("set_pace", pace="untimed"))
    type_into(ana, "phrase", "sol y mar")
    server.rig(tiles=["Y", "M", "R", "VOWEL"])
    press(ana, action(ana, "circle_write"))
    said = ana.locator(".bowl-line [aria-live]")
    expect(said).to_contain_text("Te toca sacar")
    place = field(ana, "text").bounding_box()
    press(ana, action(ana, "circle_draw"))
    expect(ana.locator("[data-letter]")).to_have_count(5)
    assert field(ana, "text").bounding_box() == place
    press(ana, ana.locator('[data-letter="O"]'))
    expect(said).to_contain_text("Elegiste la O: hay una.")
    assert "Primera palabra, tres letras: hueco, O, hueco." in ana.locator("main").aria_snapshot()
    type_into(ana, "text", "sol y mar\n")
    expect(ana.get_by_role("alert")).to_contain_text("¡La tienes!")
    for guest in others:
        guest.catch_up().does("circle_guess", text="sol y mar")
    for guest in others:
        guest.catch_up().does("circle_vote", player="p1")
    press(ana, action(ana, "circle_vote"))
    press(ana, ana.get_by_text("Ya la conté"))
    expect(ana.locator("h1")).to_have_text("Frase 2 de 4")


def test_those_who_share_a_phone_write_behind_the_cover_guess_once_and_vote_in_turn(
    devices, server, host
):
    phone = devices.phone("Ana")
    opener(phone, "join").click()
    join(phone, "Bo")
    a_circle_of(server, host)

    def hand_over(name):
        expect(phone.locator("[data-take]")).to_have_text(f"Soy {name}")
        assert "zarza" not in phone.content().lower()
        phone.locator("[data-take]").click()

    seal(phone, "zarzaparrilla")
    hand_over("Ana")
    server.rig(tiles=["O", "E", "L"])
    seal(phone, "olmedo")
    for hit in ("la E", "la L"):
        expect(phone.locator(".bowl-line")).to_be_visible()
        server.rig(skip=1)
        action(phone, "circle_draw").click()
        expect(phone.locator(".bowl-line")).to_contain_text(hit)
    field(phone, "text").fill("md")
    action(phone, "circle_guess").click()
    host.until(lambda view: sorted(view["circle"]["solved"]) == ["p1", "p2"])
    # If Bo's seat hears of the vote first, the cover goes up, and then asks who is holding it.
    ballot = action(phone, "circle_vote").first
    expect(ballot.or_(phone.get_by_role("button", name="Soy Ana"))).to_be_visible()
    if not ballot.count():
        hand_over("Ana")
    ballot.click()
    hand_over("Bo")
    action(phone, "circle_vote").first.click()
    host.until(lambda view: view["circle"]["done"] == ["p1", "p2"])


def test_the_desk_opens_one_on_its_own_theme_and_a_guess_outlives_a_pause_and_a_restart(
    devices, server, host
):
    desk, ana = devices.desk(PHONE), devices.phone("Ana")
    others = guests.joined(server, "Eva", "Flor")
    opener(desk, "open_circle").click()
    dialog = desk.get_by_role("dialog")
    field(dialog, "theme").fill("Mi pueblo")
    dialog.get_by_text("Sin reloj").click()
    action(desk, "open_circle").click()
    for guest, phrase in zip(others, PHRASES, strict=False):
        guest.until(lambda view: view["circle"]).does("circle_write", phrase=phrase)
    expect(desk.locator("main")).to_contain_text("Falta que escriba Ana.")
    server.rig(tiles=["A"])
    action(desk, "circle_next").click()
    field(ana, "text").fill("mi abu")
    host.does("pause", paused=True)
    expect(ana.locator("h1")).to_have_text("En pausa")
    guests.host(server.restart()).does("pause", paused=False)
    expect(ana.locator(".rows")).to_have_text("MI ABUA AAA")
    expect(ana.locator(".theme-line")).to_contain_text("Mi pueblo")


def test_the_host_opens_a_quick_round_which_shows_an_example_and_then_each_phrase_whole(
    devices, server, host
):
    board = devices.laptop()
    ana, others = devices.phone("Ana"), guests.joined(server, "Eva", "Flor")
    opener(board, "open_circle").click()
    board.get_by_text("Ronda rápida").click()
    field(board, "theme").fill("Mi pueblo")
    action(board, "open_circle").click()
    expect(board.locator(".example")).to_contain_text("Vota: ¿de quién es?")
    for guest, phrase in zip(others, PHRASES, strict=False):
        guest.until(lambda view: view["circle"]).does("circle_write", phrase=phrase)
    seal(ana, "La fuente de la plaza")
    expect(board.locator(".rows")).to_have_text("LA FUENTE DE LA PLAZA")
    expect(action(ana, "circle_vote")).to_have_text(["Eva", "Flor"])
