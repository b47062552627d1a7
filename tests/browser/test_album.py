from PIL import Image
from playwright.sync_api import expect

from tests.support import guests
from tests.support.albums import text_of
from tests.support.browser import (
    action,
    button,
    confirm,
    field,
    guess,
    join,
    opener,
    with_a_clock,
    words,
)

PHRASES = ("Aquel faro", "Zarzaparrilla")
NOTE = "Subimos <b>de noche</b> & sin linterna"


def downloaded(page, selector):
    with page.expect_download() as download:
        page.locator(selector).first.click()
    return download.value


def open_the_album(phone):
    phone.locator("[data-menu]").click()
    phone.locator('.dialog [data-opens="keep"]').click()


def at_the_stories(devices):
    ana, bo = devices.duel(PHRASES, names=("Ana", "Bo/../ñ"))
    guess(ana, PHRASES[1])
    return ana, bo


def test_guests_play_keep_take_back_and_download_both_forms(devices, server):
    board = devices.board(prepare=with_a_clock)
    ana, bo = at_the_stories(devices)
    for phone in (ana, bo):
        action(phone, "keep").click()
    open_the_album(bo)
    field(bo, "note").fill(NOTE)
    # The story ends, and the party too, while he is typing.
    guests.host(server).does("podium", podium=True)
    expect(ana.locator("main")).to_contain_text(words("phone.album.save_now"))
    bo.locator(".dialog [data-note]").click()
    expect(ana.locator(".entry")).to_contain_text([PHRASES[0], NOTE])

    action(ana, "keep").click()
    expect(ana.locator(".entry")).to_have_count(1)
    text = text_of(downloaded(ana, "[data-album-pdf]").path().read_bytes())
    assert (PHRASES[0] in text, PHRASES[1] in text, NOTE in text) == (False, True, True)
    ana.locator("[data-picture]").click()
    picture = downloaded(ana, "[data-album-png]")
    assert picture.suggested_filename.endswith("Zarzaparrilla.png")
    assert "/" not in picture.suggested_filename
    assert sum(Image.open(picture.path()).convert("L").histogram()[:80]) > 5000

    expect(board.locator(".parade")).to_contain_text("antes de irte")
    board.clock.run_for(13_000)
    expect(board.locator(".shown")).to_contain_text(NOTE)
    action(bo.locator(".dialog"), "keep").click()
    expect(board.locator(".shown")).to_have_count(0)


def test_a_half_typed_line_outlives_a_reload_and_a_refusal(devices):
    ana, _ = at_the_stories(devices)
    action(ana, "keep").click()
    open_the_album(ana)
    field(ana, "note").fill("a" * 601)
    ana.locator("[data-note]").click()
    expect(ana.get_by_role("alert")).to_contain_text("601")
    ana.reload()
    open_the_album(ana)
    expect(field(ana, "note")).to_have_value("a" * 601)


def test_the_desk_takes_an_entry_out_and_opens_a_saved_partys_album(devices, server):
    ana, bo = at_the_stories(devices)
    desk = devices.desk()
    for phone in (ana, bo):
        action(phone, "keep").click()
    opener(desk, "annotate").click()
    expect(desk.locator(".entry")).to_have_count(2)
    confirm(desk, "keep")
    expect(action(ana, "keep")).to_have_count(0)
    expect(desk.locator(".entry")).to_have_count(1)
    desk.keyboard.press("Escape")
    confirm(desk, "new_party")
    pdf = downloaded(desk, '[data-drawer="parties"] [data-album-pdf]')
    text = text_of(pdf.path().read_bytes())
    assert (PHRASES[0] in text, PHRASES[1] in text) == (False, True)


def test_behind_a_shared_phones_cover_the_album_waits_until_it_is_lifted(devices):
    ana, _ = at_the_stories(devices)
    ana.locator("[data-menu]").click()
    button(ana, "phone.pass.add").click()
    join(ana, "Eva")
    expect(ana.locator(".cover, .calling")).to_be_visible()
    ana.locator("[data-menu]").click()
    ana.locator(".dialog").get_by_role("button", name="Ana").click()
    expect(ana.locator(".cover")).to_be_visible()
    open_the_album(ana)
    expect(ana.locator(".cover")).to_be_visible()
    expect(ana.locator(".dialog")).to_have_count(0)
    ana.locator("[data-take]").click()
    expect(ana.locator(".dialog h2").first).to_have_text("El álbum")
