"""Photos and recordings: what it costs to hold many, and to send or download them all at once."""

import hashlib
import io
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection, HTTPResponse
from itertools import count

from PIL import Image

from benchmarks.speed import servers
from benchmarks.speed.client import PATIENCE, close_all, idle_until, until, while_reading
from benchmarks.speed.guests import PHRASES, Guest, join_all, seat_at_tables, send_at_once
from benchmarks.speed.results import Figure, median_ms
from benchmarks.speed.ring import in_circle
from benchmarks.speed.servers import Server
from benchmarks.speed.stalls.bystander import Waits, watching
from benchmarks.speed.taps import Contender, idle_tap, product_taps, race
from benchmarks.speed.uploads import photo, upload

_SECONDS_BETWEEN_EDITS = 2
# Silent frames, as many bytes as the server stores for so long.
_TWO_MINUTES_OF_MP3 = (b"\xff\xfb\x90\x64" + bytes(413)) * 1730


def fetching(server: Server, link: str) -> HTTPResponse:
    connection = HTTPConnection("127.0.0.1", server.port, timeout=10 * PATIENCE)
    connection.request("GET", link)
    return connection.getresponse()


def link_of(guest: Guest) -> str:
    return str(guest.ask("album", {"start": 0, "count": 0})["page"]["pdf"])


def against_pillow(count: int) -> Iterator[Figure]:
    """Photos as a page sends them, three at a time, to a server that has started no worker."""
    idle, waits = idle_tap(rounds=2), Waits()
    sent, began = [photo((1600, 1200)) for _ in range(count)], time.perf_counter()
    for each in sent:
        Image.open(io.BytesIO(each)).save(io.BytesIO(), "JPEG", quality=85)
    alone = time.perf_counter() - began
    with servers.product() as server, watching(server, waits, 1) as bystander:
        store = partial(upload, server, server.info["host_key"])
        with bystander.during("photos"), ThreadPoolExecutor(3) as pool:
            began = time.perf_counter()
            list(pool.map(store, sent))
            took = time.perf_counter() - began
    yield Figure(f"{count} photos of 1,600 pixels are stored", took, " s")
    yield Figure("that, against Pillow alone", took / alone, "×", 2)
    yield Figure("the longest stall meanwhile", 1000 * waits["photos"][0] / idle, " idle taps", 50)


def large_downloads(guests: int, readers: int) -> Iterator[Figure]:
    """Each entry of the album has two photos. Every download is begun before any is finished."""
    with servers.product() as server:
        host, writers = Guest(server, server.info["host_key"]), join_all(server, guests)
        fill_the_album(server, host, writers)
        links, before = [link_of(each) for each in writers[:readers]], server.memory
        replies = while_reading(lambda: [fetching(server, link) for link in links])
        size, most = replies[0].length or 0, server.memory
        while while_reading(lambda: sum(len(each.read(2**20)) for each in replies)):
            most = max(most, server.memory)
    yield Figure(f"{readers} downloads of {size / 1e6:.0f} MB add", most - before, " MB", 50)


def with_photos(senders: int, readers: int, held: int) -> Iterator[Figure]:
    waits: Waits = {}
    with servers.product() as server, watching(server, waits, readers) as bystander:
        host, guests = Guest(server, server.info["host_key"]), join_all(server, readers)
        keep_a_phrase_each(host, guests)
        original, began = photo((4000, 3000)), time.perf_counter()
        with bystander.during(f"{senders} photos of 12 megapixels at once"):
            attach_at_once(server, guests[:senders], lambda: original)
        yield Figure(f"{senders} photos at once: all are in", time.perf_counter() - began, " s")
        began = time.perf_counter()
        with bystander.during(f"{readers} downloads at once"):
            drawings = _download_while_one_edits(server, guests)
        yield Figure(
            f"{readers} downloads at once: all are done", time.perf_counter() - began, " s"
        )
        yield Figure(f"{readers} downloads at once: drawings", len(drawings), "", 3)
    close_all()
    yield from (Figure(f"{case}: longest stall", 1000 * max(s), " ms") for case, s in waits.items())
    yield from _a_move_with_many(held, "photos", _add_photos)


