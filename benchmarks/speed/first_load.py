"""From the scan to a join screen that can be used, on a slow network and a slow phone."""

import shutil
import statistics
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from benchmarks.speed import servers
from benchmarks.speed.results import Figure

_NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 750e3 / 8,
}
_NOTE_WHEN_USABLE = """new MutationObserver(() => {
    if (document.querySelector('[data-action="join"]:enabled')) window.usable ??= performance.now();
}).observe(document, {subtree: true, childList: true, attributes: true});"""


@contextmanager
def chromium() -> Iterator[Browser]:
    installed = shutil.which("chromium") or shutil.which("chromium-headless-shell")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed)
        yield browser
        browser.close()


def first_load(loads: int) -> Iterator[Figure]:
    with servers.product() as server, chromium() as browser:
        times, sizes = zip(
            *(_load(browser, server.info["join"]) for _ in range(loads)), strict=True
        )
    yield Figure("scan to a join button that works", statistics.median(times) / 1000, " s", 1.5)
    yield Figure("that load, over the wire", max(sizes) / 1000, " kB", 100)


def _load(browser: Browser, url: str) -> tuple[float, float]:
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page, sizes = context.new_page(), []
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        tools.send("Network.emulateNetworkConditions", _NETWORK)
        tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.add_init_script(_NOTE_WHEN_USABLE)
        page.goto(url)
        page.locator('[data-action="join"]:enabled').wait_for()
        page.evaluate("document.fonts.ready")
        return page.evaluate("usable"), sum(sizes)
