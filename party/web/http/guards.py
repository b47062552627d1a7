"""Keeps other web sites away from the party, and tells browsers to trust nothing else."""

import re
import socket
from collections.abc import Callable, Iterable
from ipaddress import ip_address
from typing import Any
from urllib.parse import parse_qs

from werkzeug.wrappers import Response

Application = Callable[[dict[str, Any], Any], Iterable[bytes]]

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+?)\.?)(?::[0-9]+)?", re.ASCII)
# What a home router or Bonjour may put after the laptop's own name.
_LOCAL_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa")


def guarded(app: Application, address: str | None) -> Application:
    """Refuses a `Host` that could be DNS rebinding, and an `Origin` other than our own pages."""
    laptop = socket.gethostname().lower()
    names = {"localhost", laptop, (address or "").lower()}
    names.update(laptop.split(".")[0] + domain for domain in _LOCAL_DOMAINS)

    def guard(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
        host = environ.get("HTTP_HOST", "").lower()
        own_page = environ.get("HTTP_ORIGIN", f"http://{host}").lower() == f"http://{host}"
        # JSONP polling is a script that any site could load, with no Origin to check.
        jsonp = "j" in parse_qs(environ.get("QUERY_STRING", ""))
        if _is_ours(host, names) and own_page and not jsonp:
            return app(environ, start_response)
        return Response("Unknown host or origin.\n", 403)(environ, start_response)

    return guard


def security_headers(host: str) -> dict[str, str]:
    policy = (
        "default-src 'none'",
        # The second lets the reader of HEIC photos run, which is WebAssembly.
        "script-src 'self' 'wasm-unsafe-eval'",
        "style-src 'self'",
        "font-src 'self'",
        "img-src 'self' blob:",
        "media-src 'self' blob:",
        # Safari 14 does not count a WebSocket as 'self'. An IPv6 literal is no valid source.
        "connect-src 'self'" + ("" if host.startswith("[") else f" ws://{host}"),
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    )
    return {
        "Content-Security-Policy": "; ".join(policy),
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }


def _is_ours(host: str, names: set[str]) -> bool:
    found = _HOST.fullmatch(host)
    if found is None:
        return False
    try:
        ip_address(found["ipv6"] or found["name"])
    except ValueError:
        return found["name"] in names
    return True
