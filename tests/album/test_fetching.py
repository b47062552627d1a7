"""Who can read the album, and how: through the socket, a link and the command line."""

import shutil
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import requests
from pypdf import PdfReader

from tests.support import guests
from tests.support.albums import album_for, one_kept, save, text_of, with_an_album
from tests.support.server import ROOT, SALOME, Server, failure_of

FIRST = {"start": 0, "count": 10}


def fetch(server, path):
    return requests.get(f"{server.url}{path}", timeout=300)


def link_of(guest):
    return guest.ask("album", FIRST)["page"]["pdf"]


def holds_what_was_kept(pdf):
    text = text_of(pdf)
    return "Aquel faro" in text and "Subimos de noche" in text and "Zarza" not in text


def test_only_guests_and_the_host_can_fetch_it_and_a_tv_sees_it_only_at_the_close(server):
    ana, bo = one_kept(server)
    desk, tv, newcomer = guests.host(server), guests.watcher(server), guests.Guest(server)
    for reader in (ana, bo, desk):
        assert holds_what_was_kept(fetch(server, link_of(reader)).content)
    assert [each.ask("album", FIRST)["error"] for each in (tv, newcomer)] == ["not_allowed"] * 2
    his = link_of(bo)
    desk.does("remove", player=bo.id).does("podium", podium=True)
    page = tv.ask("album", FIRST)["page"]
    assert ([each["text"] for each in page["entries"]], page["pdf"]) == (["Aquel faro"], None)
    wrong = [his, his.replace("p2", "p1"), his.replace("p2", "host"), "/album/ñ", "/album/host"]
    assert [fetch(server, each).status_code for each in wrong] == [403] * 5


def test_a_phrase_that_is_taken_back_is_not_in_the_next_download(server):
    ana, bo = one_kept(server)
    link = link_of(bo)
    fetch(server, link)
    ana.does("keep", told=ana.view["me"]["told"]["id"], kept=False)
    assert "faro" not in text_of(fetch(server, link).content)


def test_the_desk_alone_opens_a_saved_partys_album_until_that_party_is_erased(server):
    ana, _ = one_kept(server)
    desk, hers = guests.host(server), link_of(ana)
    old = desk.view["desk"]["party"]
    desk.does("new_party", party=old)
    eva = guests.Guest(server, code=desk.view["door"]["code"]).does("join", name="Eva")
    link = f"{link_of(desk)}?party={old}"
    assert holds_what_was_kept(fetch(server, link).content)
    assert desk.catch_up().view["desk"]["party"] != old
    refused = [hers, f"{link_of(eva)}?party={old}", f"{link_of(desk)}?party=../lock"]
    assert [fetch(server, each).status_code for each in refused] == [403, 403, 404]
    desk.does("erase", party=old)
    assert fetch(server, link).status_code == 404


def test_a_title_is_only_words_in_the_files_name(server):
    ana, _ = one_kept(server)
    title = '../"Rosa";\\ 80 <años> 🎂'
    guests.joined(server, "Cai")
    host = guests.host(server).does("start_evening", occasion="team", minutes=20, title=title)
    guests.tell_a_story(host, ana)
    named = fetch(server, link_of(ana)).headers["Content-Disposition"]
    assert named.startswith('attachment; filename="SALOME Rosa 80 anos 20')


def test_the_command_writes_it_whether_or_not_the_server_is_running(server, tmp_path):
    one_kept(server)
    out = tmp_path / "álbum.pdf"
    album = [*SALOME, "album", "--out", out, "--data"]
    for stop in (lambda: None, server.kill):
        stop()
        subprocess.run([*album, server.data], cwd=ROOT, check=True)
        assert holds_what_was_kept(out.read_bytes())
        out.unlink()
    subprocess.run([*album, server.data, "--paper", "letter"], cwd=ROOT, check=True)
    assert PdfReader(out).pages[0].mediabox[2:] == [612, 792]
    out.unlink()
    assert "--data" in failure_of([*album, tmp_path / "nothing"])
    next(server.data.glob("*.sqlite3")).write_bytes(b"rubbish")
    assert "dañado" in failure_of([*album, server.data])
    assert not out.exists()


