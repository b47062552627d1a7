"""Where the server listens, and how many connections it can hold."""

import errno
import socket
import sys
from contextlib import suppress

from party.locales import Failure
from party.web.lan.network import EVERYWHERE, LOOPBACK

DEFAULT_PORT = 7256
_PORTS_TO_TRY = 50
# On Windows `select` takes 512 sockets, and the server has a few of its own. See select_hub.py.
WINDOWS_CONNECTIONS = 500


def listen(address: str, port: int | None, preferred: int | None = None) -> socket.socket:
    """A socket on exactly `port`, or else on the first free one from `preferred` on."""
    usual = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY)
    ports = [port] if port is not None else [*filter(None, [preferred]), *usual, 0]
    for each in ports:
        try:
            return _bind(address, each)
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) not in (errno.EADDRINUSE, errno.EACCES):
                raise Failure("cli.bad_bind", address=address) from error
    raise Failure("cli.port_taken", port=port)


def _bind(address: str, port: int) -> socket.socket:
    # Never SO_REUSEPORT (nor SO_REUSEADDR on Windows): two servers would share the port in silence.
    if port and address in EVERYWHERE:
        # Windows and macOS would let another program keep loopback, where the laptop's board opens.
        socket.create_server((LOOPBACK, port)).close()
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, port), family=family, backlog=1024)


def connections_allowed() -> int:
    """Raises the limit on file descriptors, and returns how many connections fit under it."""
    # Running out of descriptors would end the server.
    if sys.platform == "win32":
        return WINDOWS_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 4096 if hard == resource.RLIM_INFINITY else min(4096, hard)
    if soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
    return min(wanted, resource.getrlimit(resource.RLIMIT_NOFILE)[0]) - 64
