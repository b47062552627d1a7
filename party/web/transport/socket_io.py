"""Socket.IO, set up for a party and hardened. With `server`, all that knows its insides."""

from collections.abc import Callable
from typing import Any

from engineio.payload import Payload
from flask import Flask
from flask_socketio import SocketIO

from party.logs import log_failure, silent_logger
from party.web.protocol import MAX_MESSAGE, Json

# Packets that may wait for one client. It is then dropped, and gets a whole view when it is back.
MAX_BACKLOG = 2000
# Seconds. With the usual ones, a dead phone would go unnoticed for 45.
PING_INTERVAL = 5
PING_TIMEOUT = 10


class Wire:
    def __init__(self, app: Flask, websocket: type) -> None:
        # A polling client sends all that piled up in one request, and the default of 16 drops it.
        Payload.max_decode_packets = 256
        self.server: Any = SocketIO(
            app,
            async_mode="eventlet",
            # One client's commands are handled in the order in which they were sent.
            async_handlers=False,
            ping_interval=PING_INTERVAL,
            ping_timeout=PING_TIMEOUT,
            max_http_buffer_size=MAX_MESSAGE,
            json=Json,
            # Their logs quote packets, and packets hold phrases.
            logger=silent_logger(),
            engineio_logger=silent_logger(),
        ).server
        self._engine = self.server.eio
        self._engine._async = {**self._engine._async, "websocket": websocket}
        self._engine.on("message", self._receive)
        # Its own waits until the client has read everything, which may be never.
        self._engine.disconnect = self._drop

    def on_any_event(self, handler: Callable[[str, object, list[object]], object]) -> None:
        """Hands over the connection, name and arguments of every event that a client emits.

        Socket.IO's own catch-all lets a client reach the handlers of "connect" and "disconnect".
        """
        dispatch = self.server._handle_event

        def wrap(client: str, namespace: str, number: int | None, data: list[object]) -> None:
            name, *arguments = data
            dispatch(client, namespace, number, ["event", name, arguments])

        self.server._handle_event = wrap
        self.server.on("event", handler)

    def send(self, event: str, data: object, connections: list[str]) -> None:
        """Sends one event to several connections, encoding it once."""
        # Engine.IO's "message", holding Socket.IO's "event".
        packet = "42" + Json.dumps([event, data])
        queued = [each for each in connections if not self._send_now(each, packet)]
        if queued:
            self.server.emit(event, data, to=queued)

    def _send_now(self, connection: str, packet: str) -> bool:
        """Only a WebSocket can: see `party.web.transport.server`."""
        client = self._engine.sockets.get(self.server.manager.eio_sid_from_sid(connection, "/"))
        return hasattr(client, "send_now") and bool(client.send_now(packet))

    def later(self, seconds: float, call: Callable[[], None]) -> None:
        def wait_and_call() -> None:
            self.server.sleep(seconds)
            try:
                call()
            except Exception as error:
                log_failure(error)

        self.server.start_background_task(wait_and_call)

    def take_turns(self) -> None:
        """Lets whatever else is ready run first."""
        self.server.sleep(0)

    def hang_up(self, connection: str) -> None:
        self.server.disconnect(connection)

    def drop_the_stalled(self) -> None:
        for name, client in list(self._engine.sockets.items()):
            if client.queue.qsize() > MAX_BACKLOG:
                self._drop(name)

    def _receive(self, name: str, packet: object) -> None:
        try:
            self.server._handle_eio_message(name, packet)
        except Exception:
            # Our handlers catch their own faults, so this was not a Socket.IO packet.
            self._drop(name)

    def _drop(self, name: str) -> None:
        if client := self._engine.sockets.pop(name, None):
            client.close(wait=False)
