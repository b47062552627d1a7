"""Remakes the manual's pictures from the real product: `python -m tests.pictures`."""

import io
import tempfile

from PIL import Image
from playwright.sync_api import expect

from tests.support import guests
from tests.support.albums import album_for
from tests.support.browser import NAME, Devices, action, agree, chromium, guess, opener, write
from tests.support.printing import drawn
from tests.support.server import RIGGED, ROOT, Server

FOLDER = ROOT / "docs" / "pictures"
PHRASES = ("Mi abuela cantaba boleros", "¿Quién escondió el ratón en la sopa?")
FRAME_MS = 50
STORY_MS = 3200
SEEK = (
    "(ms) => document.getAnimations().forEach((each) => { each.pause(); each.currentTime = ms; })"
)
# An animation that has ended can no longer be wound back, so they are made to start paused.
HOLD = "* , ::after { animation-play-state: paused !important }"


def picture(page, **options):
    return Image.open(io.BytesIO(page.screenshot(**options))).convert("RGB")


def still(page):
    page.evaluate("scrollTo(0, 0)")
    return picture(page, animations="disabled")


def side_by_side(pictures, gap=24):
    width = sum(each.width + gap for each in pictures) + gap
    sheet = Image.new("RGB", (width, pictures[0].height + 2 * gap), "#14211f")
    for index, each in enumerate(pictures):
        sheet.paste(each, (gap + index * (each.width + gap), gap))
    return sheet


def film(board, path):
    frames = []
    for ms in range(0, 1900, FRAME_MS):
        board.evaluate(SEEK, ms)
        frames.append(picture(board).resize((960, 540), Image.LANCZOS))
    palette = frames[16].quantize(128)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    durations = [700, *[FRAME_MS] * (len(rest) - 1), 2000]
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def take_pictures(devices, server, folder):
    board = devices.board(bypass_csp=True)
    ana, inigo = (devices.phone(name, size=(390, 760)) for name in ("Ana", "Íñigo"))
    for phone in (ana, inigo):
        action(phone, "consent").first.click()
    agree(ana, inigo, "Historias de la infancia")
    ana.locator("#phrase").fill(PHRASES[0])
    expect(ana.locator(".falling")).to_be_visible()
    phones = [still(ana)]
    for phone, phrase in zip((ana, inigo), PHRASES, strict=True):
        write(phone, phrase)
    server.rig(tiles=[*"ENK", "A", "B", "RECEIVE", "X", "S", "O"])
    for phone in (ana, ana, ana, inigo, inigo, inigo):
        action(phone, "draw").click()
    opener(ana, "give").click()
    ana.locator('[data-letter="C"]').click()
    for phone in (inigo, ana):
        action(phone, "draw").click()
    expect(board.locator(".drawn")).to_have_text("S")
    still(board)
    hold = board.add_style_tag(content=HOLD)
    action(ana, "draw").click()
    expect(board.locator(".drawn")).to_have_text("O")
    film(board, folder / "draw.gif")
    hold.evaluate("(style) => style.remove()")
    expect(action(ana, "draw")).to_be_enabled()
    phones.append(still(ana))
    guess(ana, PHRASES[1])
    expect(inigo.locator(".teller")).to_be_visible()
    side_by_side([*phones, still(inigo)]).save(folder / "phones.png", optimize=True)


def picture_the_desk(devices, server, folder):
    server.rig(clock="stopped")
    ana, bruno, *_ = guests.joined(server, "Ana", "Bruno", "Carmen", "Íñigo")
    host = guests.host(server)
    host.does("start_evening", occasion="team", minutes=45)
    server.rig(skip=20)
    for guest, phrase in zip((ana, bruno), PHRASES, strict=True):
        guest.until(lambda view: view["duel"]).does("write", phrase=phrase)
    desk = devices.open(server.info["host"], (390, 640))
    expect(desk.locator(".now")).to_contain_text("Esperando")
    still(desk).save(folder / "desk-es.png", optimize=True)
    desk.get_by_text("EN", exact=True).click()
    expect(desk.locator(".now")).to_contain_text("Waiting")
    still(desk).save(folder / "desk-en.png", optimize=True)


def record_the_rehearsal(devices, server, folder):
    """Each of its moments is shown for as long as it takes to read, and the waits are left out."""
    server.rig(clock="stopped")
    board, host = devices.laptop(reduced_motion="reduce"), guests.host(server)
    board.locator("[data-language]").click()
    expect(board.locator(".next")).to_contain_text("rehearsal")
    frames, seen = [(still(board), 1500)], set()
    action(board, "rehearse").click()
    while not guests.is_at_its_album(host.catch_up().view):
        server.rig(skip=0.6)
        moment, ms = moment_in(host.catch_up().view)
        if ms and moment not in seen:
            seen.add(moment)
            # The naming of an author plays in the browser, by its own clock.
            if ms == STORY_MS:
                board.locator("main .story").wait_for()
            board.wait_for_timeout(400)
            frames.append((still(board), ms))
    small = (each.resize((960, 540), Image.LANCZOS) for each, _ in frames)
    first, *rest = (each.quantize(method=Image.Quantize.FASTOCTREE) for each in small)
    durations = [ms for _, ms in frames]
    path = folder / "rehearsal.gif"
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)
    assert 20_000 <= sum(durations) <= 35_000 and path.stat().st_size < 3_000_000
    cover, _, _, *spread = drawn(album_for(host), dots_per_mm=2.4)[:5]
    side_by_side([cover, *spread], gap=6).save(folder / "book.jpg", quality=85, optimize=True)


def moment_in(view):
    """What tells it from the others, and its milliseconds in the recording."""
    circle, evening = view["circle"], view["evening"]
    if not evening:
        return "lobby", 1500
    if circle and circle["phase"] == "solving":
        return circle["board"], 700
    if circle and circle["phase"] == "story":
        return circle["id"], STORY_MS
    if circle and circle["phase"] == "voting" and not circle["asks_the_honoree"]:
        return "vote", 0
    step = circle["phase"] if circle else evening["step"]
    return step, {"writing": 1500, "voting": 1500, "photos": 1800, "word": 1800, "toast": 3000}.get(
        step, 0
    )


def render_the_rehearsals_pictures(devices, _server, _folder):
    page = devices.open("about:blank", (1000, 750))
    for drawing in (ROOT / "party/rehearsal/pictures").glob("*.svg"):
        page.set_content(
            f'<body style="margin: 0; line-height: 0">{drawing.read_text(encoding="utf-8")}'
        )
        picture(page).save(drawing.with_suffix(".jpg"), quality=80, optimize=True)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for take in (
        render_the_rehearsals_pictures,
        record_the_rehearsal,
        take_pictures,
        picture_the_desk,
    ):
        with (
            tempfile.TemporaryDirectory() as data,
            Server(data, "--address", NAME, command=RIGGED) as running,
            chromium() as browser,
        ):
            take(Devices(browser, running), running, FOLDER)
