"""Photos and voice notes, through the real server and into the real file."""

import io
import json
import socket
import sqlite3
import struct
import sys
from contextlib import ExitStack, closing
from functools import partial

import psutil
import pytest
import requests
from PIL import Image, ImageCms
from pypdf import PdfReader

from party.game.refusal import Refusal
from party.media import photos as rewriting
from party.subprocesses import Limits, Worker
from tests.support import guests
from tests.support.albums import link_to_the_album
from tests.support.disk import everything_in
from tests.support.photos import (
    HEIC,
    M4A,
    MP3,
    MP4,
    OGG,
    assert_upright_and_bare,
    blank_png,
    get,
    noise,
    post,
    saved,
    seconds_of,
    sideways,
    small,
    uploaded,
    wav,
)
from tests.support.server import a_week_later


def stored(server):
    with closing(sqlite3.connect(max(server.data.glob("*.sqlite3")))) as database:
        return dict(database.execute("SELECT id, bytes FROM media").fetchall())


def on_disk(server, content):
    return content[-300:] in everything_in(server.data)


def in_play(server):
    pair = guests.joined(server, "Ana", "Bo")
    guests.start(*pair)
    return pair


def test_a_sideways_photo_with_a_place_is_upright_and_bare_on_the_tv_on_disk_and_in_print(server):
    ana, bo = in_play(server)
    ana.does("attach_photo", photo=uploaded(ana, sideways()))
    server.restart()
    bo.connect().catch_up().does("concede")
    assert_upright_and_bare(get(server, guests.watcher(server).duel["sides"][0]["photo"]).content)
    assert_upright_and_bare(*stored(server).values())
    ana.connect().catch_up().does("keep", told="d1-p1", kept=True)
    pdf = get(server, link_to_the_album(bo)).content
    (printed,) = (each for page in PdfReader(io.BytesIO(pdf)).pages for each in page.images)
    assert printed.image.size == (1200, 1600)
    assert stored(server).popitem()[1] in pdf


def test_one_that_is_taken_off_is_served_to_nobody_and_is_in_no_file(server):
    ana, bo = in_play(server)
    ana.does("attach_photo", photo=(photo := uploaded(ana, saved(noise((60, 60))))))
    bo.does("concede")
    paths, content = (
        [bo.duel["sides"][0]["photo"], f"{link_to_the_album(ana)}/{photo}"],
        stored(server)[photo],
    )
    assert ([get(server, each).content for each in paths], on_disk(server, content)) == (
        [content] * 2,
        True,
    )
    ana.does("attach_photo", photo=None)
    assert ([get(server, each).status_code for each in paths], on_disk(server, content)) == (
        [404] * 2,
        False,
    )


def test_what_cannot_be_used_is_refused_by_its_cause_under_a_cap_on_memory(server):
    ana, _ = in_play(server)
    process = psutil.Process(server.process.pid)
    if sys.platform == "linux":
        process.rlimit(psutil.RLIMIT_DATA, (process.memory_info().data + 200 * 2**20,) * 2)
    cases = [
        (b"%PDF-1.7 no soy una foto", 422, "unreadable", None),
        (b"", 422, "unreadable", None),
        (saved(noise((300, 300)))[:9000], 422, "unreadable", None),
        (small(format="GIF"), 422, "unreadable", None),
        (HEIC, 422, "unreadable", "heic"),
        (MP4, 422, "unreadable", "video"),
        (blank_png(30_000), 413, "too_big", "pixels"),
        (small() + bytes(30 * 2**20), 413, "too_big", None),
        (iter([bytes(2**20)] * 21), 413, "too_big", None),
        (MP3, 403, "not_allowed", None),
    ]
    for content, *expected in cases:
        reply = post(server, ana.token, content)
        assert [reply.status_code, reply.json()["error"], reply.json().get("cause")] == expected
    assert (stored(server), ana.catch_up().view["me"]["typed"]) == ({}, guests.PHRASES[0])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a limit on memory")
def test_a_picture_that_needs_more_memory_than_its_process_has_is_too_big():
    with pytest.raises(Refusal, match="too_big"):
        Worker(0).run(partial(rewriting.reencode, blank_png(7000)), Limits(60, 200 * 2**20))


@pytest.mark.parametrize(
    ("mode", "format"),
    [("RGBA", "PNG"), ("P", "PNG"), ("L", "JPEG"), ("CMYK", "JPEG"), ("RGB", "WEBP")],
)
def test_each_kind_of_picture_becomes_a_plain_jpeg_with_paper_where_it_was_clear(mode, format):
    clear = Image.new("RGBA", (2000, 1000), (0, 0, 0, 0) if mode == "RGBA" else "white")
    written = Image.open(io.BytesIO(rewriting.reencode(saved(clear.convert(mode), format))))
    assert (written.format, written.mode, written.size) == ("JPEG", "RGB", (1600, 800))
    assert min(written.getpixel((5, 5))) > 250


