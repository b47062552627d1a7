"""The book: how long the host waits for it and for the zip, and how much memory they take."""

import statistics
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil

from benchmarks.speed import servers
from benchmarks.speed.client import idle_until
from benchmarks.speed.guests import Guest, join_all
from benchmarks.speed.media import fetching, fill_the_album, link_of
from benchmarks.speed.results import Figure
from benchmarks.speed.servers import Server

_MOST_MB = 1500


def book(photos: int, repeats: int) -> Iterator[Figure]:
    """Each entry has two photos. The first book starts a worker. The others follow an edit."""
    with servers.product() as server:
        host, writers = Guest(server, server.info["host_key"]), join_all(server, photos // 2)
        fill_the_album(server, host, writers)
        link, told, runs = link_of(host), f"c1-{writers[0]['me']['id']}", []
        for edit in range(1 + repeats):
            host.do({"type": "annotate", "told": told, "account": f"Línea {edit}"})
            runs.append(_download(server, link))
        zipped, zips_peak = _download(server, f"{link}/everything.zip")
    (first, *later), peaks = zip(*runs, strict=True)
    yield Figure(f"a book of {photos} photos: the first", first, " s")
    yield Figure(f"a book of {photos} photos: after an edit", statistics.median(later), " s")
    yield Figure(f"the zip with {photos} photos", zipped, " s")
    yield Figure(f"{photos} photos: a worker's peak", max(*peaks, zips_peak), " MB", _MOST_MB)


def _download(server: Server, link: str) -> tuple[float, float]:
    """The seconds until the last byte, and the most MB that any worker held meanwhile."""

    def timed() -> float:
        began, reply = time.perf_counter(), fetching(server, link)
        assert reply.status == 200
        while reply.read(2**20):
            pass
        return time.perf_counter() - began

    with ThreadPoolExecutor(1) as pool:
        download, most = pool.submit(timed), 0
        while not download.done():
            idle_until(time.perf_counter() + 0.02)
            with suppress(psutil.NoSuchProcess):
                most = max([most, *(each.memory_info().rss for each in server.process.children())])
    return download.result(), most / 1e6
