"""Socket.IO clients on raw WebSockets, light enough to be hundreds in one loop.

Every server is driven by these, and a stock client would cost more than any of the servers.
"""

import json
import selectors
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

_UPGRADE = (
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_TEXT, _CLOSE = 1, 8
PATIENCE = 60

_selector = selectors.DefaultSelector()

T = TypeVar("T")


class Client:
    def __init__(self, port: int, auth: object = None, namespace: str = "") -> None:
        self.connected = False
        self.dropped = False
        self.heard: Callable[[bytes], None] = lambda _packet: None
        self._namespace = f"/{namespace}," if namespace else ""
        self._auth = json.dumps(auth or {})
        self._buffer = b""
        self._upgraded = False
        self._socket = socket.create_connection(("127.0.0.1", port))
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.sendall(_UPGRADE.format(port=port).encode())
        _selector.register(self._socket, selectors.EVENT_READ, self)

    def emit(self, *event: object, answered: bool = False) -> None:
        self._send(f"42{self._namespace}{'1' * answered}{json.dumps(event)}")

    def close(self) -> None:
        if self._socket.fileno() >= 0:
            _selector.unregister(self._socket)
            self._socket.close()

    def read(self) -> None:
        try:
            chunk = self._socket.recv(1 << 16)
        except ConnectionError:
            chunk = b""
        self._buffer += chunk
        if not self._upgraded and b"\r\n\r\n" in self._buffer:
            self._upgraded, self._buffer = True, self._buffer.split(b"\r\n\r\n", 1)[1]
        while self._upgraded and not self.dropped and (frame := self._next_frame()):
            self._take(*frame)
        if not chunk:
            self._take(_CLOSE, b"")

    def _next_frame(self) -> tuple[int, bytes] | None:
        buffer = self._buffer
        if len(buffer) < 2:
            return None
        start = {126: 4, 127: 10}.get(buffer[1], 2)
        end = start + (int.from_bytes(buffer[2:start], "big") if start > 2 else buffer[1])
        if len(buffer) < end:
            return None
        self._buffer = buffer[end:]
        return buffer[0] & 15, buffer[start:end]

    def _take(self, kind: int, packet: bytes) -> None:
        if kind == _CLOSE or packet in (b"1", b"41"):
            self.dropped = True
            self.close()
        elif packet.startswith(b"0"):
            self._send(f"40{self._namespace}{self._auth}")
        elif packet == b"2":
            self._send("3")
        elif packet.startswith(b"40"):
            self.connected = True
        else:
            self.heard(packet)

    def _send(self, text: str) -> None:
        body = text.encode()
        size = (
            bytes([128 | len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2, "big")
        )
        # A mask of zeros leaves the body as it is.
        self._socket.sendall(bytes([128 | _TEXT]) + size + bytes(4) + body)


def pump(seconds: float) -> None:
    """Reads whatever arrives first, waiting no longer than this."""
    for key, _ in _selector.select(max(0, seconds)):
        key.data.read()


def until(condition: Callable[[], object]) -> None:
    deadline = time.perf_counter() + PATIENCE
    while not condition():
        if time.perf_counter() > deadline:
            raise TimeoutError("a server did not answer")
        pump(0.05)


def while_reading(work: Callable[[], T]) -> T:
    """Waits for a blocking call. A client that left its pings unanswered would be dropped."""
    with ThreadPoolExecutor() as pool:
        outcome = pool.submit(work)
        while _selector.get_map() and not outcome.done():
            pump(0.05)
        return outcome.result()


def idle_until(moment: float) -> None:
    while (left := moment - time.perf_counter()) > 0:
        pump(left)


def close_all() -> None:
    for key in list(_selector.get_map().values()):
        key.data.close()
