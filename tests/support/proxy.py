"""A bad network between clients and a test's own server, on loopback."""

import socket
import threading
import time
from collections import Counter
from contextlib import suppress
from random import Random


class Proxy:
    """`odds` are each chunk's chances of a cut, a stall that ends in a cut, and a delay."""

    def __init__(self, port, seed=0, odds=(0, 0, 0)):
        self.odds = odds
        self.mischief = Counter()
        self._target = ("127.0.0.1", port)
        self._dice = Random(seed)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection(self._target)
                for source, sink in (ends, ends[::-1]):
                    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._carry, args=(source, sink), daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError), source:
            while chunk := source.recv(65536):
                cut, stall, delay = (self._dice.random() < odds for odds in self.odds)
                self.mischief.update(cuts=int(cut), stalls=int(stall), delays=int(delay))
                if stall or delay:
                    time.sleep(0.3 if stall else self._dice.uniform(0, 0.03))
                if cut or stall:
                    sink.sendall(chunk[: self._dice.randrange(len(chunk))])
                    break
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
