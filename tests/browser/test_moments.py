"""Faces, and what the TV dwells on."""

from playwright.sync_api import expect

from tests.support import guests
from tests.support.browser import action, boxes, opener, scan
from tests.support.tour import holding_each_beat, next_beat


def test_a_duel_has_its_moments_and_none_holds_up_a_faster_player(devices, server):
    board = devices.board(prepare=holding_each_beat)
    ana, bo, eva = guests.joined(server, "Ana", "Bo", "Eva")
    expect(board.locator(".crowd .face")).to_have_count(3)
    guests.start(ana, bo, ("sol", "luna"))
    expect(board.locator(".face-off.lot .face")).to_have_count(2)
    ana.catch_up().does("guess", text="nube")
    expect(board.locator(".suspense")).to_contain_text("Ana se la juega")
    server.rig(tiles=["K"])
    bo.catch_up().does("draw")
    expect(board.locator(".place.side-1 .face.sad")).to_be_visible()
    eva.catch_up().does("predict", side=0, text="luna")
    expect(board.locator(".place.side-0 .predicting")).to_have_text("Eva cree que la sabe")

    ana.catch_up().does("guess", text="luna")
    expect(board.locator(".suspense")).to_be_visible()
    assert boxes(board.locator(".suspense")) == "____"
    expect(board.locator(".rail .score")).to_have_count(0)
    next_beat(board, ".suspense")
    expect(board.locator(".solved .box.lit")).to_have_count(4)
    bo.catch_up().does("next_story", teller=1)
    expect(board.locator(".teller")).to_contain_text("La historia de Ana")


def test_the_code_shrinks_in_play_and_still_scans_and_the_lesson_goes(devices, server):
    board = devices.board(reduced_motion="reduce")
    expect(board.locator(".lesson")).to_be_visible()
    large = board.locator("[data-qr]").bounding_box()["width"]
    ana, bo = devices.duel()
    assert board.locator("[data-qr]").bounding_box()["width"] < large / 3
    assert scan(board) == [server.info["join"]]
    guests.host(server).does("end_round").does("end_stories")
    for page in (ana, bo):
        expect(action(page, "ready")).to_be_visible()
    expect(board.locator(".lobby")).to_be_visible()
    for page in (ana, board):
        expect(page.locator(".lesson")).to_have_count(0)
    expect(devices.phone("Eva").locator(".lesson")).to_be_visible()


def test_a_tap_changes_a_guests_face_on_the_tv(devices):
    board, ana = devices.board(), devices.phone("Ana")
    shown = board.locator(".crowd .face")
    opener(ana, "set_face").first.click()
    for choices in ana.locator(".face-choices").all():
        before = shown.inner_html()
        choices.locator('[aria-pressed="false"]').first.click()
        board.wait_for_function(
            "(before) => document.querySelector('.crowd .face').innerHTML !== before", arg=before
        )


def test_at_tables_the_tv_says_what_is_happening(devices, server):
    board = devices.board()
    guests.host(server).does("configure", format="tables")
    ana, bo = guests.joined(server, "Ana", "Bo")
    guests.start(ana, bo, ("sol", "ojo"))
    expect(board.locator(".tables .playing")).to_be_visible()
    board.evaluate(
        "() => { const real = setTimeout; setTimeout = (f, ms) => ms > 999 || real(f, ms) }"
    )
    server.rig(tiles=["O"])
    ana.catch_up().does("draw")
    expect(board.locator(".commentary")).to_have_text("¡Solo una letra más para Ana!")
    ana.does("guess", text="ojo")
    expect(board.locator(".commentary")).to_have_text("¡Victoria de Ana!")
