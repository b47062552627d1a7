"""Real pages in WebKitGTK, which is Safari's engine, on a screen that exists only in memory."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from PIL import ImageGrab
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.support.browser_install import mini_browser
from tests.support.server import PATIENCE

# What a page does while it is being drawn again.
PASSING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)

WATCH = """
window.seen = { errors: [], taps: 0 };
addEventListener("error", (event) => seen.errors.push(event.message));
addEventListener("unhandledrejection", (event) => seen.errors.push(String(event.reason)));
addEventListener("click", ({ target }) => { seen.taps += !!target.closest(seen.aim) }, true);
"""


@contextmanager
def _screen(home):
    """The environment of a browser that shows itself, and keeps its files, out of the way."""
    # Left as it is, the toolbar keeps the window wider than a phone.
    (home / ".config/gtk-3.0").mkdir(parents=True)
    (home / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; font-size: 1px }")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield {
                "DISPLAY": f":{int(xvfb.stdout.readline())}",
                "HOME": str(home),
                "PATH": os.environ["PATH"],
                "LANG": "C.UTF-8",
                "NO_AT_BRIDGE": "1",
                # There is no graphics card, and imitating one is slow.
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
            }
        finally:
            xvfb.terminate()


@contextmanager
def window(size, home):
    """A browser on a screen of its own, since two on one screen would share the keyboard."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(mini_browser())
    options.add_argument("--automation")
    with (
        _screen(home) as environment,
        webdriver.WebKitGTK(options, Service(env=environment)) as driver,
    ):
        frame = driver.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_rect(0, 0, size[0] + frame[0], size[1] + frame[1])
        yield Page(driver, environment["DISPLAY"])


class Page:
    """Each method waits for as long as the page needs."""

    def __init__(self, driver, display):
        self.driver = driver
        self._display = display
        self.run = driver.execute_script

    def open(self, url):
        self.driver.get(url)
        self.run(WATCH)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, ignored_exceptions=PASSING)
        return wait.until(lambda _: condition(), what)

    def find(self, selector):
        return self.until(lambda: self._first(selector), selector)

    def shows(self, selector, text=""):
        self.until(lambda: text in self._first(selector).get_property("textContent"), selector)

    def tap(self, selector):
        """Again if need be: a button that moves is disabled for a moment, and takes no tap."""
        self.run("seen.aim = arguments[0]; seen.taps = 0", selector)

        def taken():
            if not self.run("return seen.taps"):
                self._first(f":is({selector}):not(:disabled)").click()
            return self.run("return seen.taps")

        self.until(taken, selector)

    def does(self, action, **fields):
        for name, text in fields.items():
            self.find(f'[data-field="{name}"]').send_keys(text)
        self.tap(f'[data-action="{action}"]')

    def picture(self):
        """From the screen, because the driver's own screenshot sometimes never comes."""
        page = self.run("return [0, outerHeight - innerHeight, innerWidth, outerHeight]")
        return ImageGrab.grab(page, xdisplay=self._display)

    def photograph(self, name):
        """For looking at, when SALOME_SCREENSHOTS names a folder."""
        if folder := os.environ.get("SALOME_SCREENSHOTS"):
            time.sleep(0.7)
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.picture().save(Path(folder, f"webkit {name}.png"))

    @property
    def errors(self):
        return self.run("return seen.errors")

    def _first(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)