def fill_the_album(server: Server, host: Guest, writers: Sequence[Guest]) -> None:
    """Gives each writer an entry with a photo of their own, and one that the host added."""
    keep_a_phrase_each(host, writers)
    attach_at_once(server, writers, partial(photo, (1600, 1200)))
    for each in writers:
        added = while_reading(lambda: upload(server, host.token, photo((1600, 1200))))
        host.do({"type": "annotate", "told": f"c1-{each['me']['id']}", "photo": added})


def keep_a_phrase_each(host: Guest, guests: Sequence[Guest]) -> None:
    host.do({"type": "open_circle", "theme": "Cine"})
    write = in_circle(host, {"type": "circle_write", "phrase": PHRASES[0], "keep": True})
    send_at_once([(each, write) for each in guests])
    host.do(in_circle(host, {"type": "close_circle"}))


def attach_at_once(server: Server, guests: Sequence[Guest], content: Callable[[], bytes]) -> None:
    with ThreadPoolExecutor(len(guests)) as pool:
        ids = while_reading(
            lambda: list(pool.map(lambda g: upload(server, g.token, content()), guests))
        )
    attach = {"type": "attach_photo", "circle": "c1"}
    send_at_once([(each, {**attach, "photo": i}) for each, i in zip(guests, ids, strict=True)])


def _download_while_one_edits(server: Server, guests: Sequence[Guest]) -> set[str]:
    """The different PDFs that were received. Each edit makes the next drawing differ."""
    links = [link_of(each) for each in guests]

    def download(link: str) -> str:
        pdf = fetching(server, link).read()
        assert pdf.startswith(b"%PDF")
        return hashlib.md5(pdf).hexdigest()

    keep = {"type": "keep", "told": f"c1-{guests[0]['me']['id']}", "kept": True}
    with ThreadPoolExecutor(len(links)) as pool:
        downloads = [pool.submit(download, each) for each in links]
        for edit in count():
            guests[0].do({**keep, "note": f"Línea {edit}"})
            idle_until(time.perf_counter() + _SECONDS_BETWEEN_EDITS)
            if all(each.done() for each in downloads):
                break
    return {each.result() for each in downloads}


def with_recordings(held: int) -> Iterator[Figure]:
    return _a_move_with_many(held, "recordings", _record)


def _add_photos(server: Server, held: int) -> None:
    content = photo((1600, 1200))
    for _ in range(held):
        upload(server, server.info["host_key"], content)


def _record(server: Server, held: int) -> None:
    """Gives each story of some quick circles a recording. The three tellers then leave."""
    host, tellers = Guest(server, server.info["host_key"]), join_all(server, 3)
    send_at_once([(each, {"type": "consent", "album": True, "voice": True}) for each in tellers])
    host.ask("record", {"recording": True})
    while held:
        if not host["circle"]:
            host.do({"type": "open_circle", "theme": "Cine", "quick": True})
            write = in_circle(host, {"type": "circle_write", "phrase": PHRASES[0]})
            send_at_once([(each, write) for each in tellers])
            until(lambda: host["circle"]["number"])
        if take := host["party"]["take"]:
            voice = while_reading(lambda: upload(server, host.token, _TWO_MINUTES_OF_MP3))
            host.do({"type": "attach_voice", "take": take, "voice": voice})
            held -= 1
        host.do(in_circle(host, {"type": "circle_next" if held else "close_circle"}))
    send_at_once([(each, {"type": "quit"}) for each in tellers])
    close_all()


def _a_move_with_many(
    held: int, what: str, fill: Callable[[Server, int], None]
) -> Iterator[Figure]:
    with servers.product() as bare, servers.product() as full:
        fill(full, held)
        pair = [Contender(product_taps(seat_at_tables(each, 1)[0], [])) for each in (bare, full)]
        race(pair, rounds=max(1, held // 50))
    ratio = median_ms(pair[1].times) / median_ms(pair[0].times)
    yield Figure(f"a tap with {held} {what} against none", ratio, "×", 1.2)
