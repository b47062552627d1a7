"""Runs the rigged server with what Windows has for waiting on sockets: `select`, for 512."""

import runpy
import select

from party.web.transport import ports, select_hub

_select = select.select


def select_512(*arguments):
    if any(len(sockets) > 512 for sockets in arguments[:3]):
        raise ValueError("too many file descriptors in select()")
    return _select(*arguments)


if __name__ == "__main__":
    # eventlet has a copy of the module to itself.
    select.select = select_hub.selects.select.select = select_512
    select_hub.hubs.builtin_hub_modules = (select_hub.selects,)
    select_hub.use_where_needed()
    ports.connections_allowed = lambda: ports.WINDOWS_CONNECTIONS
    runpy.run_module("tests.support.rigged")
