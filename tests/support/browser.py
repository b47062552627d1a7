"""Real Chromium pages, on a name that is not localhost, so that plain HTTP shows its limits."""

import io
from contextlib import contextmanager
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from party.locales import say
from tests.support.browser_install import installed_chromium
from tests.support.guests import PHRASES
from tests.support.server import PATIENCE

NAME = "fiesta.test"
PHONE = (390, 844)
TV = (1280, 720)

expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=installed_chromium(),
            # Every other name fails to resolve, so nothing can leave this machine.
            args=[
                f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--use-fake-device-for-media-stream",
                "--use-fake-ui-for-media-stream",
            ],
        )
        yield browser
        browser.close()


class Devices:
    """Opens pages, each in a browser of its own, and notes whatever they should not do."""

    def __init__(self, browser, server):
        self.browser = browser
        self.server = server
        self.complaints = []
        self.hosts = set()
        self._contexts = []

    def open(self, url, size=PHONE, prepare=None, **options):
        size = {"width": size[0], "height": size[1]}
        options = {"viewport": size, "screen": size, "locale": "es-MX", **options}
        context = self.browser.new_context(**options)
        context.set_default_timeout(PATIENCE * 1000)
        self._contexts.append(context)
        if prepare:
            prepare(context)
        return self.tab(context, url)

    def tab(self, context, url):
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and self.complaints.append(line.text))
        page.on("pageerror", lambda error: self.complaints.append(f"uncaught: {error}"))
        page.on("request", lambda request: self.hosts.add(urlsplit(request.url).netloc))
        page.on("websocket", lambda socket: self.hosts.add(urlsplit(socket.url).netloc))
        page.goto(url)
        return page

    def board(self, size=TV, **options):
        return self.open(self.server.info["board"], size, **options)

    def laptop(self, **options):
        """The board as the host's first start opens it."""
        return self.open(f"{self.server.info['board']}#{self.server.host_key}", TV, **options)

    def recorder(self, **options):
        """The laptop's board on loopback, where a browser gives it a microphone."""
        server = self.server
        return self.open(f"{server.url}/tv/{server.code}#{server.host_key}", TV, **options)

    def desk(self, size=TV, **options):
        """With every drawer open."""
        return unfolded(self.open(self.server.info["host"], size, **options))

    def phone(self, name, url=None, **options):
        page = self.open(url or self.server.info["join"], **options)
        join(page, name)
        return page

    def duel(self, phrases=PHRASES, names=("Ana", "Íñigo"), **options):
        """Two phones at the start of play. With a rigged server the first has the turn."""
        phones = [self.phone(name, **options) for name in names]
        agree(*phones)
        for phone, phrase in zip(phones, phrases, strict=True):
            write(phone, phrase)
        for phone in phones:
            expect(phone.locator(".turn")).to_be_visible()
        return phones

    def close(self):
        for context in self._contexts:
            context.close()


def unfolded(desk):
    desk.locator("[data-drawer]").first.wait_for()
    desk.locator("[data-drawer]").evaluate_all(
        "(all) => all.forEach((each) => { each.open = true })"
    )
    return desk


def action(page, type):
    return page.locator(f'[data-action="{type}"]')


def opener(page, type):
    return page.locator(f'[data-opens="{type}"]')


def field(page, name):
    return page.locator(f'[data-field="{name}"]')


def words(key, **values):
    """A line as the tests' pages show it."""
    return say("es", key, **values)


def button(page, key, **values):
    return page.get_by_role("button", name=words(key, **values), exact=True)


def answer(page, about, yes=True):
    """Answers the question about the album or about one's voice."""
    question = page.locator(f'[data-consent="{about}"]')
    action(question, "consent").nth(0 if yes else 1).click()
    expect(question).to_have_count(0)


def plan_of(page, part="occasion"):
    """Opens the plan, and turns to that part of it."""
    page.locator('[data-opens="start_evening"], [data-opens="plan_evening"]').last.click()
    return turn_to(page, part)


def turn_to(page, part):
    opener(page, part).click()
    return page


def a_file(content, name="IMG_0001.jpg"):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def confirm(page, type):
    opener(page, type).first.click()
    action(page, type).click()


def join(page, name):
    field(page, "name").fill(name)
    action(page, "join").click()
    expect(field(page, "name")).to_have_count(0)


def pair(first, second):
    action(first, "ready").click()
    expect(first.locator(".patience")).to_be_visible()
    action(second, "ready").click()


def agree(first, second, theme="La niñez"):
    pair(first, second)
    field(first, "theme").fill(theme)
    action(first, "propose").click()
    action(second, "accept").click()


def write(page, phrase):
    field(page, "phrase").fill(phrase)
    action(page, "write").click()
    expect(field(page, "phrase")).to_have_count(0)


def guess(page, text):
    opener(page, "guess").click()
    field(page, "text").fill(text)
    action(page, "guess").click()


def boxes(locator):
    """What a set of boxes shows, in the notation of the protocol."""
    return locator.evaluate(
        """(frame) => Array.from(frame.querySelectorAll(".box:not(.end)"),
            (box) => box.textContent || "_").join("")"""
    )


NEXT_TAP = ", ".join(
    f"{control}:enabled"
    for control in (
        '[data-action="draw"]',
        '[data-action="guess"]',
        '[data-opens="give"]',
        "[data-letter]",
    )
)


def tap_to_the_story(phones):
    """Taps whatever each phone offers, until one has uncovered the phrase and said so."""
    for _ in range(PATIENCE * 100):
        if all(action(phone, "finish").count() for phone in phones):
            return
        for phone in phones:
            if phone.locator(NEXT_TAP).count():
                phone.locator(NEXT_TAP).first.click()
        phones[0].wait_for_timeout(20)
    raise AssertionError("the duel never ended")


def scan(page):
    """The texts of the QR codes that a camera pointed at this page would find."""
    picture = Image.open(io.BytesIO(page.screenshot()))
    return [code.text for code in zxingcpp.read_barcodes(picture, zxingcpp.BarcodeFormat.QRCode)]


def with_a_clock(context):
    context.clock.install()


def stop_the_clock(page):
    """From now on this page's time passes only by `page.clock.run_for`, however slow the test."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)


def aim(control):
    """Where a finger would go for this control."""
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
