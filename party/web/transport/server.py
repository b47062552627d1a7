"""The web server.

Nothing is monkey-patched, so a slow call stops every game. One that waits belongs in
`off_the_loop`, and one that computes in a `waiting.WorkerPool`.
"""

import atexit
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar

import eventlet
from eventlet import greenio, tpool, wsgi

from party.logs import log_dropped, log_failure
from party.web.http.guards import Application
from party.web.transport.ports import connections_allowed

_TICKS_A_SECOND = 5
_IDLE_SECONDS = 5
_SOCKET_SECONDS = 20

T = TypeVar("T")


def serve(
    listener: socket.socket,
    app: Application,
    started: Callable[[], None],
    tick: Callable[[], None],
    each_second: Callable[[], None],
) -> None:
    """Serves until Ctrl-C or SIGTERM. A fault in a tick is logged, and the party goes on.

    No green thread runs once this has returned, so the caller may close all that they use.
    """
    # At exit, `killall` would let green threads run again. The threads that it joins are daemons.
    atexit.unregister(tpool.killall)
    stop: list[int] = []
    # A flag, because an exception raised from a signal lands in whichever green thread is running.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        number = getattr(signal, name, None)
        # `nohup` asks for the party to outlive its terminal.
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):
            signal.signal(number, lambda received, _: stop.append(received))
    eventlet.spawn(
        wsgi.server,
        _Listener(listener),
        app,
        protocol=_Http,
        max_size=connections_allowed(),
        keepalive=_IDLE_SECONDS,
        socket_timeout=_SOCKET_SECONDS,
        log_output=False,
        debug=False,
    )
    started()
    for ticks in count(1):
        eventlet.sleep(1 / _TICKS_A_SECOND)
        if stop:
            return
        try:
            tick()
            if ticks % _TICKS_A_SECOND == 0:
                each_second()
        except Exception as error:
            log_failure(error)


def stop_soon() -> None:
    """Stops the server as SIGTERM would, once the current answer has been sent."""
    eventlet.spawn_after(1 / _TICKS_A_SECOND, signal.raise_signal, signal.SIGTERM)


def off_the_loop(work: Callable[[], T]) -> T:
    """Waits for a blocking call in a thread, while the games go on."""
    result: T = tpool.execute(work)
    return result


class _Listener(greenio.GreenSocket):  # type: ignore[misc]
    def accept(self) -> Any:
        # Yields before each connection, so that a crowd that is joining does not delay the games.
        eventlet.sleep(0)
        while True:
            try:
                client, address = super().accept()
                # Without it, Nagle's algorithm holds every reply for about 40 ms.
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                # Left to grow, it would hold megabytes for a client that has stopped reading.
                client.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 128 * 1024)
            except OSError:
                # A client that hung up while it waited. eventlet would stop serving everyone.
                eventlet.sleep(0.01)
            else:
                return client, address


class _Http(wsgi.HttpProtocol):  # type: ignore[misc]
    def handle_one_request(self) -> None:
        # A socket that always has more to read would never let the others run.
        eventlet.sleep(0)
        try:
            super().handle_one_request()
        except OSError:
            self.close_connection = True
        except ValueError as error:
            log_dropped(error)
            self.close_connection = True

    def finish(self) -> None:
        with suppress(OSError):
            super().finish()

    def log_message(self, *_: object) -> None:
        """Logs nothing: a bad request is of no use to the host."""
