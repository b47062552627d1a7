"""Where WebKitGTK is. Standard library only, since tests/check.py asks before all is installed."""

import shutil
from pathlib import Path

DEBIAN_PACKAGES = ["webkit2gtk-driver", "xvfb"]
WITHOUT_WEBKIT = (
    f"Safari's engine is not tested: it needs Debian's {' and '.join(DEBIAN_PACKAGES)}."
)


def mini_browser() -> Path | None:
    return next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)


def has_webkit() -> bool:
    return all((mini_browser(), shutil.which("WebKitWebDriver"), shutil.which("Xvfb")))
