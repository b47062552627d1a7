"""The desk, with many parties in the data folder or with an earlier release's leftovers."""

import time
from contextlib import closing
from pathlib import Path

from benchmarks.speed import servers
from benchmarks.speed.client import close_all, idle_until, until
from benchmarks.speed.guests import Guest
from benchmarks.speed.servers import Server
from benchmarks.speed.stalls.bystander import Waits, watching
from benchmarks.speed.stalls.files import theme_rows
from party import keys
from party.room.plan.state import Leftovers, SavedPlan
from party.room.state import Settings
from party.room.themes.theme import Wording
from party.room.values import replace
from party.storage.folder import Folder
from party.storage.store import Store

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


def with_leftovers(themes: int, waits: Waits) -> None:
    """Times the commands on a plan and themes that were found in a party's own file."""
    found = tuple(Wording(title, tuple(questions)) for title, *questions in theme_rows(themes))
    leftovers = Leftovers(SavedPlan("party", 60, id="old"), themes=found)
    with servers.scratch() as data:
        _save_a_party(data, leftovers)
        with servers.product(data) as server, watching(server, waits, 2) as bystander:
            desk = _open_desk(server)
            for command in (
                {"type": "take_leftovers", "what": "themes"},
                {"type": "drop_leftovers"},
            ):
                with bystander.during(f"`{command['type']}`"):
                    desk.do(command)
        close_all()


def _save_a_party(data: Path, leftovers: Leftovers) -> None:
    with closing(Store(Folder(data), print)) as store:
        party = store.start_new(Settings(), keys.new_host_key(), port=0)
        store.save([party, replace(party, leftovers=leftovers)])


def _open_desk(server: Server) -> Guest:
    desk = Guest(server, server.info["host_key"])
    until(lambda: desk.sections)
    return desk
