"""Photos, from the picker to the TV and the album."""

import io

from PIL import Image
from playwright.sync_api import expect

from tests.support import guests, photos
from tests.support.browser import a_file, action, answer, field, opener

IS_LOADED = "(image) => image.decode().then(() => [image.naturalWidth, image.naturalHeight])"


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
    answer(ana, "album")
    field(ana, "phrase").fill("Aquel faro")
    action(ana, "circle_write").click()
    field(ana, "photo").set_input_files(a_file(photos.HEIC, "IMG_0001.HEIC"))
    expect(ana.get_by_role("alert")).to_contain_text("HEIC")
    with ana.expect_file_chooser() as picker:
        field(ana, "photo").click()
    # The game goes on while she is looking for it.
    for guest in others:
        guest.catch_up().does("circle_write", phrase="sol")
    expect(action(ana, "circle_vote").first).to_be_visible()
    with ana.expect_response("**/media?photo") as sent:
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
    assert "paper=a4" in ana.locator("[data-album-pdf]").get_attribute("href")
    ana.locator("[data-picture]").click()
    with ana.expect_download() as download:
        ana.locator("[data-album-png]").click()
    picture = Image.open(download.value.path()).convert("RGB")
    middle = [picture.getpixel((picture.width // 2, y)) for y in range(picture.height)]
    red, blue = (
        [y for y, (r, _, b) in enumerate(middle) if sign * (r - b) > 150] for sign in (1, -1)
    )
    assert min(len(red), len(blue)) > 100
    assert red[50] < blue[0]


def test_a_tables_phones_show_it_and_the_host_adds_to_it_afterwards(devices, server):
    guests.host(server).does("configure", format="tables")
    ana, bo = devices.duel()
    opener(bo, "concede").click()
    action(bo, "concede").click()
    action(ana, "keep").click()
    ana.locator("[data-menu]").click()
    opener(ana, "keep").click()
    field(ana, "photo").set_input_files(a_file(photos.small(format="PNG")))
    assert bo.locator(".told .photo").evaluate(IS_LOADED) == [40, 30]
    desk = devices.desk()
    opener(desk, "annotate").click()
    field(desk, "account").fill("Lo contó <b>riendo</b>.")
    field(desk, "photo").set_input_files(a_file(photos.small()))
    action(desk, "annotate").click()
    expect(ana.locator(".entry")).to_contain_text("Lo contó <b>riendo</b>.")
    expect(ana.locator(".entry .photo")).to_have_count(2)


def with_a_sealed_phrase(devices, server, **options):
    ana = devices.phone("Ana", **options)
    guests.joined(server, "Bo", "Cai")
    guests.host(server).does("set_pace", pace="untimed").does("open_circle", theme="Mar")
    field(ana, "phrase").fill("Aquel faro")
    action(ana, "circle_write").click()
    return ana


def red_over_blue():
    picture = Image.new("RGB", (300, 400), photos.BLUE)
    picture.paste(photos.RED, (0, 0, 300, 200))
    return picture


def test_a_heic_opens_and_its_decoder_is_fetched_only_then(devices, server):
    fetched = []
    ana = with_a_sealed_phrase(
        devices, server, prepare=lambda context: context.on("request", fetched.append)
    )
    field(ana, "photo").wait_for()
    assert not any("hei" in each.url.partition("/static/")[2] for each in fetched)
    field(ana, "photo").set_input_files(a_file(photos.heic(red_over_blue()), "IMG_0001.HEIC"))
    assert ana.locator("main .photo").evaluate(IS_LOADED) == [300, 400]
    assert reddest(ana, 0.2) > 100 > -100 > reddest(ana, 0.8)


def test_a_browser_that_cannot_draw_a_decoded_heic_says_so(devices, server):
    old = "delete window.createImageBitmap"
    ana = with_a_sealed_phrase(devices, server, prepare=lambda each: each.add_init_script(old))
    field(ana, "photo").set_input_files(a_file(photos.heic(red_over_blue()), "IMG_0001.HEIC"))
    expect(ana.get_by_role("alert")).to_contain_text("HEIC")


def test_a_browser_that_scrambles_its_canvas_sends_the_photo_as_it_is(devices, server):
    stripes = """const pen = CanvasRenderingContext2D.prototype;
        pen.getImageData = () => new ImageData(new Uint8ClampedArray(64).map((_, n) => 9 * n), 4);
        pen.drawImage = function () { this.putImageData(this.getImageData(), 0, 0) };"""
    ana = with_a_sealed_phrase(devices, server, prepare=lambda each: each.add_init_script(stripes))
    field(ana, "photo").set_input_files(a_file(photos.saved(red_over_blue())))
    assert ana.locator("main .photo").evaluate(IS_LOADED) == [300, 400]
    assert reddest(ana, 0.2) > 100 > -100 > reddest(ana, 0.8)


def test_a_video_is_called_a_video(devices, server):
    ana = with_a_sealed_phrase(devices, server)
    field(ana, "photo").set_input_files(a_file(photos.MP4, "VID_0001.mp4"))
    expect(ana.get_by_role("alert")).to_contain_text("video")


def test_an_upload_is_tried_again_once_and_one_that_hangs_can_be_cancelled(devices, server):
    ana, tries = with_a_sealed_phrase(devices, server), []
    ana.route("**/media?photo", lambda route: tries.append(route) or route.abort())
    field(ana, "photo").set_input_files(a_file(photos.small()))
    expect(ana.get_by_role("alert")).to_be_visible()
    assert len(tries) == 2

    ana.route("**/media?photo", tries.append)
    field(ana, "photo").set_input_files(a_file(photos.small()))
    expect(ana.get_by_role("progressbar")).to_be_visible()
    ana.locator("[data-cancel-upload]").click()
    expect(ana.get_by_role("alert")).to_have_count(0)

    ana.unroute_all()
    ana.route("**/media?photo", lambda route: route.abort(), times=1)
    field(ana, "photo").set_input_files(a_file(photos.small()))
    assert ana.locator("main .photo").evaluate(IS_LOADED) == [40, 30]
