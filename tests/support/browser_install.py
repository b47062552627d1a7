"""Where the browsers are. Standard library only: tests/check.py asks before all is installed."""

import shutil
from pathlib import Path

HEADLESS_SHELL = "chromium-headless-shell"
DEBIAN_PACKAGES = ["webkit2gtk-driver", "xvfb"]
WITHOUT_WEBKIT = (
    f"Safari's engine is not tested: it needs Debian's {' and '.join(DEBIAN_PACKAGES)}."
)


def installed_chromium() -> str | None:
    """The headless shell takes a third less of the processor. None leaves it to Playwright."""
    return shutil.which(HEADLESS_SHELL) or shutil.which("chromium")


def mini_browser() -> Path | None:
    return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)


def has_webkit() -> bool:
    return all((mini_browser(), shutil.which("WebKitWebDriver"), shutil.which("Xvfb")))
