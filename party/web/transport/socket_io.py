"""Socket.IO, set up for a party and hardened."""

from collections.abc import Callable
from typing import Any

from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO
from socketio.exceptions import ConnectionRefusedError as TurnedAway

from party.game.refusal import Refusal
from party.logs import log_dropped, log_failure, silent_logger
from party.web.protocol import MAX_MESSAGE, Json
from party.web.transport.internals import check_internals
from party.web.transport.websocket import WebSocket

# Packets that may wait for one client. It is then dropped, and gets a whole view when it is back.
MAX_BACKLOG = 2000
_PING_SECONDS = 5


class SocketIo:
    def __init__(self, app: Flask, ping_timeout: int) -> None:
        check_internals()
        # A polling client sends all that piled up in one request, and the default of 16 drops it.
        Payload.max_decode_packets = 256
        self._server: Any = SocketIO(
            app,
            async_mode="eventlet",
            # One client's commands are handled in the order in which they were sent.
            async_handlers=False,
            ping_interval=_PING_SECONDS,
            ping_timeout=ping_timeout,
            max_http_buffer_size=MAX_MESSAGE,
            json=Json,
            # Their logs quote packets, and packets hold phrases.
            logger=silent_logger(),
            engineio_logger=silent_logger(),
        ).server
        self._engine = self._server.eio
        self._engine._async = {**self._engine._async, "websocket": WebSocket}
        self._engine.on("message", self._receive)
        # Engine.IO's own waits until the client has read everything, which may be never.
        self._engine.disconnect = self._drop

    def listen(
        self,
        connect: Callable[[str, object, str], None],
        disconnect: Callable[[str], None],
        event: Callable[[str, object, list[object]], object],
    ) -> None:
        """Each handler is given the connection first.

        `connect` also gets its `auth` and address, and may raise a `Refusal`. `event` gets the name
        and arguments of whatever a client emits, and returns the answer.
        """

        def admit(connection: str, environ: dict[str, Any], auth: object) -> None:
            try:
                connect(connection, auth, environ["REMOTE_ADDR"])
            except Refusal as refusal:
                raise TurnedAway(refusal.code) from None

        dispatch = self._server._handle_event

        # Socket.IO's own catch-all lets a client reach the handlers of "connect" and "disconnect".
        def wrap(client: str, namespace: str, number: int | None, data: list[object]) -> None:
            name, *arguments = data
            dispatch(client, namespace, number, ["event", name, arguments])

        self._server._handle_event = wrap
        self._server.on("connect", admit)
        self._server.on("disconnect", lambda connection, _reason: disconnect(connection))
        self._server.on("event", event)

    def send(self, event: str, data: object, connections: list[str]) -> None:
        """Sends one event to several connections, encoding and framing it once."""
        frame, queued = b"", []
        for connection in connections:
            name = self._server.manager.eio_sid_from_sid(connection, "/")
            client = self._engine.sockets.get(name)
            # A client that polls has no WebSocket.
            if frames := getattr(client, "frames", None):
                # "4" is Engine.IO's message, and "2" is Socket.IO's event.
                frame = frame or frames.frame_of("42" + Json.dumps([event, data]))
            if not (frames and frames.send_now(frame)):
                queued.append(connection)
        # An empty list would mean everybody.
        if queued:
            self._server.emit(event, data, to=queued)

    def later(self, seconds: float, call: Callable[[], None]) -> None:
        def wait_and_call() -> None:
            self._server.sleep(seconds)
            try:
                call()
            except Exception as error:
                log_failure(error)

        self._server.start_background_task(wait_and_call)

    def take_turns(self) -> None:
        """Lets whatever else is ready run first."""
        self._server.sleep(0)

    def hang_up(self, connection: str) -> None:
        self._server.disconnect(connection)

    def drop_stalled_clients(self) -> None:
        for name, client in list(self._engine.sockets.items()):
            if client.queue.qsize() > MAX_BACKLOG:
                self._drop(name)

    def _receive(self, name: str, packet: object) -> None:
        try:
            self._server._handle_eio_message(name, packet)
        except Exception as error:
            # Our handlers catch their own faults, so this was not a Socket.IO packet.
            log_dropped(error)
            self._drop(name)

    def _drop(self, name: str) -> None:
        if client := self._engine.sockets.pop(name, None):
            client.close(wait=False)
