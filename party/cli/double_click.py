"""A host who double-clicks the download has no terminal, so a failed start goes to the browser."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

from party.locales import Failure, Language, say
from party.subprocesses import browser

# The usual messages for these failures give advice that suits only a git checkout.
_BROKEN_INSTALLATION = ("cli.no_pages", "cli.bad_library")

_PAGE = """<!doctype html>
<html lang="{language}">
<title>{title}</title>
<body style="max-width: 36em; margin: 4em auto; padding: 0 1em; font: 1.3em/1.5 sans-serif">
<h1>{title}</h1>
<p>{text}</p>
"""


@contextmanager
def failures_shown(options: Namespace) -> Iterator[None]:
    """Shows a failed start in the browser if the download was double-clicked.

    If the failure is that a party is already running, this opens that party's board instead.
    """
    try:
        yield
    except Exception as error:
        if not _is_a_double_click(options):
            raise
        if not (isinstance(error, Failure) and error.key == "cli.running"):
            browser.show_page(_page(_as_failure(error), options.lang or "es"))
            raise
        from party.cli.running import own_board

        # A server that has no link yet is still starting, and will open the board itself.
        if link := own_board(options.data, str(error.values["where"])):
            browser.open_link(link)


def _is_a_double_click(options: Namespace) -> bool:
    scripted = options.tool or options.json or options.no_browser
    return hasattr(sys, "frozen") and not scripted and not _has_a_terminal()


def _has_a_terminal() -> bool:
    if sys.platform == "win32":
        import ctypes

        # A console that no other process shares was made for this one, and closes with it.
        if ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 1)(), 1) <= 1:
            return False
    return any(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _as_failure(error: Exception) -> Failure:
    if not isinstance(error, Failure):
        return Failure("cli.incomplete", cause=type(error).__name__)
    if error.key in _BROKEN_INSTALLATION:
        return Failure("cli.incomplete", cause=error.key.removeprefix("cli."))
    return error


def _page(failure: Failure, language: Language) -> str:
    text = failure.in_words(language)
    return _PAGE.format(
        language=language,
        title=escape(say(language, "cli.cannot_start")),
        text=escape(text[0].upper() + text[1:]),
    )
