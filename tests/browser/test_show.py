from playwright.sync_api import expect

from party.themes import built_in
from tests.support import guests
from tests.support.browser import action, agree, confirm, scan, write
from tests.support.tour import holding_each_beat, next_beat

# Notes the pitch of every note, and every buzz.
LISTEN = """window.notes = []; window.buzzes = 0;
    const set = AudioParam.prototype.setValueAtTime;
    AudioParam.prototype.setValueAtTime = function (value, at) {
        if (value > 1) notes.push(Math.round(value));
        return set.call(this, value, at);
    };
    navigator.vibrate = () => ++buzzes;"""
MOTIONS = """() => [
    ...document.querySelectorAll(".drawn .tile, .accented span, .lot .place, .confetti > *"),
].map((each) => getComputedStyle(each).animationName)"""


def listening(context):
    context.add_init_script(LISTEN)


def test_each_moment_has_its_own_motion_and_its_own_sound(devices, server):
    board = devices.board(prepare=lambda context: (listening(context), holding_each_beat(context)))
    board.locator("[data-qr]").click()
    ana, bo = guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo, ("sol", "mamá pez"))
    server.rig(tiles=["M", "A", "CONSONANT", "P", "RECEIVE", "VOWEL", "K", "LOSE_TURN"])
    moments = []

    def notice(line):
        expect(board.locator("main")).to_contain_text(line)
        board.wait_for_function("() => notes.length > 0")
        moments.append((str(board.evaluate(MOTIONS)), str(board.evaluate("notes.splice(0)"))))

    notice("El sorteo decide")
    for guest, move, fields, line in [
        (ana, "draw", {}, "Ana saca la M: hay dos."),
        (ana, "draw", {}, "Ana saca la A: hay dos."),
        (ana, "draw", {}, "Ana elige una consonante."),
        (ana, "choose", {"letter": "P"}, "Ana elige la P: hay una."),
        (ana, "draw", {}, "se descarta"),
        (ana, "draw", {}, "de regalo"),
        (bo, "give", {"letter": "Z"}, None),
        (ana, "draw", {}, "Ana elige una vocal."),
        (ana, "choose", {"letter": "U"}, None),
        (bo, "draw", {}, "Bo saca la K: no está."),
        (ana, "draw", {}, "Ana pierde el turno."),
        (bo, "guess", {"text": "sal"}, "esa no es"),
        (ana, "guess", {"text": "mama pez"}, "¡Victoria de Ana!"),
    ]:
        guest.catch_up().does(move, **fields)
        if move == "guess":
            next_beat(board, ".suspense")
        notice(line or f"la {fields['letter']}")
        if line is None:
            moments.pop()
    motions, sounds = zip(*moments, strict=True)
    assert len(set(motions)) == len(set(sounds)) == 12


def test_sound_waits_for_a_tap_and_has_a_mute_that_is_remembered(devices, server):
    board = devices.board(prepare=listening)
    ana, bo = guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo)
    server.rig(tiles=["A", "O"])
    ana.does("draw")
    expect(board.locator(".drawn")).to_have_text("A")
    switch = board.locator("[data-sound]")
    for pressed in ("true", "false"):
        switch.click()
        expect(switch).to_have_attribute("aria-pressed", pressed)
    board.reload()
    board.locator("[data-qr]").click()
    ana.does("draw")
    expect(board.locator(".drawn")).to_have_text("O")
    board.locator("[data-full-screen]").click()
    board.wait_for_function("() => document.fullscreenElement !== null")
    assert board.evaluate("notes") == []


def test_a_phone_buzzes_on_its_turn_and_a_special_tile_explains_itself_once(devices, server):
    ana, bo = devices.duel(prepare=listening)
    server.rig(tiles=["LOSE_TURN", "LOSE_TURN"])
    assert bo.evaluate("buzzes") == 0
    action(ana, "draw").click()
    bo.wait_for_function("() => buzzes === 1")
    expect(ana.locator(".explained")).to_be_visible()
    action(bo, "draw").click()
    expect(ana.locator(".turn")).to_contain_text("Íñigo pierde el turno")
    expect(ana.locator(".explained")).to_have_count(0)


def test_with_reduced_motion_nothing_moves(devices, server):
    ana, _ = devices.duel(reduced_motion="reduce")
    server.rig(tiles=["A"])
    action(ana, "draw").click()
    expect(ana.locator(".accented")).to_have_count(1)
    assert set(ana.evaluate(MOTIONS)) == {"none"}


def test_text_that_flies_in_ends_as_large_as_text_that_does_not(devices, server):
    boards = [devices.board(reduced_motion=motion) for motion in ("reduce", "no-preference")]
    ana, bo = guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo)
    ana.does("concede")
    for board in boards:
        expect(board.locator(".verdict")).to_have_css("font-size", "35.2px")


def test_each_teller_has_a_turn_a_question_and_applause(devices):
    theme = built_in()["childhood-stories"].text["es"]
    board, ana, bo = devices.board(), devices.phone("Ana"), devices.phone("Bo")
    agree(ana, bo, theme.title)
    write(ana, 'Mamá dijo "NO"... y fui')
    write(bo, "sol")
    confirm(ana, "concede")
    expect(board.locator(".teller blockquote")).to_have_text('Mamá dijo "NO"... y fui')
    for question in (*theme.questions, "¿Qué historia hay detrás de esta frase?"):
        for page in (board, ana):
            expect(page.locator(".asking")).to_contain_text(question)
        action(ana, "next_question").click()
    ana.evaluate(
        "() => { const real = setTimeout; setTimeout = (f, ms) => ms == 3000 || real(f, ms) }"
    )
    bo.locator('[data-signal="applause"]').click()
    expect(ana.locator(".reactions .applause")).to_have_count(1)
    ana.get_by_role("button", name="Paso").click()
    expect(board.locator(".teller")).to_contain_text("La historia de Bo")
    bo.get_by_role("button", name="Ya la conté").click()
    expect(board.locator(".teller")).to_have_count(0)
    for phone in (ana, bo):
        action(phone, "rematch").click()
    expect(action(ana, "propose")).to_be_visible()


def test_any_phone_shows_the_qr_code_to_a_friend(devices, server):
    ana = devices.phone("Ana", reduced_motion="reduce")
    ana.locator("[data-friend]").click()
    expect(ana.locator(".qr")).to_be_visible()
    assert scan(ana) == [server.info["join"]]