def test_phrases_from_format_1_can_be_kept_and_start_as_not_kept(tmp_path):
    (tmp_path / "data").mkdir()
    path = shutil.copy(
        ROOT / "tests/storage/formats/1.sqlite3", tmp_path / "data/0001-KXRT.sqlite3"
    )
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(
            "UPDATE party SET value = json_set(value, '$.active', ?) WHERE id = 'cover'",
            [time.time()],
        )
        database.execute(
            "INSERT INTO closed_matches SELECT 'd0', "
            "json_set(value, '$.id', 'd0', '$.phase', 'playing') FROM closed_matches"
        )
    with Server(tmp_path / "data") as server:
        ana = guests.Guest(server, "ana".ljust(22, "-"))
        (told,) = ana.ask("told", {})["told"]
        assert (told["id"], told["text"], told["kept"]) == ("d1-p1", "Mi abuela cantaba", False)
        ana.does("keep", told=told["id"], kept=True)
        text = text_of(fetch(server, link_of(ana)).content)
        assert ("Mi abuela cantaba" in text, "raro" in text) == (True, False)


def test_the_games_go_on_while_an_album_of_750_phrases_is_drawn(tmp_path):
    save(with_an_album(750), tmp_path / "data", time.time())
    with Server(tmp_path / "data") as server, ThreadPoolExecutor() as pool:
        (ana,) = guests.joined(server, "Ana")
        download, answered = pool.submit(fetch, server, link_of(ana)), 0
        while not download.done():
            ana.does("ready", ready=answered % 2 == 0)
            answered += bool(psutil.Process(server.process.pid).children())
            time.sleep(0.03)
        assert answered > 0
        assert "La frase 749" in text_of(download.result().content)


def test_a_page_stays_on_its_first_entry_while_others_keep_theirs(server):
    ana, bo = one_kept(server)
    bo.does("keep", told=bo.view["me"]["told"]["id"], kept=True)
    his = {"start": 1, "count": 1, "first": bo.view["me"]["told"]["id"]}
    ana.does("keep", told=ana.view["me"]["told"]["id"], kept=False)
    page = ana.ask("album", {**his, "start": 5})["page"]
    assert (page["start"], page["entries"][0]["name"]) == (0, "Bo")


def test_those_who_are_waiting_share_the_next_drawing_though_a_line_keeps_changing(server):
    ana, bo = one_kept(server)
    link, told = link_of(bo), ana.view["me"]["told"]["id"]
    with ThreadPoolExecutor(30) as pool:
        downloads, edits = [pool.submit(fetch, server, link) for _ in range(30)], 0
        while not all(each.done() for each in downloads):
            ana.does("keep", told=told, kept=True, note=f"Subimos {(edits := edits + 1)}")
    # Drawn one by one, each would differ. A slow machine may let a few arrive late.
    assert len({each.result().content for each in downloads}) < 15


def test_a_guest_who_comes_after_a_trial_is_not_given_the_plans_surprises(rigged):
    server = rigged
    server.rig(clock="stopped")
    host, (ana, *_) = guests.host(server), guests.joined(server, "Ana", "Bo", "Cai")
    plan = {"occasion": "celebration", "minutes": 45, "honoree_name": "Rosa"}
    host.does("plan_evening", **plan, dedication="Sorpresa").does("start_evening")
    guests.tell_a_story(host, ana)
    guests.hurry(host)
    host.does("stop_evening").does("replay_plan")
    (rosa,) = guests.joined(server, "Rosa")
    assert "Sorpresa" in text_of(album_for(ana))
    assert "Sorpresa" not in text_of(album_for(rosa))
    assert rosa.ask("album", {"start": 0, "count": 9})["page"]["entries"] == []
