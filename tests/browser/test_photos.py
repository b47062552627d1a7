"""Photos and voice notes, from the picker to the TV and the album."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.browser import TV, action, field, opener
from tests.support.server import wait_until

IS_LOADED = "(image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight])"


def a_file(content, name="IMG_0001.jpg"):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def reddest(page, part):
    """How much redder than blue the page's photo is, at this share of its height."""
    shot = Image.open(io.BytesIO(page.locator("main .photo").screenshot(animations="disabled")))
    red, _, blue, *_ = shot.getpixel((shot.width // 2, int(part * shot.height)))
    return red - blue


def test_a_photo_is_shrunk_on_the_phone_and_appears_upright_with_its_story(devices, server):
    server.rig(clock="stopped")
    board, ana = devices.board(), devices.phone("Ana")
    others, host = guests.joined(server, "Bo", "Cai"), guests.host(server)
    host.does("open_circle", theme="Mar", quick=True)
    field(ana, "phrase").fill("Aquel faro")
    field(ana, "keep").click()
    action(ana, "circle_write").click()
    field(ana, "photo").set_input_files(a_file(photos.HEIC, "IMG_0001.HEIC"))
    expect(ana.get_by_role("alert")).to_contain_text("HEIC")
    with ana.expect_file_chooser() as picker:
        field(ana, "photo").click()
    # The game goes on while she is looking for it.
    for guest in others:
        guest.catch_up().does("circle_write", phrase="sol")
    expect(action(ana, "circle_vote").first).to_be_visible()
    with ana.expect_response("**/media") as sent:
        picker.value.set_files(a_file(photos.sideways()))
    assert int(sent.value.request.all_headers()["content-length"]) < 100_000
    assert board.locator(".photo").count() == 0
    host.catch_up().does("circle_next")
    assert board.locator(".story .photo").evaluate(IS_LOADED) == [1200, 1600]
    assert reddest(board, 0.2) > 100 > -100 > reddest(board, 0.8)

    host.does("podium", podium=True)
    assert ana.locator(".entry .photo").evaluate(IS_LOADED) == [1200, 1600]
    expect(ana.locator("[data-keep-it]")).to_contain_text("Conservar")
    ana.locator("[data-paper]").click()
    assert "paper=letter" in ana.locator("[data-album-pdf]").get_attribute("href")
    ana.locator("[data-picture]").click()
    with ana.expect_download() as download:
        ana.locator("[data-album-png]").click()
    assert Image.open(download.value.path()).getpixel((540, 200))[0] > 150
    assert Image.open(download.value.path()).getpixel((540, 200))[2] < 80


def test_a_tables_phones_show_it_and_the_host_adds_to_it_afterwards(devices, server):
    guests.host(server).does("configure", format="tables")
    ana, bo = devices.duel()
    opener(bo, "concede").click()
    action(bo, "concede").click()
    field(ana, "photo").set_input_files(a_file(photos.small(format="PNG")))
    assert bo.locator(".told .photo").evaluate(IS_LOADED) == [40, 30]
    action(ana, "keep").click()
    desk = devices.desk()
    opener(desk, "annotate").click()
    field(desk, "account").fill("Lo contó <b>riendo</b>.")
    field(desk, "photo").set_input_files(a_file(photos.small()))
    desk.locator(".dialog .photo").wait_for()
    action(desk, "annotate").click()
    expect(desk.locator(".added")).to_contain_text("Lo contó <b>riendo</b>.")
    assert desk.locator(".entry .photo").count() == 2


def test_a_voice_note_is_heard_in_the_plan_and_on_a_tv_that_wants_a_tap(devices, server):
    server.rig(clock="stopped")
    desk = devices.open(server.info["host"], TV)
    guests.joined(server, "Ana", "Bo")
    host = guests.host(server)
    host.does(
        "plan_evening", occasion="two", sent_in=[{"name": "Luz", "phrase": "sol", "note": "Hola"}]
    )
    opener(desk, "plan_evening").click()
    desk.locator("[data-preparing]").click()
    desk.locator(".sent-in button").click()
    field(desk, "voice").set_input_files(a_file(photos.OGG, "nota.opus"))
    expect(desk.get_by_role("alert")).to_contain_text("no puede reproducirla")
    desk.locator("[data-take-off]").click()
    field(desk, "voice").set_input_files(a_file(photos.MP3, "nota.mp3"))
    wait_until(lambda: desk.evaluate("document.querySelector('audio')?.duration > 0.5"))
    action(desk, "start_evening").click()

    refusing = """const play = HTMLMediaElement.prototype.play;
        HTMLMediaElement.prototype.play = function () {
            return window.event?.type === "click" ? play.call(this) : Promise.reject();
        };"""
    board = devices.board(prepare=lambda context: context.add_init_script(refusing))
    host.until(lambda view: view["evening"]).does("next_act", act=0)
    host.does("next_step", act=1, step="card")
    expect(board.locator(".story")).to_contain_text("Hola")
    board.get_by_role("button", name="Escuchar a Luz").click()
    expect(board.locator("[data-voice]")).to_have_text("Escuchar otra vez")


def test_a_guest_whose_name_the_pdf_lacks_is_asked_at_once(devices, server):
    phone = devices.phone("李明")
    field(phone, "spelling").fill("Li Ming")
    action(phone, "spell").click()
    expect(field(phone, "spelling")).to_have_count(0)
