"""A celebration in miniature, which stands in for the real party and leaves nothing behind."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from party.locales import LANGUAGES
from party.rehearsal import script
from party.rehearsal.director import Rehearsals
from party.room.activities.circle import base as circles
from party.room.album.keeping import offered
from party.room.commands import Rehearse
from party.room.context import HOST
from party.room.evening.state import ALBUM
from party.room.rules import RULES
from party.room.state import Settings
from party.storage.folder import Folder
from party.storage.store import Store
from tests.support import guests
from tests.support.albums import album_for, text_of
from tests.support.photos import uploaded
from tests.support.random_commands import fields_for
from tests.support.room import ticking

PLAN = {"occasion": "celebration", "minutes": 60, "honoree_name": "Rosa", "themes": ["Secreto"]}


def files_of(server):
    """Their names, and all that the party's holds."""
    with closing(sqlite3.connect(max(server.data.glob("*.sqlite3")))) as database:
        return sorted(server.data.iterdir()), list(database.iterdump())


@pytest.fixture
def store(tmp_path):
    with closing(Store(Folder(tmp_path), print)) as opened:
        yield opened


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(4))
def test_it_plays_itself_in_about_three_minutes_and_keeps_every_story_with_its_lines_and_picture(
    store, language, seed
):
    party = store.start_new(Settings(), "k" * 32, 1)
    session, wait = ticking(party, store=store, dice=Random(seed))
    rehearsals = Rehearsals(session)
    session.run(HOST, Rehearse(True, language))
    steps = set()
    while not (session.party.evening and session.party.evening.kind == ALBUM):
        wait(0.2)
        rehearsals.tick()
        steps |= {circle.phase} if (circle := circles.find(session.party)) else set()
        steps |= {session.party.floor.step_name} if session.party.floor else set()
        assert session.facts.now < 215
    assert session.facts.now > 150
    assert {"writing", "solving", "voting", "story", "photos", "word", "toast"} <= steps
    kept = {
        (each.text, each.note, each.clue or each.photo)
        for each in offered(session.party)
        if each.is_kept and each.status == "told" and not each.is_a_last_word
    }
    (sent,) = session.party.host.plan.sent_in
    written = {(each.phrase, each.lines, each.photo) for each in script.sheets(language)}
    assert kept == written | {(sent.phrase, sent.note, None)}


def test_afterwards_the_folder_the_plan_and_the_themes_still_unseen_are_as_they_were(rigged):
    (ana,), host = guests.joined(rigged, "Ana"), guests.host(rigged)
    host.does("plan_evening", **PLAN)
    files, view = files_of(rigged), dict(host.view)
    board = guests.watcher(rigged)
    host.does("rehearse", rehearsing=True).does("rehearse", rehearsing=True)
    while not guests.is_at_its_album(host.catch_up().view):
        rigged.rig(skip=8)
    assert "sardinas" in text_of(album_for(host))
    assert not {"Rosa", "Secreto"} & set(str(board.catch_up().heard).replace('"', " ").split())
    rigged.rig(clock="stopped")
    host.does("rehearse", rehearsing=False)
    assert files_of(rigged) == files
    assert host.view == view
    assert ana.catch_up().id == "p1"
    assert host.ask("plan", {})["plan"]["themes"] == ["Secreto"]


def test_a_kill_in_the_middle_leaves_the_real_party(rigged):
    (ana,), host = guests.joined(rigged, "Ana"), guests.host(rigged)
    before = host.does("plan_evening", **PLAN).view["party"]
    host.does("rehearse", rehearsing=True)
    guests.joined(rigged, "Bo")
    rigged.rig(clock="hurried")
    host.until(lambda view: view["circle"])
    rigged.restart()
    assert ana.connect().catch_up().view["party"] == before


def test_a_real_guest_plays_among_them_and_is_no_guest_afterwards(rigged):
    rigged.rig(clock="stopped")
    host = guests.host(rigged).does("rehearse", rehearsing=True)
    ana = guests.Guest(rigged)
    assert ana.tries("join", name="Ana", rehearsal=False)["error"] == "stale"
    ana.does("join", name="Ana", rehearsal=True)
    while not ana.catch_up().can("circle_write"):
        rigged.rig(skip=4)
    ana.does("circle_write", phrase="Fuimos al mar", keep=True)
    rigged.rig(clock="hurried")
    ana.until(lambda view: view["circle"] and view["circle"]["typed"] == "Fuimos al mar")
    host.does("rehearse", rehearsing=False)
    assert (ana.catch_up().id, ana.view["party"]["players"]) == (None, [])
    assert ana.tries("join", name="Ana", rehearsal=True)["error"] == "stale"


def test_left_at_its_album_it_ends_by_itself(rigged):
    host = guests.host(rigged).does("rehearse", rehearsing=True)
    while host.catch_up().view["party"]["rehearsal"]:
        rigged.rig(skip=300 if guests.is_at_its_album(host.view) else 20)
    assert host.view["evening"] is None


def test_an_upload_that_the_plan_has_yet_to_use_outlives_it(rigged):
    host = guests.host(rigged)
    rigged.rig(skip=5000)
    photo = uploaded(host)
    host.does("rehearse", rehearsing=True).does("rehearse", rehearsing=False)
    rigged.rig(skip=1)
    host.does("plan_evening", **PLAN, photo=photo)


def test_it_is_for_the_host_and_only_until_two_guests_have_joined(room):
    (ana,) = room.join("Ana")
    assert (room.host.can("rehearse"), ana.can("rehearse")) == (True, False)
    room.join("Bo")
    assert room.host.refused("rehearse", rehearsing=True) == "not_allowed"


def test_what_is_meant_to_last_is_refused_meanwhile(room):
    room.party = script.stage(room.party, "es")
    lasting = {rule.name for rule in RULES.values() if rule.lasts}
    assert {"plan_evening", "add_themes", "wifi", "new_party", "erase"} <= lasting
    for name in lasting:
        assert room.host.refused(name, **fields_for(name, room, room.host, Random(1))), name


@pytest.mark.parametrize("guard", [("lock", {"locked": True}), ("moderate", {"moderated": True})])
def test_it_is_no_way_onto_the_tv_of_a_guarded_party(room, guard):
    room.host.does(guard[0], **guard[1])
    room.party = script.stage(room.party, "es")
    assert room.device("new").refused("join", name="Ana")
