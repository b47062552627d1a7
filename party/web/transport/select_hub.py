"""How eventlet waits for sockets on Windows, where `select` takes at most 512 in each list.

eventlet's own hub lists a socket twice while it is both read and written, as a stalled phone's is.
A dozen of those on a full server would end it.
"""

import select
import sys
import time

from eventlet import hubs
from eventlet.hubs import selects


class SelectHub(selects.Hub):  # type: ignore[misc]
    is_available = staticmethod(selects.is_available)

    def wait(self, seconds: float | None = None) -> None:
        readers, writers = self.listeners[self.READ], self.listeners[self.WRITE]
        if not readers and not writers:
            time.sleep(seconds or 0)
            return
        try:
            readable, writable, failed = select.select(
                list(readers), list(writers), list(readers.keys() | writers.keys()), seconds
            )
        except OSError as error:
            if error.errno not in selects.BAD_SOCK:
                raise
            self._remove_bad_fds()
            return
        for listeners, ready in ((readers, readable), (writers, writable)):
            for descriptor in dict.fromkeys([*failed, *ready]):
                try:
                    # One that ran earlier may have closed this socket.
                    if listener := listeners.get(descriptor):
                        listener.cb(descriptor)
                except Exception:
                    self.squelch_exception(descriptor, sys.exc_info())


def use_where_needed() -> None:
    if hubs.get_default_hub() is selects:
        hubs.use_hub(SelectHub)
