"""What a player can do while it is not their turn."""

from playwright.sync_api import expect

from tests.support.browser import action, boxes, field, guess, opener

PHRASES = ("Qué vonitos", "sol y mar")


def pencil(phone, text):
    opener(phone, "pencil").click()
    field(phone, "text").fill(text)


def test_letters_pencilled_off_turn_stay_private_and_are_said_with_one_tap(devices, server):
    board, (ana, bo) = devices.board(), devices.duel(PHRASES)
    pencil(bo, "que vonitos")
    bo.keyboard.press("Enter")
    expect(bo.locator(".solving .box.hidden").last).to_have_text("S")
    server.rig(tiles=["K"])
    action(ana, "draw").click()
    expect(board.locator(".drawn")).to_have_text("K")
    assert boxes(board.locator(".place.side-1")) == "___ _______"
    action(bo, "guess").click()
    expect(bo.locator("h1")).to_have_text("¡Ganaste!")


def test_the_field_stays_as_it_is_while_the_rival_plays_a_gift_is_due_and_the_turn_comes(
    devices, server
):
    ana, bo = devices.duel(PHRASES)
    pencil(bo, "___ von")
    server.rig(tiles=["RECEIVE", "K", "Q"])
    action(ana, "draw").click()
    opener(bo, "give").click()
    bo.locator('[data-letter="S"]').click()
    expect(action(bo, "guess")).to_have_count(0)
    field(bo, "text").focus()
    action(ana, "draw").click()
    expect(action(bo, "guess")).to_be_visible()
    expect(field(bo, "text")).to_be_focused()
    expect(field(bo, "text")).to_have_value("___ von")
    action(bo, "draw").click()
    expect(bo.locator(".solving .box.open")).to_have_count(1)
    assert boxes(bo.locator(".solving")) == "Q__ VON____"


def test_an_author_grants_a_near_miss_with_one_tap_and_until_then_nobody_hears_of_it(devices):
    ana, bo = devices.duel(PHRASES)
    guess(ana, "sal y mar")
    bo.get_by_role("button", name="No era esa").click()
    expect(bo.locator(".near-miss")).to_have_count(0)
    guess(bo, "que bonitos")
    expect(ana.locator(".near-miss")).to_contain_text("QUE BONITOS")
    expect(bo.locator(".near-miss")).to_have_count(0)
    action(ana, "concede").click()
    expect(bo.locator("main")).to_contain_text("Ana la dio por buena.")
