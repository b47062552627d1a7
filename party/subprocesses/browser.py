"""Opens the host's browser from another process, so that it cannot block us or use our output."""

import sys
from functools import partial

from party.subprocesses import run_detached

# How long a page waits for a browser to fetch it.
_PAGE_SECONDS = 60


def open_link(url: str) -> None:
    run_detached(partial(_open, url))


def show_page(html: str) -> None:
    """Shows a page that is served once, on loopback, even if this process has ended by then."""
    # A file would not do: the disk may be full, and a sandboxed browser cannot read our files.
    run_detached(partial(_serve_and_open, html))


def _open(url: str) -> None:
    # Imported late, like `single_page`, so that only the other process loads it.
    import webbrowser

    if sys.platform == "win32":
        import ctypes

        # The browser would otherwise look for its libraries among the download's.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    webbrowser.open(url)


def _serve_and_open(html: str) -> None:
    from party.subprocesses.single_page import served

    with served(html, _PAGE_SECONDS) as url:
        _open(url)
