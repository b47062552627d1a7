"""Serves one page on loopback, until it has been fetched."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer


@contextmanager
def served(html: str, seconds: float) -> Iterator[str]:
    """Yields the page's URL. On exit, waits up to `seconds` for a browser to fetch it."""
    path, fetched = f"/{secrets.token_urlsafe()}", threading.Event()

    class Page(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path != path:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(html.encode(errors="replace"))
            fetched.set()

    with ThreadingTCPServer(("127.0.0.1", 0), Page) as server:
        # A browser opens spare connections, which must not keep the process alive.
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_address[1]}{path}"
        fetched.wait(seconds)
        server.shutdown()
