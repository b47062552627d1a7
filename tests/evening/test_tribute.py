"""A celebration ends with its guest of honour."""

import pytest

from party.room.activities.tribute import steps
from party.room.activities.writing import KEEPING_SECONDS
from party.room.album.contents import album_of
from tests.support.evenings import (
    NAMES,
    at_the_pick,
    calling,
    go_to,
    next_step,
    started,
    to_the_tribute,
    where,
)


def tribute(room):
    return room.board.view["tribute"]


def screens(room):
    """Lets the reading pass, and returns whose phrases were on each of its screens."""
    seen = []
    while where(room)[1] == "reading":
        seen.append([each["name"] for each in tribute(room)["words"]])
        room.wait(room.party.floor.deadline.seconds + 0.1)
    return seen


def test_it_opens_with_a_last_chance_and_reads_each_phrase_with_their_own_last(room):
    to_the_tribute(room, room.join(*NAMES), dedication="Para ti")
    assert (where(room), tribute(room)["dedication"]) == (("tribute", "keeping"), None)
    room.wait(KEEPING_SECONDS)
    assert screens(room) == [["Bo"], ["Cai"], ["Dan"], ["Ana"]]
    assert [each["name"] for each in tribute(room)["words"]] == ["Bo", "Cai", "Dan"]


def test_they_pick_one_and_the_last_screen_is_theirs_through_the_album(room):
    ana, bo, *_ = people = room.join(*NAMES)
    at_the_pick(room, people, dedication="Para ti")
    assert (bo.refused("remember", told="c1-p3"), ana.me["turn"]) == ("not_allowed", "due")
    assert ana.refused("remember", told="c1-p1") == "stale"
    ana.does("remember", told="c1-p3")
    assert [each["name"] for each in tribute(room)["words"]] == ["Cai"]
    room.wait(steps.REMEMBERED_SECONDS)
    bo.does("raise_glass")
    assert (tribute(room)["raised"], bo.refused("raise_glass")) == (["p2"], "not_allowed")
    room.wait(steps.TOAST_SECONDS)
    assert (where(room)[0], tribute(room)["dedication"]) == ("album", "Para ti")
    assert room.party.chapters["e1"].remembered == "c1-p3"


def test_the_host_picks_for_one_who_has_no_phone(room):
    at_the_pick(room, room.join(*NAMES), honoree=None, honoree_name="la abuela")
    room.host.does("remember", told="c1-p1")
    assert (where(room)[1], tribute(room)["name"]) == ("remembered", "la abuela")


def test_a_pick_that_nobody_makes_is_dropped_after_a_minute(room):
    at_the_pick(room, room.join(*NAMES))
    room.wait(59)
    assert where(room)[1] == "picking"
    room.wait(1)
    assert (where(room)[1], room.party.chapters["e1"].remembered) == ("toast", None)


def test_nobody_is_called_during_the_reading_and_only_they_are_for_the_pick(room):
    to_the_tribute(room, people := room.join(*NAMES))
    next_step(room)
    while where(room)[1] == "reading":
        assert calling(room) == []
        room.wait(20, gone=people)
    room.wait(6, gone=people)
    assert calling(room) == ["p1"]


def test_it_plays_with_nothing_kept(room):
    started(room, "celebration", honoree="p1")
    go_to(room, "tribute")
    assert where(room) == ("tribute", "toast")


@pytest.mark.parametrize("mishap", ["taken back", "removed"])
def test_a_phrase_leaves_the_tv_at_once_and_one_that_is_kept_late_still_has_its_turn(room, mishap):
    _, bo, cai, _ = people = room.join(*NAMES)
    to_the_tribute(room, people)
    cai.does("keep", told="c1-p3", kept=False)
    next_step(room)
    if mishap == "removed":
        room.host.does("remove", player=bo.id)
    else:
        bo.does("keep", told="c1-p2", kept=False)
    cai.does("keep", told="c1-p3", kept=True)
    assert screens(room) == [["Dan"], ["Cai"], ["Ana"]]


@pytest.mark.parametrize("guests", [3, 25, 60, 120])
def test_every_kept_phrase_is_read_in_a_few_minutes(room, guests):
    to_the_tribute(room, room.join(*map(str, range(guests))))
    next_step(room)
    seen = screens(room)
    assert sum(map(len, seen)) == guests
    assert len(seen) <= steps.MOST_SCREENS + 1


def test_a_celebration_gives_no_award_even_when_it_is_stopped(room):
    ana, *_ = people = started(room, "celebration", honoree_name="Rosa")
    for person in people:
        person.does("circle_write", phrase="sol")
    people[1].does("circle_guess", text="sol")
    room.host.does("circle_next").does("circle_next")
    ana.does("keep", told="c1-p1", kept=True)
    room.host.does("stop_evening")
    assert album_of(room.party).chapters[0].prizes == ()
