"""The private parts of other libraries that this package overrides or reaches into.

pyproject.toml holds each library to the minor version that was tested. If one of these were gone
all the same, every client would be dropped with no word, so the server refuses to start instead.
"""

import engineio
import socketio
from engineio.payload import Payload
from engineio.socket import Socket
from eventlet import websocket, wsgi
from eventlet.hubs import selects

from party.locales import Failure


def check_internals() -> None:
    server = socketio.Server(async_mode="eventlet")
    engine: engineio.Server = server.eio
    needed: list[tuple[object, str]] = [
        (server, "_handle_event _handle_eio_message"),
        (engine, "_async sockets disconnect"),
        (Socket(engine, ""), "closed connected upgraded queue close"),
        (Payload, "max_decode_packets"),
        (selects.Hub, "_remove_bad_fds squelch_exception"),
        (wsgi.HttpProtocol, "handle_one_request finish log_message"),
        (websocket.WebSocketWSGI, "_negotiate_permessage_deflate"),
        (websocket.RFC6455WebSocket, "_send_closing_frame _recv_frame _pack_message _send"),
    ]
    missing = [
        name for owner, names in needed for name in names.split() if not hasattr(owner, name)
    ]
    if missing:
        raise Failure("cli.bad_library", names=", ".join(missing))
