"""eventlet's WebSocket, made fit for a room of phones."""

import socket
import struct
from contextlib import suppress
from functools import lru_cache
from typing import Any

import eventlet
from engineio.packet import NOOP, Packet
from eventlet import websocket

from party.logs import log_dropped
from party.web.protocol import MAX_MESSAGE


@lru_cache(maxsize=1)
def _frame_of(packet: str) -> bytes:
    """A whole text frame (RFC 6455, 5.2), made once for all the screens that get it."""
    body = packet.encode()
    if len(body) < 126:
        return struct.pack("!BB", 0x81, len(body)) + body
    if len(body) < 2**16:
        return struct.pack("!BBH", 0x81, 126, len(body)) + body
    return struct.pack("!BBQ", 0x81, 127, len(body)) + body


class _Frames(websocket.RFC6455WebSocket):  # type: ignore[misc]
    """A WebSocket that takes its turn, caps a message as a whole, and hangs up on rubbish."""

    def __init__(self, plain: Any, client: Any) -> None:
        super().__init__(plain.socket, plain.environ, max_frame_length=MAX_MESSAGE)
        self._client = client
        self._senders = 0
        self._unsent = b""
        client.send_now = self.send_now

    def send_now(self, packet: str) -> bool:
        """Writes at once if nothing is ahead in the queue, which spares waking a green thread for
        each screen. Returns False if the packet must be queued instead."""
        client = self._client
        if not client.upgraded or self._senders or self._unsent or client.queue.qsize():
            return False
        frame = _frame_of(packet)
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

    def wait(self) -> str | bytes | None:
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

    @staticmethod
    def _apply_mask(data: bytes, mask: bytes, length: int | None = None, offset: int = 0) -> bytes:
        # eventlet goes a byte at a time, which holds everyone up for 15 ms on a large message.
        key = (bytes(mask) * (len(data) // 4 + 2))[offset % 4 :][: len(data)]
        return (int.from_bytes(data, "big") ^ int.from_bytes(key, "big")).to_bytes(len(data), "big")


class WebSocket(websocket.WebSocketWSGI):  # type: ignore[misc]
    """Stands in for Engine.IO's own eventlet driver."""

    def __init__(self, handler: Any, _server: object) -> None:
        def handle(plain: Any) -> None:
            try:
                with suppress(OSError):
                    handler(_Frames(plain, client=handler.__self__))
            except (TypeError, ValueError) as error:
                # A client that hangs up in the middle of an upgrade makes Engine.IO raise these.
                log_dropped(error)

        super().__init__(handle)
        self.support_legacy_versions = False

    def _negotiate_permessage_deflate(self, _extensions: object) -> None:
        """Declined: it costs 90 kB a client, and views are small."""
