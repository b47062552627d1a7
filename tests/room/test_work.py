"""One command must not hold up every game. These count calls, which no machine's speed changes."""

import sys
import time
from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from party.room import rules
from party.room.activities.duels.commands import Draw
from party.room.commands import AddThemes
from party.room.context import HOST, WATCHER
from party.storage.reading import Header
from party.storage.writing import PartyFile
from party.themes.uploads import themes_in_upload
from party.views.screens import Screen, Screens
from party.views.sections import Sections
from tests.support.albums import with_an_album
from tests.support.lists import upload_of
from tests.support.room import LINKS, NO_STORE, Room, session_of

PLAYERS, THEMES = 250, 2000
QUESTION = "¿Qué canción sonó aquel verano? " * 6


def calls_in(work):
    """Of functions, built in or not, and each turn of a generator."""
    calls = 0

    def count(_frame, event, _argument):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def themes(count):
    return [{"title": f"Tema {number}", "questions": [QUESTION] * 3} for number in range(count)]


def full_room(own_themes):
    room = Room(Random(1))
    room.host.does("add_themes", themes=themes(own_themes))
    return room, room.join(*map(str, range(PLAYERS)))


@pytest.mark.parametrize("last", [("deal", {"size": 1}), ("set_theme", {"theme": "Otro"})])
def test_the_themes_are_gone_through_once_and_not_once_for_each_table(last):
    def work_with(own_themes):
        room, _ = full_room(own_themes)
        if last[0] != "deal":
            room.host.does("deal", size=1)
        return calls_in(lambda: room.host.does(last[0], **last[1]))

    assert work_with(THEMES) - work_with(1) < 20 * THEMES


@pytest.mark.parametrize("size", [1, 6])
def test_a_deal_gives_up_looking_for_strangers_when_everyone_has_met(size):
    room, people = full_room(1)
    ids = [person.id for person in people]
    room.host.does("pair", sides=[ids[::2], ids[1::2]]).does("cancel")
    assert calls_in(lambda: room.host.does("deal", size=size)) < 1000 * PLAYERS


def test_a_large_party_is_still_dealt_strangers_round_after_round():
    room, _ = full_room(1)
    for _ in range(20):
        room.host.does("deal", size=1).does("podium", podium=True).does("podium", podium=False)
    assert {len(player.met) for player in room.party.players.values()} == {1 + 20}


def test_adding_themes_does_not_go_through_them_a_letter_at_a_time(room):
    assert calls_in(lambda: room.host.does("add_themes", themes=themes(100))) < 100 * 300


def test_a_files_themes_are_not_checked_a_second_time_while_the_games_wait(room):
    text = "\n".join(f"Tema {number}\t¿{'😀' * 99}?" for number in range(100))
    command = AddThemes(tuple(themes_in_upload(upload_of(text.encode()))))
    assert calls_in(lambda: rules.apply(room.party, HOST, command, room.facts)) < 100 * 10


def test_a_newcomer_does_not_have_every_name_spelled_out_again(room):
    room.join(*(f"Invitada número {number}" for number in range(PLAYERS - 1)))
    assert calls_in(lambda: room.join("Ana")) < 10 * PLAYERS


@pytest.mark.parametrize(("most", "recorded"), [(750, False), (250, True)])
def test_a_move_costs_no_more_with_a_full_album_than_with_an_empty_one(tmp_path, most, recorded):
    def work_with(phrases):
        room = Room()
        room.party = with_an_album(phrases, recorded and phrases == most)
        room.record()
        ana, _ = room.duel("Ana", "Bo")
        ana.does("consent", album=True, voice=True)
        file = PartyFile(tmp_path / f"{phrases}.sqlite3", Header("k", 0, time.time()))
        session = session_of(room.party, SimpleNamespace(save=file.save))
        session.equipment.microphones = ["1"]
        quiet = SimpleNamespace(send=lambda *_: None, later=lambda *_: None)
        screens = Screens(session, Sections(session, NO_STORE, LINKS), quiet)
        for number, actor in enumerate((ana.actor, HOST, WATCHER)):
            screens.add(Screen(str(number), actor))
        with closing(file):
            return calls_in(lambda: session.run(ana.actor, Draw("d1", 0))) + calls_in(session.tick)

    work_with(1)
    # One call for each entry would add a tenth.
    assert work_with(most) <= 1.01 * work_with(2)
