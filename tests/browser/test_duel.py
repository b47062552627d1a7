import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    NAME,
    action,
    agree,
    boxes,
    confirm,
    field,
    guess,
    opener,
    pair,
    scan,
    tap_to_the_story,
    write,
)
from tests.support.guests import PHRASES


def test_two_phones_scan_the_board_and_tap_their_way_to_the_story(devices, server):
    board = devices.board()
    expect(board.locator("[data-qr]")).to_be_visible()
    assert not board.evaluate("isSecureContext")
    (link,) = scan(board)
    phones = ana, inigo = devices.phone("Ana", link), devices.phone("Íñigo", link)
    expect(board.locator(".crowd")).to_have_text("AnaÍñigo")

    pair(ana, inigo)
    opener(ana, "propose").first.click()
    theme = field(ana, "theme").input_value()
    action(ana, "propose").click()
    action(inigo, "accept").click()
    write(ana, PHRASES[0])
    write(inigo, PHRASES[1])
    expect(board.locator(".in-turn")).to_contain_text("Ana")
    expect(board.locator(".heading")).to_contain_text(theme)
    assert scan(board) == [link]

    server.rig(tiles=[*"AOK", "LOSE_TURN", "RECEIVE", "VOWEL", "CONSONANT", *"QUÑMSR"])
    tap_to_the_story(phones)
    for page in (*phones, board):
        for phrase in PHRASES:
            expect(page.locator("main")).to_contain_text(phrase)
    assert devices.complaints == []
    assert devices.hosts == {f"{NAME}:{server.port}"}


def test_the_sheet_keeps_the_notes_and_the_board_shows_the_draw(devices, server):
    board, (ana, inigo) = devices.board(), devices.duel()
    server.rig(tiles=["A", "CONSONANT", "RECEIVE"])
    action(ana, "draw").click()
    expect(board.locator(".commentary")).to_have_text("Ana saca la A: hay tres.")
    expect(board.locator(".drawn")).to_have_text("A")
    assert boxes(board.locator(".boxes").first) == "¿___ A__ _Á_ _A__?"
    action(ana, "draw").click()
    ana.locator('[data-letter="Ñ"]').click()
    action(ana, "draw").click()
    expect(opener(inigo, "give")).to_be_visible()
    expect(inigo.locator("[data-letter]")).to_have_count(0)
    opener(inigo, "give").click()
    inigo.locator('[data-letter="R"]').click()
    expect(ana.locator(".notes")).to_have_text("Recibidas RElegidas Ñ")
    guess(ana, "quiomso")
    expect(ana.locator("s")).to_have_text("¿QUI AÑO MÁS RARO?")
    expect(inigo.locator("h1")).to_have_text("Te toca")


def test_ones_own_phrase_is_covered_until_it_is_held(devices, server):
    ana, inigo = devices.duel()
    server.rig(tiles=["O"])
    action(ana, "draw").click()
    own = inigo.locator(".fold .boxes")
    expect(own.locator(".open")).to_have_count(2)
    assert boxes(own) == "¿___ __O ___ ___O?"
    inigo.locator("[data-peek]").hover()
    inigo.mouse.down()
    expect(own).to_contain_text("Ñ")
    assert boxes(own) == "¿QUÉ AÑO MÁS RARO?"
    inigo.mouse.up()
    expect(own).not_to_contain_text("Ñ")


@pytest.mark.parametrize("typed", ["que año mas raro", "queñomsrro"])
def test_the_guess_field_takes_the_whole_phrase_or_its_hidden_letters(devices, server, typed):
    ana, _ = devices.duel()
    server.rig(tiles=["A"])
    action(ana, "draw").click()
    expect(ana.locator(".solving .open")).to_have_count(3)
    guess(ana, "que año")
    expect(ana.get_by_role("alert")).to_contain_text("No encaja")
    field(ana, "text").fill(typed)
    expect(ana.locator(".solving .rows")).to_have_text("¿QUE AÑO MÁS RARO?")
    action(ana, "guess").click()
    expect(ana.locator("h1")).to_have_text("¡Ganaste!")


def test_bad_input_gets_a_sentence_in_the_phones_own_language_and_stays_in_the_field(devices):
    ana, bob = devices.phone("Ana"), devices.phone("Bob")
    bob.locator("[data-language]").click()
    agree(ana, bob)
    for phone, typed, sentence in [
        (ana, "sol 😀", "«😀» no tiene casillero"),
        (ana, "a" * 121, "121 casilleros"),
        (bob, "", "at least one letter"),
        (bob, "my 2 cats", "written in words"),
    ]:
        field(phone, "phrase").fill(typed)
        action(phone, "write").click()
        expect(phone.get_by_role("alert")).to_contain_text(sentence)
        expect(field(phone, "phrase")).to_have_value(typed)
    bob.locator("[data-suggestion]").click()
    expect(field(bob, "phrase")).to_have_value("my two cats")
    expect(bob.locator(".rows")).to_have_text("MY TWO CATS")


def test_a_new_duel_has_nothing_of_the_last(devices, server):
    phones = ana, inigo = devices.duel()
    server.rig(tiles=["A"])
    action(ana, "draw").click()
    opener(ana, "guess").click()
    field(ana, "text").fill("quizá")
    confirm(inigo, "concede")
    for phone in phones:
        action(phone, "finish").click()
    agree(ana, inigo)
    expect(field(ana, "phrase")).to_have_value("")
    write(ana, "sol")
    write(inigo, "mar")
    expect(action(ana, "draw")).to_contain_text("31")
    expect(ana.locator(".found, .drawn, .open")).to_have_count(0)
    opener(ana, "guess").click()
    expect(field(ana, "text")).to_have_value("")


def test_play_does_not_start_while_a_phrase_is_being_changed(devices):
    ana, inigo = devices.phone("Ana"), devices.phone("Íñigo")
    agree(ana, inigo)
    write(ana, "Frase vieja")
    opener(ana, "write").click()
    expect(field(ana, "phrase")).to_have_value("Frase vieja")
    write(inigo, "sol")
    write(ana, "Nueva")
    expect(inigo.locator(".solving .hidden")).to_have_count(5)
