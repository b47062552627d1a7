"""Saves that a kill left behind, log and all, in each released format."""

import shutil
from pathlib import Path

import pytest

from party.room.evening.planning import TEACHING_CARD
from party.storage.reading import album_in, read
from tests.support.evenings import go_to, where
from tests.support.guests import Guest, host
from tests.support.server import RIGGED, Server

KILLED = Path(__file__).parent / "formats/killed"


def left_by_a_kill(name, folder):
    folder.mkdir()
    for ending in ("-wal", ""):
        shutil.copy(KILLED / f"{name}.sqlite3{ending}", folder / f"0001-KXRT.sqlite3{ending}")


def reopened(server):
    """It is resumed by itself only on the day that it was saved."""
    desk = host(server)
    for saved in desk.view["desk"]["parties"]:
        desk.does("reopen", party=saved["id"])
    return desk


def guest(server, name):
    return Guest(server, name.ljust(22, "-"))


@pytest.mark.parametrize("name", ["1-duel", "2-duel"])
def test_a_duel_plays_on_from_its_last_move(tmp_path, name):
    left_by_a_kill(name, tmp_path / "data")
    with Server(tmp_path / "data") as server:
        reopened(server)
        ana = guest(server, "ana")
        assert ana.duel["sides"][0]["board"] == "¿___ A__ _Á_ _A__?"
        assert ana.does("guess", text="que año más raro").duel["winner"] == 0


def test_merged_awards_stay_one_chapter_and_a_moderated_evening_plays_on_into_its_own(tmp_path):
    """Two evenings were played and Eva quit. The third is a class, with its first phrase up."""
    left_by_a_kill("2-evenings", tmp_path / "data")
    with Server(tmp_path / "data", command=RIGGED) as server:
        server.rig(clock="stopped")
        desk = reopened(server)
        ana, bo, *_ = (guest(server, name) for name in ("ana", "bo", "cai", "dan"))
        assert (bo.view["evening"]["title"], bo.view["party"]["moderated"]) == ("La clase", True)
        assert (bo.circle["board"], bo.circle["solved"]) == ("_A ___A __ A_A", ["p2"])
        assert desk.catch_up().does("circle_next").circle["candidates"] == ["p1", "p2", "p3", "p4"]
        desk.does("circle_next")
        ana.catch_up().does("keep", told="c1-p1", kept=True)
        desk.does("stop_evening").does("moderate", moderated=False)
        earlier, latest = album_in(max(server.data.glob("*.sqlite3"))).chapters
    assert sorted(each.text[:6] for each in earlier.entries) == ["El mar"] * 4 + ["El sol"] * 4
    assert [each.award for each in earlier.prizes] == ["champion", "duellist"]
    assert [winner.name for winner in earlier.prizes[0].winners] == ["Cai", "Eva", "Ana"]
    assert [each.text for each in latest.entries] == ["La luna de Ana"]
    assert [winner.name for winner in latest.prizes[0].winners] == ["Bo"]


def test_a_tribute_that_stood_at_its_pick_begins_again_without_what_the_host_took_out(
    room, tmp_path
):
    """Four phrases and a sent-in one were kept, and the host took out the second."""
    room.party = read(Path(shutil.copy(KILLED.parent / "3-picking.sqlite3", tmp_path))).party
    room.wait(room.party.time + TEACHING_CARD)
    assert where(room) == ("tribute", "word")
    go_to(room, "album")
    assert "c1-p2" not in room.party.contributions
    assert [each.id for each in room.told.values() if each.is_kept] == [
        "c1-p1",
        "c1-p3",
        "c1-p4",
        "e1-p5",
    ]
