"""A phrase that its author asked, while writing, to have put in the album."""

import pytest

from party.room.album.contents import album_of
from tests.support.evenings import NAMES, go_to, started


def kept(room):
    return [each.author.name for each in album_of(room.party).entries]


def test_a_duels_goes_in_when_it_is_told_and_only_if_that_was_asked(room):
    ana, bo = room.pair("Ana", "Bo")
    ana.does("propose", theme="Mar")
    bo.does("accept", theme="Mar")
    assert ana.does("write", phrase="sol", keep=True).me["written"]["to_keep"]
    bo.does("write", phrase="mar")
    assert kept(room) == []
    bo.does("concede")
    assert kept(room) == ["Ana"]


def test_a_free_circles_goes_in_with_its_story_or_when_the_circle_is_over(room):
    ana, bo, cai, dan = room.join(*NAMES)
    room.host.does("open_circle", theme="Mar", quick=True)
    for person in (ana, bo, cai, dan):
        person.does("circle_write", phrase="sol", keep=person is not cai)
    assert kept(room) == []
    room.host.does("circle_next")
    assert kept(room) == ["Ana"]
    dan.does("quit")
    room.host.does("close_circle")
    assert (kept(room), bo.me["note"]) == (["Ana", "Bo"], "not_played_but_kept")


@pytest.mark.parametrize("end", ["close", "stop"])
def test_in_an_evening_one_that_did_not_come_up_waits_for_the_end_of_play(room, end):
    ana, bo, cai, _ = started(room, "celebration", honoree_name="Rosa")
    for person in (ana, bo, cai):
        person.does("circle_write", phrase="sol", keep=True)
    room.host.does("next_act", act=0)
    assert kept(room) == []
    bo.does("keep", told="c1-p2", kept=False)
    cai.does("quit")
    if end == "stop":
        room.host.does("stop_evening")
    else:
        go_to(room, "tribute")
    assert kept(room) == ["Ana"]
