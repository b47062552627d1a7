"""A clock never seals a phrase and never loses one, and a minute more is one minute."""

import pytest

from party.room.activities.writing import OVERTIME_SECONDS, WRITING_SECONDS
from party.room.evening.planning import TEACHING_CARD
from tests.support.evenings import (
    at_the_tables,
    evening,
    go_to,
    in_play,
    in_the_circle,
    rival_of,
    seconds_left,
    started,
    where,
)


def writing_for(room, kind):
    people = started(room)
    go_to(room, kind)
    return people, "circle_write" if kind == "circle" else "write"


@pytest.mark.parametrize("kind", ["tables", "circle"])
def test_whoever_has_not_sealed_is_told_and_gets_half_a_minute_more_once(room, kind):
    (ana, *_), seal = writing_for(room, kind)
    room.wait(WRITING_SECONDS)
    told = (ana.circle or evening(room))["overtime"]
    assert (told, seconds_left(room), ana.can(seal)) == (True, OVERTIME_SECONDS, True)
    room.wait(OVERTIME_SECONDS)
    assert not ana.can(seal)


@pytest.mark.parametrize("kind", ["tables", "circle"])
def test_people_who_share_a_phone_get_time_for_each_of_them(room, kind):
    (ana, bo, cai, _), seal = writing_for(room, kind)
    room.devices = {ana.id: "one", bo.id: "one", cai.id: "another"}
    ana.does(seal, phrase="sol")
    room.wait(WRITING_SECONDS)
    assert seconds_left(room) == WRITING_SECONDS + OVERTIME_SECONDS


@pytest.mark.parametrize("unsealed", [False, True])
def test_a_phrase_whose_duel_was_never_played_is_back_in_its_field_and_not_in_the_album(
    room, unsealed
):
    ana, *others = started(room, "team")
    ana.does("write", phrase="zarzaparrilla")
    if unsealed:
        ana.does("unseal")
    for seconds in (WRITING_SECONDS, OVERTIME_SECONDS, TEACHING_CARD):
        room.wait(seconds)
    assert (evening(room)["act"], ana.me["typed"], ana.me["phrase"]) == (1, "zarzaparrilla", None)
    assert "zarza" not in str([each.view for each in others])
    assert room.told == {}


def test_a_phrase_that_is_given_back_is_not_shown_to_new_teammates_nor_offered_twice(room):
    ana, *_ = people = started(room, "team")
    ana.does("write", phrase="zarzaparrilla")
    room.host.does("next_act", act=0)
    room.wait(TEACHING_CARD)
    (late,) = room.join("Tarde")
    assert "zarza" not in str(late.view)
    ana.does("write", phrase="sol")
    rival_of(ana, people).does("write", phrase="mar").does("concede")
    room.host.does("next_act", act=1)
    go_to(room, "tables")
    assert (ana.phase, ana.me["typed"]) == ("writing", None)


def hurried_writing(room):
    people, _ = writing_for(room, "circle")
    for person in people[:3]:
        person.does("circle_pass")


def last_call(room):
    for person in in_the_circle(room)[:3]:
        person.does("circle_guess", text="sol")


CLOCKS = {
    "writing a duel": at_the_tables,
    "playing": in_play,
    "writing for the circle": lambda room: writing_for(room, "circle"),
    "the circle's last minute": hurried_writing,
    "holding the bowl": in_the_circle,
    "the last call": last_call,
    "the vote": lambda room: in_the_circle(room) and room.host.does("circle_next"),
}


@pytest.mark.parametrize("pace", ["normal", "slow"])
@pytest.mark.parametrize("clock", CLOCKS)
def test_a_minute_more_is_one_minute_on_the_clock_that_people_see(room, clock, pace):
    CLOCKS[clock](room)
    room.host.does("set_pace", pace=pace)
    now, before = evening(room), seconds_left(room)
    room.host.does("add_time", act=now["act"], seconds=now["seconds"])
    room.wait(before + 59)
    assert (seconds_left(room), where(room)[1]) == (1, now["step"])


def test_a_minute_that_was_added_is_not_taken_back_when_most_have_written(room):
    people, _ = writing_for(room, "circle")
    room.host.does("add_time", act=evening(room)["act"], seconds=evening(room)["seconds"])
    for person in people[:3]:
        person.does("circle_pass")
    assert seconds_left(room) == WRITING_SECONDS + 60