def test_only_a_seat_or_the_host_may_send_and_a_guest_neither_too_fast_nor_in_a_class(server):
    (ana,), newcomer = guests.joined(server, "Ana"), guests.Guest(server)
    assert [post(server, each, small()).status_code for each in ("", newcomer.token)] == [403] * 2
    assert "too_fast" in (post(server, ana.token, HEIC).json()["error"] for _ in range(5000))
    guests.host(server).does("moderate", moderated=True)
    assert post(server, ana.token, small()).json()["error"] == "not_allowed"


def test_a_plans_photos_and_voice_notes_follow_it_and_play_as_they_came(server):
    host = guests.host(server)
    voices = [uploaded(host, each) for each in (OGG, M4A, MP3)]
    sent_in = [{"name": "Luz", "phrase": "El barco", "voice": each} for each in voices]
    host.does("plan_evening", occasion="two", photo=uploaded(host), sent_in=sent_in)
    a_week_later(server)
    guests.joined(server, "Ana", "Bo")
    host = guests.host(server).does("start_evening").does("next_act", act=0)
    host.does("next_step", act=1, step="card").until(lambda view: view["circle"])
    for content, type in ((OGG, "audio/ogg"), (M4A, "audio/mp4"), (MP3, "audio/mpeg")):
        reply = get(server, path := host.circle["voice"])
        assert (reply.content, reply.headers["Content-Type"]) == (content, type)
        host.does("circle_next")
        assert get(server, path).status_code == 404


def test_a_grey_scan_of_16_bits_keeps_its_tones():
    scan = Image.new("I;16", (60, 40), 0x4000)
    written = Image.open(io.BytesIO(rewriting.reencode(saved(scan, "PNG"))))
    assert written.getpixel((5, 5)) == (64, 64, 64)


def test_a_colour_profile_is_applied_before_it_is_dropped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red, blue = (profile.index(tag) for tag in (b"rXYZ", b"bXYZ"))
    swapped = bytearray(profile)
    struct.pack_into("4s", swapped, red, b"bXYZ")
    struct.pack_into("4s", swapped, blue, b"rXYZ")
    sent = saved(Image.new("RGB", (60, 40), (200, 30, 30)), icc_profile=bytes(swapped))
    written = Image.open(io.BytesIO(rewriting.reencode(sent)))
    assert written.getpixel((5, 5)) == pytest.approx((30, 30, 200), abs=4)
    assert "icc_profile" not in written.info


@pytest.mark.parametrize(("rate", "channels"), [(24_000, 1), (8000, 1), (44_100, 2)])
def test_a_wav_is_served_as_an_mp3_of_the_same_length(server, rate, channels):
    host = guests.host(server)
    voice = uploaded(host, wav(3, rate, channels))
    reply = get(server, f"{link_to_the_album(host)}/{voice}")
    assert reply.headers["Content-Type"] == "audio/mpeg"
    assert seconds_of(reply.content) == pytest.approx(3, abs=0.2)


def test_a_wav_that_cannot_be_used_is_refused_by_its_cause(server):
    for content, *expected in [
        (wav(width=1), "unreadable", "voice"),
        (wav(0), "unreadable", "voice"),
        (wav()[:30], "unreadable", "voice"),
        (wav(602, rate=8000), "too_big", "minutes"),
        (wav(400, rate=48_000), "too_big", None),
    ]:
        answer = post(server, server.host_key, content).json()
        assert [answer["error"], answer.get("cause")] == expected
    assert post(server, server.host_key, wav(600)).json()["ok"]


def asking(server, request):
    client = socket.create_connection(("127.0.0.1", server.info["port"]))
    client.sendall(request.replace("\n", "\r\n").encode())
    return client


def test_an_upload_that_is_cut_short_is_refused_and_not_stored(server):
    head = f"POST /media HTTP/1.0\nHost: 127.0.0.1\nAuthorization: Bearer {server.host_key}\n"
    with asking(server, f"{head}Content-Length: {len(MP3)}\n\n") as client:
        client.sendall(MP3[:9000])
        client.shutdown(socket.SHUT_WR)
        answer = json.loads(client.makefile("rb").read().partition(b"\r\n\r\n")[2])
    assert (answer["error"], answer["cause"]) == ("unreadable", "cut")
    assert MP3[:9000] not in everything_in(server.data)


def test_thirty_stalled_fetches_share_one_copy_of_a_voice_note(server):
    host, content = guests.host(server), MP3 * 1000
    path = f"{link_to_the_album(host)}/{uploaded(host, content)}"
    process = psutil.Process(server.process.pid)
    before = process.memory_info().rss
    with ExitStack() as stalled:
        for _ in range(30):
            client = stalled.enter_context(
                asking(server, f"GET {path} HTTP/1.0\nHost: 127.0.0.1\n\n")
            )
            assert client.recv(12).endswith(b"200")
        assert process.memory_info().rss - before < 3 * len(content)
        assert get(server, path).content == content


def test_a_player_can_ask_for_the_middle_of_a_voice_note(server):
    host = guests.host(server)
    url = f"{server.url}{link_to_the_album(host)}/{uploaded(host, MP3)}"
    reply = requests.get(url, headers={"Range": "bytes=417-9999"})
    assert (reply.status_code, reply.content) == (206, MP3[417:10000])
