"""The programme follows the room."""

import pytest

from party.room.album.contents import album_of
from party.room.evening.planning import TEACHING_CARD
from party.views import plan as plan_view
from tests.support.evenings import NAMES, evening, for_two, hold, next_step, started, where


def duel_to_its_stories(first, second):
    if first.can("propose"):
        first.does("propose", theme="Mar")
        second.does("accept", theme="Mar")
    first.does("write", phrase="sol", keep=True)
    second.does("write", phrase="mar", keep=True).does("concede")


def test_a_celebration_for_ten_that_starts_with_two_reaches_its_album_with_all_ten(room):
    plan = {"occasion": "celebration", "minutes": 90, "honoree_name": "Rosa", "guests": 10}
    first, second = people = room.join("Ana", "Bo")
    room.host.does("plan_evening", **plan, sent_in=[{"name": "Luz", "phrase": "sal", "kept": True}])
    assert plan_view.set_up(room.party, room.themes, {}).few_have_come
    room.host.does("start_evening")
    room.wait(TEACHING_CARD)
    duel_to_its_stories(first, second)
    people += room.join(*"CDEFGHIJ")
    assert not first.can("rematch")
    first.does("finish")
    second.does("finish")
    assert where(room) == ("circle", "card")

    while where(room)[0] != "album":
        for person in filter(lambda each: each.can("circle_write"), people):
            person.does("circle_write", phrase="sol", keep=True)
        next_step(room)
    (chapter,) = album_of(room.party).chapters
    told = {
        each.author for each in room.told.values() if each.status == "told" and not each.sent_in
    }
    assert told == {each.id for each in people}
    assert {each.author.name for each in chapter.entries} == {"Ana", "Bo", "Luz", *"CDEFGHIJ"}


def test_two_with_no_length_get_the_usual_one_when_a_third_comes(room):
    ana, bo = started(room, minutes=None, names=NAMES[:2])
    room.join("Cai")
    duel_to_its_stories(ana, bo)
    assert {"circle", "tables"} <= set(evening(room)["acts"])
    assert room.party.evening.minutes == 45


def test_just_two_stays_two(room):
    ana, bo = for_two(room)
    room.join("Cai")
    duel_to_its_stories(ana, bo)
    assert (evening(room)["acts"], evening(room)["is_for_two"]) == (["stage", "album"], True)
    assert ana.can("rematch")


@pytest.mark.parametrize("occasion", ["party", "celebration", "team"])
def test_when_three_become_two_the_evening_goes_on_to_its_album(room, occasion):
    *_, cai = started(room, occasion, names=NAMES[:3], honoree_name="Rosa")
    cai.does("quit")
    for _ in range(40):
        if where(room)[0] != "album":
            assert hold(room) is None
            next_step(room)
    assert (where(room)[0], "stage" in evening(room)["acts"]) == ("album", True)


def test_the_next_acts_are_made_for_those_who_came_late(room):
    started(room, "celebration", 90, names=NAMES[:3], honoree_name="Rosa")
    room.join(*"DEFGH")
    room.host.does("next_act", act=0)
    assert room.party.evening.act_spec.size == 8
