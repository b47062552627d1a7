"""A full party: playing for a long while, arriving at once, and coming back at once."""

import heapq
import statistics
import sys
import time
from collections.abc import Iterator

from benchmarks.speed import servers
from benchmarks.speed.client import close_all, pump, until
from benchmarks.speed.guests import Guest, Table, join_all, seat_at_tables
from benchmarks.speed.results import Figure, median_ms, p99_ms, spread
from benchmarks.speed.servers import Server
from benchmarks.speed.taps import Contender, product_taps, race

_DEPENDENCIES = (
    "eventlet.wsgi, filelock, flask_socketio, ifaddr, msgspec, platformdirs, psutil, qrcode"
)


def soak(tables: int, seconds: float) -> Iterator[Figure]:
    label = f"{2 * tables} players for {seconds:g} s"
    with servers.product() as server:
        seated, board = seat_at_tables(server, tables)
        idle = Contender(product_taps(seated, []))
        race([idle], rounds=4)
        times, memory = _play_for(server, seated, seconds)
        yield Figure(f"{label}: idle median", median_ms(idle.times), " ms")
        yield from spread(label, times)
        ratio = p99_ms(times) / median_ms(idle.times)
        yield Figure(f"{label}: 99th percentile against the idle median", ratio, "×", 10)
        yield _dropped(label, seated, board)
        yield Figure(f"{label}: most memory", max(memory), " MB", 120)


def slow_disk(tables: int, seconds: float) -> Iterator[Figure]:
    label = f"the same for {seconds:g} s on a slow disk"
    with servers.product(module="benchmarks.speed.slow_disk") as server:
        seated, board = seat_at_tables(server, tables)
        times, _ = _play_for(server, seated, seconds)
        yield Figure(f"{label}: median", median_ms(times), " ms")
        yield Figure(f"{label}: 99th percentile", p99_ms(times), " ms", 250)
        yield _dropped(label, seated, board)


def _dropped(label: str, tables: list[Table], board: Guest) -> Figure:
    guests = [board, *(guest for table in tables for guest in table.guests)]
    return Figure(f"{label}: dropped", sum(guest.client.dropped for guest in guests), "", 0)


def _play_for(
    server: Server, tables: list[Table], seconds: float
) -> tuple[list[float], list[float]]:
    """Each table acts once a second, in stories and rematches too. Returns times and memory."""
    until(lambda: all(table.settled for table in tables))
    began = time.perf_counter()
    due = [(began + index / len(tables), index) for index in range(len(tables))]
    sent: dict[int, float] = {}
    times, memory = [], []
    while (now := time.perf_counter()) < began + seconds:
        moment, index = due[0]
        if moment > now:
            pump(moment - now)
            continue
        table = tables[index]
        # A table that is still waiting skips its tap, and the wait counts when it ends.
        heapq.heapreplace(due, (moment + 1, index))
        if table.settled:
            if index in sent:
                times.append(max(guest.seen_at for guest in table.guests) - sent[index])
            guest, command = table.next()
            sent[index] = time.perf_counter()
            guest.send(command)
        if index == 0:
            memory.append(server.memory)
    return times, memory


def rush(players: int, starts: int) -> Iterator[Figure]:
    with servers.scratch() as data:
        with servers.product(data) as server:
            began = time.perf_counter()
            guests = join_all(server, players)
            until(lambda: len({bytes(guest.sections["party"]) for guest in guests}) == 1)
            yield Figure(f"{players} phones join at once", time.perf_counter() - began, " s", 5)
            host = Guest(server, server.info["host_key"])
            host.do({"type": "configure", "format": "tables"})
            for first in range(0, players, 2):
                Table(host, guests[first : first + 2]).advance_to_a_move()
            close_all()
        with servers.product(data) as server:
            began = time.perf_counter()
            back = [Guest(server, guest.token) for guest in guests]
            until(lambda: all(guest.sections for guest in back))
            yield Figure(f"{players} phones return at once", time.perf_counter() - began, " s", 5)
            close_all()
        ours, imports = [], []
        for _ in range(starts):
            began = time.perf_counter()
            with servers.product(data):
                ours.append(time.perf_counter() - began)
            began = time.perf_counter()
            # It prints a line, as the product does, so that neither pays for shutting down.
            with servers.running(
                sys.executable, "-u", "-c", f"import {_DEPENDENCIES}; print({{}})"
            ):
                imports.append(time.perf_counter() - began)
    yield Figure(f"start with a saved party of {players}", median_ms(ours), " ms")
    ratio = statistics.median(ours) / statistics.median(imports)
    yield Figure("that start against importing the dependencies", ratio, "×", 1.5)
