"""What the host reads in the terminal, if there is one."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper
from typing import TextIO

from party.locales import Failure, Language, say

_QUIET_ZONE = 4
_HALVES = {"00": "█", "01": "▀", "10": "▄", "11": " "}
_WHITE_ON_BLACK = "\x1b[97;40m{}\x1b[0m"


def use_utf8() -> None:
    """Makes output to a pipe or a file UTF-8. A Windows console already takes any text."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


def write(stream: TextIO | None, text: str) -> None:
    """Prints and flushes a line, and ignores a stream that is missing or closed."""
    if stream is not None:
        with suppress(OSError, ValueError):
            print(text, file=stream, flush=True)


def complain(failure: Failure, language: Language | None) -> None:
    write(sys.stderr, f"salome: {failure.in_words(language or 'es')}")


def welcome(language: Language, code: str, links: dict[str, str]) -> None:
    from party.web.lan.links import qr_rows

    qr = _draw(qr_rows(links["join"]), sys.stdout)
    write(sys.stdout, f"\n{qr}\n\n{say(language, 'cli.welcome', code=code, **links)}")


def _draw(rows: Sequence[str], stream: TextIO | None) -> str:
    margin = "0" * _QUIET_ZONE
    blank = ["0" * (len(rows) + 2 * _QUIET_ZONE)] * _QUIET_ZONE
    rows = [*blank, *(margin + row + margin for row in rows), *blank]
    lines = [
        "".join(_HALVES[upper + lower] for upper, lower in zip(top, bottom, strict=True))
        for top, bottom in zip(rows[::2], [*rows[1::2], blank[0]], strict=False)
    ]
    # A light terminal would invert the code. The Windows console is dark, and may not know colours.
    if stream is not None and stream.isatty() and sys.platform != "win32":
        lines = [_WHITE_ON_BLACK.format(line) for line in lines]
    return "\n".join(lines)
