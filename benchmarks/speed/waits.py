"""The other waits that a person meets, through the page or the command that they use."""

import secrets
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.speed import servers
from benchmarks.speed.client import close_all
from benchmarks.speed.first_load import chromium
from benchmarks.speed.guests import PHRASES, Guest, join_all
from benchmarks.speed.media import attach_at_once, keep_a_phrase_each
from benchmarks.speed.results import Figure
from benchmarks.speed.uploads import noise, photo

# What is waited for, and the steps from a person's last tap to its being there.
Wait = tuple[str, Callable[[], object]]


def waits(scale: float) -> Iterator[Figure]:
    """A scale of 1 is the usual size."""
    guests, sent_in = max(3, int(20 * scale)), max(1, int(3 * scale))
    with servers.scratch() as data, servers.product(data) as server, chromium() as browser:
        host, writers = Guest(server, server.info["host_key"]), join_all(server, guests)
        keep_a_phrase_each(host, writers)
        attach_at_once(server, writers, partial(photo, (1600, 1200)))
        entries = [{"name": f"Luz {each}", "phrase": PHRASES[0]} for each in range(sent_in)]
        host.do({"type": "plan_evening", "occasion": "party", "minutes": 45, "sent_in": entries})
        close_all()
        desk = browser.new_page()
        desk.set_default_timeout(120_000)
        for what, wait in _at_the_desk(desk, server.info["host"], data, scale, guests, sent_in):
            yield _timed(what, wait)
        for what, wait in _at_the_command_line(data, guests):
            yield _timed(what, wait)


def _timed(what: str, wait: Callable[[], object]) -> Figure:
    began = time.perf_counter()
    wait()
    return Figure(f"wait: {what}", time.perf_counter() - began, " s")


def _at_the_desk(
    desk: Page, link: str, folder: Path, scale: float, guests: int, sent_in: int
) -> Iterator[Wait]:
    def after(tap: Callable[[], object], shown: str) -> Callable[[], object]:
        def wait() -> None:
            tap()
            desk.locator(shown).first.wait_for(state="attached")

        return wait

    def picking(field: str, content: bytes, shown: str) -> Callable[[], object]:
        picker = desk.locator(f'[data-field="{field}"]').last
        (file := folder / f"{field}.txt").write_bytes(content)
        return after(partial(picker.set_input_files, file), shown)

    def tapping(control: str, shown: str) -> Callable[[], object]:
        return after(partial(desk.locator(control).first.dispatch_event, "click"), shown)

    def download() -> None:
        with desk.expect_download() as begun:
            desk.locator("[data-album-pdf]").first.dispatch_event("click")
        begun.value.path()

    yield f"the desk opens, with {guests} guests", after(partial(desk.goto, link), "[data-drawer]")
    desk.locator("[data-drawer]").evaluate_all("(all) => all.map((each) => (each.open = true))")
    yield f"the album downloads, with {guests} photos", download
    themes = [f"Tema {secrets.token_hex(6)}" for _ in range(int(100 * scale))]
    listed = "\n".join(themes).encode()
    yield f"a list of {len(themes)} themes is read", picking("themes_file", listed, ".preview li")
    desk.reload()
    opening = tapping('[data-opens="plan_evening"]', ".parts")
    yield f"the plan opens, with {sent_in} sent-in phrases", opening
    desk.locator('[data-opens="sent_in"]').click()
    desk.locator(".sent-in button").first.click()
    side = int(1000 * (5 * scale) ** 0.5)
    picked = picking("photo", photo((side, side)), ".attachment .photo")
    yield f"a photo of {5 * scale:g} megapixels is added", picked
    picked = picking("voice", noise(int(59 * scale)), "audio")
    yield f"a voice note of {scale:g} min is added", picked


def _at_the_command_line(data: Path, guests: int) -> Iterator[Wait]:
    def command(*words: object) -> Callable[[], object]:
        line = [sys.executable, "-m", "party", *map(str, words), "--out", str(data / "out.pdf")]
        return partial(subprocess.check_output, line, cwd=servers.ROOT, env=servers.ENVIRONMENT)

    yield f"`album`, with {guests} photos", command("album", "--data", data)
    yield "`kit`", command("kit")
