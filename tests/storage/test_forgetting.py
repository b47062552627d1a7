"""What was taken back is in no file, even after a kill."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from party.storage.reading import read
from tests.support.disk import everything_in
from tests.support.guests import agree, host, joined, play_a_duel
from tests.support.server import Server, wait_until

FORMATS = Path(__file__).parent / "formats"


def on_disk(server):
    return everything_in(server.data)


def test_the_wifi_is_in_no_party_outlasts_them_and_is_gone_once_forgotten(server):
    desk = host(server).does("wifi", name="Casa", password="zarzaparrilla")
    desk.does("new_party", party=desk.view["desk"]["party"])
    desk = host(server.restart())
    assert (desk.view["door"]["wifi"]["name"], on_disk(server).count(b"zarza")) == ("Casa", 1)
    assert desk.does("wifi", name="", password="").view["door"]["wifi"] is None
    server.kill()
    assert b"zarza" not in on_disk(server)


@pytest.mark.parametrize("options", [[], ["--new"]])
def test_the_copies_in_released_formats_are_wiped_and_the_latest_is_still_shown(tmp_path, options):
    (tmp_path / "data").mkdir()
    paths = [tmp_path / f"data/000{number}-KXRT.sqlite3" for number in (1, 2)]
    for number, path in enumerate(paths, start=1):
        shutil.copy(FORMATS / f"{number}.sqlite3", path)
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT json_extract(value, '$.wifi.password') FROM party WHERE id = 'settings'"
        (password,) = database.execute(query).fetchone()
    before = [read(path).party.players for path in paths]
    with Server(tmp_path / "data", *options) as server:
        desk = host(server)
        assert desk.view["door"]["wifi"]["name"] == "Casa"
        desk.does("wifi", name="", password="")
        server.kill()
        assert password.encode() not in on_disk(server)
    assert [read(path).party.players for path in paths] == before


def replaced(ana, _desk):
    ana.does("unseal").does("write", phrase="sol")


def removed(ana, desk):
    desk.does("remove", player=ana.id)


@pytest.mark.parametrize("taking_back", [replaced, removed])
def test_a_phrase_that_was_taken_back_is_not_left_in_the_log(server, taking_back):
    ana, bo = joined(server, "Ana", "Bo")
    agree(ana, bo)
    ana.does("write", phrase="zarzaparrilla")
    assert b"zarza" in on_disk(server)
    taking_back(ana, host(server))
    server.kill()
    assert b"zarza" not in on_disk(server).lower()


def test_a_reader_holds_up_no_move_and_the_log_is_emptied_once_it_has_gone(server):
    ana, bo = joined(server, "Ana", "Bo")
    agree(ana, bo)
    (path,) = server.data.glob("*.sqlite3")
    with closing(sqlite3.connect(path, isolation_level=None)) as reader:
        ana.does("write", phrase="zarzaparrilla")
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM party").fetchall()
        replaced(ana, None)
    wait_until(lambda: b"zarza" not in on_disk(server).lower())


def test_of_a_closed_duel_only_the_phrases_that_may_be_kept_are_saved(server):
    for guest in play_a_duel(server):
        guest.does("finish")
    wait_until(lambda: b"bowl" not in on_disk(server))
    assert b"Mi abuela" in on_disk(server)
