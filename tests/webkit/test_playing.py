"""A phone and the TV in Safari's engine. The other guests are plain sockets."""

import base64
import io
from functools import partial

import zxingcpp
from PIL import Image

from tests.support import guests
from tests.support.albums import text_of

PHRASES = ("Aquel faro", "Zarzaparrilla", "El perro de Luis")

FITS = "return document.documentElement.scrollWidth <= innerWidth"
READ_LINK = """const [selector, done] = arguments, reader = new FileReader();
reader.onload = () => done(reader.result.split(",")[1]);
fetch(document.querySelector(selector).href)
  .then((reply) => reply.blob()).then((blob) => reader.readAsDataURL(blob), () => done(""));"""
READ_PICTURE = """const image = arguments[0], canvas = document.createElement("canvas");
if (!image.complete || !image.naturalWidth) return null;
[canvas.width, canvas.height] = [image.naturalWidth, image.naturalHeight];
canvas.getContext("2d").drawImage(image, 0, 0);
return canvas.toDataURL().split(",")[1];"""


def codes_on(page):
    return [code.text for code in zxingcpp.read_barcodes(page.picture())]


def look(name, phone, board):
    phone.photograph(name)
    board.photograph(f"board {name}")
    for page in (phone, board):
        page.until(partial(page.run, FITS), f"{name} is wider than the screen")


def test_a_duel_is_played_and_its_phrase_is_taken_home_from_the_album(phone, board, server, host):
    board.until(lambda: codes_on(board) == [server.info["join"]], "the QR code")
    phone.does("join", name="Íñigo")
    board.shows("main", "Íñigo")
    (bo,) = guests.joined(server, "Bo")
    look("lobby", phone, board)

    phone.does("ready")
    phone.find(".patience")
    bo.when_offered("ready", ready=True)
    bo.when_offered("propose", theme="La niñez")
    phone.does("accept")
    bo.when_offered("write", phrase=PHRASES[1])
    phone.does("write", phrase=PHRASES[0])
    bo.until(lambda view: view["duel"]["phase"] == "playing")
    look("face-off", phone, board)

    server.rig(tiles=["A", "CONSONANT"])
    phone.does("draw")
    board.shows(".drawn", "A")
    phone.does("draw")
    phone.tap('[data-letter="R"]')
    board.shows(".boxes", "ARAARRA")
    look("play", phone, board)
    phone.tap('[data-opens="guess"]')
    phone.does("guess", text=PHRASES[1])
    bo.until(lambda view: view["duel"]["winner"] == 0)
    look("win", phone, board)
    for page in (phone, board):
        page.shows("main", PHRASES[0])

    phone.does("keep")
    phone.find('[data-action="keep"][aria-pressed="true"]')
    look("story", phone, board)
    host.catch_up().does("podium", podium=True)
    board.shows(".podium", "Íñigo")
    phone.shows("ol.people", "Íñigo")
    look("podium", phone, board)

    phone.tap("[data-menu]")
    phone.tap('.dialog [data-opens="keep"]')
    phone.shows(".dialog .entry", PHRASES[0])
    phone.find(".dialog [data-album-pdf]")
    look("album", phone, board)
    pdf = phone.driver.execute_async_script(READ_LINK, ".dialog [data-album-pdf]")
    assert PHRASES[0] in text_of(base64.b64decode(pdf))
    phone.tap(".dialog [data-picture]")
    png = phone.until(lambda: phone.run(READ_PICTURE, phone.find("img.postcard")), "the picture")
    phrase = Image.open(io.BytesIO(base64.b64decode(png))).convert("L")
    assert sum(phrase.histogram()[:80]) > 5000
    phone.photograph("picture")


def test_the_boards_qr_code_leaves_the_address_in_view(board):
    code, address = board.find("[data-qr]"), board.find(".address")
    board.until(lambda: code.rect["y"] + code.rect["height"] <= address.rect["y"], "they overlap")


def test_a_circle_is_played_to_its_story(phone, board, server, host):
    others = guests.joined(server, "Eva", "Flor")
    phone.does("join", name="Íñigo")
    board.shows("main", "Íñigo")
    host.catch_up().does("open_circle", theme="La niñez")
    for guest, phrase in zip(others, PHRASES, strict=False):
        guest.when_offered("circle_write", phrase=phrase)
    phone.does("consent")
    phone.does("circle_write", phrase=PHRASES[2])

    host.until(lambda view: view["circle"]["phase"] == "solving")
    server.rig(tiles=["A"], skip=5)
    others[0].when_offered("circle_draw")
    phone.shows(".rows", "A")
    board.shows(".boxes", "A")
    look("circle", phone, board)
    phone.does("circle_guess", text=PHRASES[0])
    phone.find(".got-it")
    board.shows(".lights .ready", "Íñigo")

    host.catch_up().does("circle_next")
    phone.find(".ballot")
    look("vote", phone, board)
    phone.does("circle_vote")
    for guest, other in zip(others, others[::-1], strict=True):
        guest.when_offered("circle_vote", player=other.id)
    board.shows(".teller", "La historia de Eva")
    phone.shows(".told", PHRASES[0])
    look("circle story", phone, board)
