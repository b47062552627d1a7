"""Opens the host's browser from another process, so that it cannot block us or use our output."""

import json
import subprocess
import sys
from contextlib import suppress

from party.subprocesses import modules

# How long a page waits for a browser to fetch it.
_PAGE_SECONDS = 60


def open_link(url: str) -> None:
    _start({"url": url})


def show_page(html: str) -> None:
    """The page is served once, on loopback, even if this process has ended by then.

    A file would not do: the disk may be full, and a sandboxed browser cannot read our files.
    """
    _start({"html": html})


def _start(order: dict[str, str]) -> None:
    with suppress(OSError):
        opener = subprocess.Popen(
            modules.command("party.subprocesses.browser"),
            cwd=modules.FOLDER,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        assert opener.stdin is not None
        # Not as an argument, where any user of the laptop could read the host's key.
        with opener.stdin as pipe:
            pipe.write(json.dumps(order).encode())


def main() -> None:
    """The other end. Its imports are late, so that the server does not load them."""
    import webbrowser

    from party.subprocesses.single_page import served

    if sys.platform == "win32":
        import ctypes

        # The browser would otherwise look for its libraries among the download's.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    order = json.load(sys.stdin.buffer)
    if "url" in order:
        webbrowser.open(order["url"])
    else:
        with served(order["html"], _PAGE_SECONDS) as url:
            webbrowser.open(url)


if __name__ == "__main__":
    main()
