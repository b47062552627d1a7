"""Phones that slept together wake one by one, and nothing is lost to the first or by the last."""

import pytest

from party.room.activities.state import STORY_SECONDS
from party.room.people.calls import CALL_SECONDS
from tests.support.evenings import calling, for_two, in_play, in_the_final, where
from tests.support.room import matches_of, ticking


def test_the_first_to_wake_from_the_stories_closes_no_table_and_the_rest_are_called(room):
    first, *others = people = in_play(room)
    room.host.does("end_round")
    room.wait(STORY_SECONDS + 30, gone=people)
    assert calling(room) == []
    room.wait(30, gone=others)
    assert (len(room.matches), len(calling(room)), first.phase) == (2, 3, "story")
    room.wait(1)
    assert (len(room.matches), calling(room)) == (2, [])


@pytest.mark.parametrize("all_sleep", [False, True])
def test_a_table_that_keeps_the_room_waiting_is_called_and_then_gets_a_minute(room, all_sleep):
    ana, *_ = people = in_play(room)
    room.host.does("end_round")
    done = [each for each in people if each.me["duel"] != ana.me["duel"]]
    for person in done:
        person.does("finish")
    room.wait(STORY_SECONDS, gone=people if all_sleep else [e for e in people if e not in done])
    assert len(calling(room)) == 2
    for seconds in (0, 59):
        room.wait(seconds)
        assert ana.phase == "story"
    room.wait(1)
    assert ana.phase is None


def test_a_table_that_sleeps_through_its_call_is_closed(room):
    *_, dan = people = in_play(room, names="ABCDEF")
    room.host.does("end_round")
    asleep = [each for each in people if each.me["duel"] == dan.me["duel"]]
    for seconds in (STORY_SECONDS, CALL_SECONDS - 1):
        room.wait(seconds, gone=asleep)
        assert len(room.matches) == 3
    room.wait(1, gone=asleep)
    assert len(room.matches) == 2


def test_a_call_runs_its_whole_time_from_when_most_are_awake_and_the_tv_shows_it(room):
    ana, bo, *_ = people = in_the_final(room)
    room.wait(0, gone=people)
    room.wait(600, gone=people)
    room.wait(0, gone=[each for each in people if each is not bo])
    assert (bo.can("go_on"), room.board.view["party"]["call_clock"]) == (False, None)
    room.wait(0, gone=[ana])
    room.wait(CALL_SECONDS - 1, gone=[ana])
    assert (ana.phase, room.board.view["party"]["call_clock"]["seconds"]) == ("playing", 45)
    room.wait(1, gone=[ana])
    assert bo.phase == "story"


@pytest.mark.parametrize("tap", ["finish", "rematch"])
def test_one_of_two_is_not_left_waiting_for_a_dead_phone(room, tap):
    ana, bo = for_two(room)
    ana.does("write", phrase="sol")
    bo.does("write", phrase="mar").does("concede")
    ana.does(tap)
    room.wait(0, gone=[bo])
    assert calling(room) == [bo.id]
    room.wait(CALL_SECONDS, gone=[bo])
    ana.does("go_on").refused("finish")
    assert where(room) == ("album", "card")


def test_in_free_play_the_first_to_wake_does_not_take_the_stage_from_sleepers(room):
    _, bo = room.duel("Ana", "Bo")
    cai, _ = room.duel("Cai", "Dan")
    bo.does("concede")
    session, wait = ticking(room.party)
    wait(2, ticks=STORY_SECONDS)
    session.presence.arrive(cai.actor.seat)
    wait(2, ticks=15)
    assert [each.phase for each in matches_of(session.party).values()] == ["story", "waiting"]


def test_a_phone_that_reloads_stops_the_clock_and_only_one_that_sleeps_is_called(room):
    ana, *_ = in_the_final(room)
    room.wait(0, reloading=[ana])
    assert calling(room) == []
    room.wait(0, asleep=[ana])
    assert calling(room) == [ana.id]
