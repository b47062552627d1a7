"""The desk, with many parties in the data folder."""

import time

from benchmarks.speed import servers
from benchmarks.speed.client import close_all, idle_until, until
from benchmarks.speed.guests import Guest
from benchmarks.speed.servers import Server
from benchmarks.speed.stalls.bystander import Waits, watching

# Keeps the host within its allowance of commands.
_GAP = 0.02


def among_saved_parties(count: int, starts: int, waits: Waits) -> None:
    with servers.scratch() as data:
        with servers.product(data) as server:
            desk = _open_desk(server)
            for _ in range(count):
                desk.do({"type": "new_party", "party": desk["desk"]["party"]})
                idle_until(time.perf_counter() + _GAP)
        for _ in range(starts):
            close_all()
            with servers.product(data) as server, watching(server, waits, 2) as bystander:
                with bystander.during(f"opening the desk with {count} saved parties"):
                    desk = _open_desk(server)
                for command in ("dismiss", "new_party", "reopen", "erase"):
                    shown = desk["desk"]
                    another = command in ("reopen", "erase")
                    party = shown["parties"][0]["id"] if another else shown["party"]
                    with bystander.during(f"`{command}` with {count} saved parties"):
                        desk.do({"type": command, "party": party})


def _open_desk(server: Server) -> Guest:
    desk = Guest(server, server.info["host_key"])
    until(lambda: desk.sections)
    return desk
