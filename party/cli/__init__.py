"""The `salome` command."""

import argparse
import re
import signal
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from party import __version__
from party.cli import double_click, terminal
from party.locales import LANGUAGES, Failure

if TYPE_CHECKING:
    from party.web.runtime import Runtime


def main() -> int:
    """Runs the `salome` command with the process's arguments, and returns its exit status."""
    return run()


def run(runtime: "Runtime | None" = None) -> int:
    # Until the server takes over, SIGTERM ends things as quietly as Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    terminal.use_utf8()
    options = _parser().parse_args()
    try:
        with double_click.failures_shown(options):
            _run(options, runtime)
    except Failure as failure:
        terminal.complain(failure, options.lang)
        return 1
    except KeyboardInterrupt:
        pass
    return 0


def _run(options: argparse.Namespace, runtime: "Runtime | None") -> None:
    # No library is imported before here, so that a missing one can be told to the host.
    from party.cli import tools

    if options.tool == "themes":
        tools.print_themes(options.file, options.lang or "es")
    elif options.tool == "kit":
        tools.write_kit(options.out, options.lang or "es", options.paper, options.themes)
    elif options.tool == "album":
        tools.write_album(options.out, options.data, options.lang, options.paper)
    elif options.tool == "report":
        tools.write_report(options.out, options.data, options.lang, options.separator)
    else:
        # Imported late, so that the tools, `--help` and a mistyped option answer at once.
        from party.cli.launch import host_a_party

        host_a_party(options, runtime)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"salome: {message} (see --help)\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="salome", description="Host a party of SALOMÉ.", allow_abbrev=False)
    add = parser.add_argument
    add("--bind", metavar="ADDRESS", default="0.0.0.0", help="listen there (default: everywhere)")
    add("--port", metavar="N", type=_port, help="listen on that port; 0 is any free one")
    add("--address", metavar="NAME", type=_address, help="the name or address in the links")
    add("--data", metavar="DIR", type=Path, help="where parties are kept")
    add("--new", action="store_true", help="start a new party, and keep the old one")
    add("--lang", choices=LANGUAGES, help="the party's language (default: es)")
    add("--themes", metavar="FILE", type=Path, help="offer this file's themes too")
    add("--no-browser", action="store_true", help="do not open the board")
    add("--json", action="store_true", help="print one line of JSON instead of the welcome")
    add("--version", action="version", version=__version__)

    commands = parser.add_subparsers(dest="tool", title="instead of hosting")
    themes = commands.add_parser("themes", help="print the themes that a file holds")
    themes.add_argument("file", metavar="FILE", type=Path)
    kit = commands.add_parser("kit", help="write the printable game as a PDF")
    kit.add_argument("--out", metavar="FILE", type=Path, required=True)
    kit.add_argument(
        "--themes", metavar="FILE", type=Path, default=argparse.SUPPRESS, help="print these too"
    )
    album = commands.add_parser("album", help="write the latest party's album: a PDF, or a .zip")
    report = commands.add_parser(
        "report", help="write what was written under moderation: .xlsx or CSV"
    )
    report.add_argument("--separator", choices=(",", ";"), help="default: ; in Spanish, else ,")
    for tool in (kit, album):
        tool.add_argument("--paper", choices=("a4", "letter"), default="a4")
    for tool in (album, report):
        tool.add_argument("--out", metavar="FILE", type=Path, required=True)
        tool.add_argument("--data", metavar="DIR", type=Path, default=argparse.SUPPRESS)
    for tool in (themes, kit, album, report):
        tool.add_argument("--lang", choices=LANGUAGES, default=argparse.SUPPRESS)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _address(text: str) -> str:
    if not re.fullmatch(r"[\w.-]{1,253}|[0-9a-fA-F]*(:[0-9a-fA-F]*){2,7}", text, re.ASCII):
        raise argparse.ArgumentTypeError(f"{text!r} is not a name or address, without a port")
    return text
