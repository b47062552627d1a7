"""From a tap to the last screen: on one duel beside the other servers, and as a party grows."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import count, cycle

from benchmarks.speed import servers
from benchmarks.speed.client import Client, close_all, idle_until, until
from benchmarks.speed.guests import Guest, Table, join_all, seat_at_tables
from benchmarks.speed.results import Figure, median_ms, spread
from benchmarks.speed.servers import Server

GAP = 0.025
TAPS_A_ROUND = 25
# The most that a tap should take against boardgame.io's, by the number of screens.
_TARGETS = {3: 1.2, 13: 1.0, 100: 0.9}


@dataclass
class Tap:
    """Ready to send. Each of the screens will get a packet that holds `mark`."""

    send: Callable[[], None]
    screens: list[Client]
    mark: bytes


@dataclass
class Contender:
    taps: Iterator[Tap]
    times: list[float] = field(default_factory=list)


def race(contenders: list[Contender], rounds: int) -> None:
    """Times the contenders in alternating rounds, so that noise hits all alike. One warms up."""
    for number in range(rounds + 1):
        for contender in contenders:
            times = [_time(next(contender.taps)) for _ in range(TAPS_A_ROUND)]
            contender.times += times if number else []


def _time(tap: Tap) -> float:
    # Packets are only put by while the clock runs, so the client does the same for every server.
    handlers = [screen.heard for screen in tap.screens]
    packets: list[list[bytes]] = [[] for _ in tap.screens]
    arrivals: dict[int, float] = {}

    def noting(index: int) -> Callable[[bytes], None]:
        def heard(packet: bytes) -> None:
            packets[index].append(packet)
            if tap.mark in packet:
                arrivals.setdefault(index, time.perf_counter())

        return heard

    idle_until(time.perf_counter() + GAP)
    for index, screen in enumerate(tap.screens):
        screen.heard = noting(index)
    began = time.perf_counter()
    tap.send()
    until(lambda: len(arrivals) == len(tap.screens))
    for screen, handler, backlog in zip(tap.screens, handlers, packets, strict=True):
        screen.heard = handler
        for packet in backlog:
            handler(packet)
    return max(arrivals.values()) - began


def product_taps(tables: list[Table], audience: list[Guest]) -> Iterator[Tap]:
    for table in cycle(tables):
        guest, command = table.advance_to_a_move()
        screens = [each.client for each in (*table.guests, *audience)]
        yield Tap(partial(guest.send, command), screens, b'"step":%d,' % (command["step"] + 1))


def idle_tap(rounds: int) -> float:
    """The median milliseconds of a tap on a server that has nothing else to do."""
    with servers.product() as server:
        seated, _board = seat_at_tables(server, 1)
        idle = Contender(product_taps(seated, []))
        race([idle], rounds)
    close_all()
    return median_ms(idle.times)


def floor_taps(server: Server, screens: int) -> Iterator[Tap]:
    clients = [Client(server.port) for _ in range(screens)]
    until(lambda: all(client.connected for client in clients))
    for step in count():
        send = partial(clients[step % 2].emit, "command", {"step": step}, answered=True)
        yield Tap(send, clients, b'"step":%d,' % (step + 1))


def _boardgame_taps(server: Server, screens: int) -> Iterator[Tap]:
    """A new match for every 50 moves, as with the product, so that its log stays as short."""
    clients = [Client(server.port, namespace="salome") for _ in range(screens)]
    until(lambda: all(client.connected for client in clients))
    for match in map(str, count()):
        for index, client in enumerate(clients):
            synced: list[bytes] = []
            client.heard = synced.append
            client.emit("sync", match, str(index) if index < 2 else None, None, 2)
            until(lambda: b'["sync"' in b"".join(synced))  # noqa: B023 (called at once)
        idle_until(time.perf_counter() + 0.2)
        for step in range(50):
            player = str(step % 2)
            move = {
                "type": "MAKE_MOVE",
                "payload": {"type": "draw", "args": [], "playerID": player},
            }
            send = partial(clients[step % 2].emit, "update", move, step, match, player)
            yield Tap(send, clients, b'"_stateID":%d' % (step + 1))


def on_one_duel(screens: int, rounds: int) -> Iterator[Figure]:
    """Two duellists, the laptop's board, and an audience of seated players."""
    with ExitStack() as stack:
        ours = stack.enter_context(servers.product())
        board, guests = Guest(ours, ours.info["host_key"]), join_all(ours, screens - 1)
        table = Table(board, guests[:2])
        # A view from the middle of a duel is what the others are given to send.
        for _ in range(20):
            guest, command = table.advance_to_a_move()
            guest.do(command)
        duel = bytes(guest.sections["duel"]).decode()
        floor = stack.enter_context(servers.floor("duel", duel))
        files = stack.enter_context(servers.boardgame(duel))
        field = {
            "SALOMÉ": Contender(product_taps([table], [board, *guests[2:]])),
            "the floor": Contender(floor_taps(floor, screens)),
            "boardgame.io, flat files": Contender(_boardgame_taps(files, screens)),
        }
        race(list(field.values()), rounds)
    medians = {name: median_ms(each.times) for name, each in field.items()}
    for name, each in field.items():
        yield from spread(f"{screens} screens, {name}", each.times)
    for name, target in (("the floor", 1.5), ("boardgame.io, flat files", _TARGETS[screens])):
        ratio = medians["SALOMÉ"] / medians[name]
        yield Figure(f"{screens} screens, SALOMÉ against {name}", ratio, "×", target)


def among_tables(tables: int, rounds: int) -> Iterator[Figure]:
    with servers.product() as small, servers.product() as large:
        pair = [
            Contender(product_taps(seat_at_tables(server, size)[0][:1], []))
            for server, size in ((small, 1), (large, tables))
        ]
        yield from _compared(pair, rounds, f"with {tables} tables against one", target=1.5)


def after_duels(duels: int, rounds: int) -> Iterator[Figure]:
    with servers.product() as fresh, servers.product() as worn:
        # Ten pairs play them, since one would be held to its rate limit.
        played, _ = seat_at_tables(worn, 10)
        _play(played, duels)
        first, _ = seat_at_tables(fresh, 10)
        pair = [
            Contender(product_taps(first, [])),
            Contender(product_taps(played, [])),
        ]
        yield from _compared(pair, rounds, f"after {duels} duels against the first", target=1.2)


def _play(tables: list[Table], duels: int) -> None:
    while duels > 0:
        began = time.perf_counter()
        for table in tables:
            guest, command = table.advance_to_a_move()
            guest.send(command)
            duels -= command["type"] == "guess"
        idle_until(began + 0.016)


def _compared(pair: list[Contender], rounds: int, what: str, target: float) -> Iterator[Figure]:
    race(pair, rounds)
    yield Figure(f"a move {what}", median_ms(pair[1].times) / median_ms(pair[0].times), "×", target)
