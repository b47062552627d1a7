"""eventlet's WebSocket, made fit for a room of phones."""

import socket
from contextlib import suppress
from typing import Any

import eventlet
from engineio.packet import NOOP, Packet
from eventlet import websocket

from party.logs import log_dropped
from party.web.protocol import MAX_MESSAGE

_PROBE_SECONDS = 10


class _Frames(websocket.RFC6455WebSocket):  # type: ignore[misc]
    """A WebSocket that yields between frames, caps a whole message, and closes on bad input."""

    def __init__(self, plain: Any, client: Any) -> None:
        super().__init__(plain.socket, plain.environ, max_frame_length=MAX_MESSAGE)
        self._client = client
        self._probe: list[str | bytes | None] = []
        # How many green threads are sending, and the rest of a frame that the socket did not take.
        self._senders = 0
        self._unsent = b""
        client.frames = self

    def frame_of(self, packet: str) -> bytes:
        """The packet as a frame. A server's frames are not masked, so it suits any client."""
        return bytes(self._pack_message(packet))

    def send_now(self, frame: bytes) -> bool:
        """Writes a frame at once, which spares waking a green thread for each screen.

        Returns False, having written nothing, if something is ahead of it or the socket is full.
        """
        client = self._client
        if not client.upgraded or self._senders or self._unsent or client.queue.qsize():
            return False
        try:
            self._unsent = frame[self.socket.fd.send(frame) :]
        except OSError:
            return False
        if self._unsent:
            # Whatever the queue sends next takes the rest of this frame with it.
            client.queue.put(Packet(NOOP))
        return True

    def _send(self, frame: bytes) -> None:
        frame, self._unsent = self._unsent + frame, b""
        self._senders += 1
        try:
            super()._send(frame)
        finally:
            self._senders -= 1

    def await_the_probe(self) -> None:
        """Waits for the first frame of an upgrade, which the next `wait` then returns.

        Engine.IO stops answering polls as soon as it is handed the socket. One that connects and
        then says nothing would so starve a client for which polling works.
        """
        first = None
        with eventlet.Timeout(_PROBE_SECONDS, False):
            first = self.wait()
        if first is None:
            raise OSError("no probe")
        self._probe.append(first)

    def wait(self) -> str | bytes | None:
        if self._probe:
            return self._probe.pop()
        if self._client.closed:
            self._shut_down()
            return None
        try:
            packet: str | bytes | None = super().wait()
        except OSError:
            return None
        except ValueError as error:
            log_dropped(error)
            return None
        return None if isinstance(packet, str) and not "0" <= packet[:1] <= "6" else packet

    def close(self, close_data: object = None) -> None:
        self._send_closing_frame(ignore_send_errors=True, close_data=close_data)
        self._shut_down()

    def _shut_down(self) -> None:
        """Wakes whoever is still reading or writing. The HTTP server then closes the socket."""
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)

    def _recv_frame(self, message: Any = None) -> Any:
        eventlet.sleep(0)
        message = super()._recv_frame(message)
        message.data = [b"".join(message.data)]
        if len(message.data[0]) > MAX_MESSAGE:
            raise websocket.FailedConnectionError(1009, "Message too large.")
        return message


class WebSocket(websocket.WebSocketWSGI):  # type: ignore[misc]
    """Stands in for Engine.IO's own eventlet driver."""

    def __init__(self, handler: Any, _server: object) -> None:
        def handle(plain: Any) -> None:
            try:
                with suppress(OSError):
                    frames = _Frames(plain, client=handler.__self__)
                    if handler.__self__.connected:
                        frames.await_the_probe()
                    handler(frames)
            except (TypeError, ValueError) as error:
                # A client that hangs up in the middle of an upgrade makes Engine.IO raise these.
                log_dropped(error)

        super().__init__(handle)
        self.support_legacy_versions = False

    def _negotiate_permessage_deflate(self, _extensions: object) -> None:
        """Declines compression, which costs 90 kB a client for views that are small."""
