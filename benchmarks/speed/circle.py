"""A whole party in one circle: a tile's way to the last screen, and everyone guessing at once."""

import time
from collections.abc import Iterator
from functools import partial

from benchmarks.speed import servers
from benchmarks.speed.guests import Guest, join_all, send_at_once
from benchmarks.speed.results import Figure, median_ms, spread
from benchmarks.speed.ring import Ring
from benchmarks.speed.taps import Contender, Tap, floor_taps, race


def in_a_circle(players: int, rounds: int, volleys: int) -> Iterator[Figure]:
    label = f"a circle of {players}"
    with servers.product() as server:
        board = Guest(server, server.info["host_key"])
        board.do({"type": "set_pace", "pace": "untimed"})
        ring = Ring(board, join_all(server, players))
        yield from _tiles(label, ring, rounds)
        times = [_time_a_volley(ring) for _ in range(volleys)]
        yield Figure(f"{label}: everyone guesses at once, the slowest time", max(times), " s", 1)


def _tiles(label: str, ring: Ring, rounds: int) -> Iterator[Figure]:
    # A view from the middle of a phrase is what the floor is given to send.
    for _ in range(10):
        holder, draw = ring.next_draw()
        holder.do(draw)
    ring.next_draw()
    with servers.floor("circle", bytes(ring.host.sections["circle"]).decode()) as relay:
        floor = Contender(floor_taps(relay, len(ring.screens)))
        ours = Contender(_draws(ring))
        race([floor, ours], rounds)
    yield from spread(f"{label}, the floor", floor.times)
    yield from spread(f"{label}, a tile", ours.times)
    ratio = median_ms(ours.times) / median_ms(floor.times)
    yield Figure(f"{label}, a tile against the floor", ratio, "×", 1.5)


def _draws(ring: Ring) -> Iterator[Tap]:
    screens = [each.client for each in ring.screens]
    while True:
        holder, draw = ring.next_draw()
        ring.wait_for_tries()
        yield Tap(partial(holder.send, draw), screens, b'"circle":{')


def _time_a_volley(ring: Ring) -> float:
    """From the first guess sent to the last answer, on a phrase that nobody has yet."""
    # A last call has no holder, so this goes past the phrase of the volley before.
    ring.next_draw()
    guesses = ring.mixed_guesses()
    began = time.perf_counter()
    send_at_once(guesses)
    return time.perf_counter() - began
