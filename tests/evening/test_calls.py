"""The room calls guests whose phones are asleep, and party time stands still meanwhile."""

import pytest

from party.room import commands
from party.room.activities.writing import OVERTIME_SECONDS, WRITING_SECONDS
from party.room.context import HOST
from party.room.evening.planning import TEACHING_CARD
from party.room.people.calls import CALL_SECONDS
from tests.support.evenings import (
    NAMES,
    at_the_tables,
    calling,
    evening,
    for_two,
    go_to,
    hold,
    in_play,
    in_the_circle,
    in_the_final,
    rival_of,
    seconds_left,
    started,
    tables,
    where,
)
from tests.support.room import ticking


def ids(*people):
    return sorted(each.id for each in people)


def at_the_first_card(room, names=NAMES):
    people = room.join(*names)
    room.host.does("start_evening", occasion="team", minutes=45)
    return people


def miss_the_call(room, *people):
    room.wait(0, gone=people)
    assert calling(room) == ids(*people)
    room.host.does("go_on")


def test_an_act_waits_for_a_sleeper_and_begins_when_they_are_back(room):
    ana, *_ = at_the_first_card(room)
    room.wait(TEACHING_CARD - 1, gone=[ana])
    assert calling(room) == []
    room.wait(1, gone=[ana])
    room.wait(30, gone=[ana])
    assert (calling(room), room.board.view["scene"], room.now) == ([ana.id], "held", TEACHING_CARD)
    room.wait(1)
    assert (calling(room), ana.phase) == ([], "writing")


def test_begin_now_calls_the_sleepers_too(room):
    ana, *_ = at_the_first_card(room)
    room.wait(1, gone=[ana])
    room.host.does("next_step", act=0, step="card")
    assert (calling(room), where(room)) == ([ana.id], ("tables", "card"))


def test_a_reload_causes_no_call_and_nothing_runs_out_during_it(room):
    ana, *_ = people = at_the_first_card(room)
    session, wait = ticking(room.party, *people)
    wait(1, ticks=TEACHING_CARD - 1)
    session.presence.leave(ana.actor.seat)
    wait(1, ticks=3)
    assert (session.party.call, session.party.floor.phase) == (None, "card")
    session.presence.arrive(ana.actor.seat)
    wait(1)
    assert session.party.players[ana.id].match


def test_it_ends_by_itself_and_whoever_missed_it_comes_back_as_a_latecomer(room):
    ana, *_ = at_the_first_card(room, (*NAMES, "Eva"))
    room.wait(TEACHING_CARD, gone=[ana])
    room.wait(1, gone=[ana])
    room.wait(CALL_SECONDS - 2, gone=[ana])
    assert calling(room) == [ana.id]
    room.wait(1, gone=[ana])
    assert (calling(room), where(room), ana.phase) == ([], ("tables", "writing"), None)
    room.wait(1)
    assert ana.phase == "writing"


def test_with_half_asleep_it_waits_and_the_phones_offer_what_the_desk_did_from_the_start(room):
    ana, bo, cai, _ = at_the_first_card(room)
    for seconds, offered in [
        (TEACHING_CARD, False),
        (CALL_SECONDS - 1, False),
        (1, True),
        (3600, True),
    ]:
        room.wait(seconds, gone=[ana, bo])
        assert (cai.can("go_on"), room.host.can("go_on")) == (offered, True)
    assert room.board.refused("go_on") == "not_allowed"
    assert cai.refused("go_on", calling=[ana.id]) == "stale"
    assert (cai.does("go_on").phase, cai.refused("go_on")) == ("writing", "not_allowed")


def test_after_the_wifi_drops_the_first_phones_back_do_not_shut_out_the_last(room):
    ana, *_ = people = in_play(room)
    room.wait(295, gone=people)
    room.wait(120, gone=people)
    for seconds in (1, CALL_SECONDS - 1):
        room.wait(seconds, gone=[ana])
        assert calling(room) == [ana.id]
    room.wait(0.5)
    assert (hold(room), where(room), seconds_left(room)) == (None, ("tables", "playing"), 20)


def test_after_a_pause_the_sleepers_get_a_whole_call_again(room):
    ana, *_ = at_the_first_card(room)
    room.wait(TEACHING_CARD, gone=[ana])
    room.host.does("pause", paused=True)
    room.wait(600, gone=[ana])
    room.host.does("pause", paused=False)
    room.wait(1, gone=[ana])
    room.wait(CALL_SECONDS - 2, gone=[ana])
    assert calling(room) == [ana.id]


def test_a_table_that_sleeps_holds_up_no_other_and_is_called_once_it_is_the_last(room):
    ana, *_ = people = at_the_tables(room)
    asleep = [ana.does("write", phrase="sol"), rival_of(ana, people)]
    cai, dan = (each for each in people if each not in asleep)
    room.wait(70, gone=asleep)
    cai.does("write", phrase="sol")
    dan.does("write", phrase="mar")
    assert (hold(room), dan.phase, ana.me["phrase"]) == (None, "playing", "SOL")
    dan.does("concede")
    assert (calling(room), dan.can("next_story")) == (ids(*asleep), True)
    room.host.does("go_on")
    room.wait(1, gone=asleep)
    assert (hold(room), ana.me["phrase"]) == (None, "SOL")


def test_with_no_clock_a_table_that_missed_its_call_does_not_hold_the_round(room):
    ana, *_ = people = in_play(room)
    room.host.does("set_pace", pace="untimed")
    asleep = [ana, rival_of(ana, people)]
    next(each for each in people if each not in asleep).does("concede")
    miss_the_call(room, *asleep)
    for _ in range(3):
        room.wait(1, gone=asleep)
    assert (where(room), len(tables(room))) == (("tables", "stories"), 1)


def test_no_story_is_interrupted_and_two_who_tell_theirs_are_not_hurried(room):
    ana, bo = for_two(room)
    ana.does("write", phrase="sol")
    bo.does("write", phrase="mar").does("concede")
    room.wait(500, gone=[ana, bo])
    assert (hold(room), ana.phase) == (None, "story")


def test_with_too_few_the_evening_waits_at_the_card_and_skips_nothing(room):
    ana, bo = for_two(room)
    ana.does("write", phrase="sol")
    miss_the_call(room, bo)
    room.wait(3600, gone=[bo])
    assert (hold(room), evening(room)["act"], where(room)[1]) == ("company", 0, "card")
    assert room.host.can("stop_evening")
    for seconds in (0, TEACHING_CARD):
        room.wait(seconds)
    room.host.does("set_theme", theme="Mar")
    assert (ana.phase, ana.me["typed"], bo.me["typed"]) == ("writing", "sol", None)


def test_an_evening_is_planned_for_those_whose_phones_sleep_in_the_lobby(room):
    people = room.join(*NAMES)
    room.wait(600, gone=people)
    room.host.does("start_evening", occasion="party", minutes=45)
    assert "circle" in evening(room)["acts"]


@pytest.mark.parametrize("free", [False, True])
def test_a_circle_waits_for_half_of_the_room_and_no_tile_comes_out_meanwhile(room, free):
    ana, bo, cai, dan = in_the_circle(room, free)
    room.wait(1, gone=[dan])
    assert hold(room) is None
    room.wait(600, gone=[cai, dan])
    assert (room.board.circle["calling"], room.board.circle["bowl"]) == (ids(cai, dan), 30)
    assert (ana.can("circle_draw"), bo.can("circle_guess")) == (False, True)
    room.wait(1)
    assert (ana.can("circle_draw"), seconds_left(room)) == (True, 20)


def test_a_vote_waits_for_its_last_voter(room):
    *awake, dan = in_the_circle(room)
    room.host.does("circle_next")
    room.wait(1, gone=[dan])
    for person in awake:
        person.does("circle_vote", player=dan.id)
    assert calling(room) == [dan.id]
    room.wait(30)
    assert dan.does("circle_vote", player="p1").circle["phase"] == "story"


@pytest.mark.parametrize(("back", "authors"), [(True, "p1 p3 p4 p2"), (False, "p1 p3 p4")])
def test_the_phrase_of_someone_who_missed_a_call_waits_for_them_until_the_last(room, back, authors):
    ana, bo, cai, dan = in_the_circle(room)
    room.host.does("circle_next")
    for voter, choice in [(ana, bo), (cai, bo), (dan, bo)]:
        voter.does("circle_vote", player=choice.id)
    miss_the_call(room, bo)
    told = []
    while circle := room.board.circle:
        told += [circle["author"]] if circle["phase"] == "story" else []
        room.wait(0, gone=[] if back and len(told) == 3 else [bo])
        room.host.does("circle_next")
    assert " ".join(told) == authors
    assert bo.id in [each.author for each in room.told.values()]


def test_a_party_that_is_reopened_with_no_phone_does_not_play_itself(room):
    in_the_circle(room)
    session, wait = ticking(room.party)
    wait(2, ticks=300)
    session.run(HOST, commands.GoOn())
    wait(2, ticks=300)
    circle = session.party.floor
    assert (circle.phase, circle.number, circle.mover) == ("solving", 1, None)


def test_the_leaders_play_the_final_though_their_phones_slept_through_the_story(room):
    ana, bo, cai, dan = in_the_circle(room)
    for person in (cai, dan):
        person.does("circle_guess", text="sol")
    room.host.does("circle_next").does("circle_next")
    room.wait(75, gone=[cai, dan])
    while where(room)[0] != "final":
        room.host.does("next_act", act=evening(room)["act"])
    room.wait(TEACHING_CARD, gone=[cai, dan])
    assert calling(room) == ids(cai, dan)
    room.wait(20)
    assert (tables(room), ana.phase, bo.phase) == ([((cai.id,), (dan.id,))], None, None)


def test_a_finalist_who_misses_the_call_before_play_gives_way_and_the_next_has_a_whole_clock(room):
    ana, bo, cai, _ = started(room)
    go_to(room, "final")
    ana.does("write", phrase="sol")
    room.wait(100)
    miss_the_call(room, bo)
    assert (tables(room), ana.me["typed"]) == ([((ana.id,), (cai.id,))], "sol")
    assert seconds_left(room) == WRITING_SECONDS


def test_on_the_stage_only_the_side_to_move_is_called(room):
    ana, bo, *_ = in_the_final(room)
    room.wait(100, gone=[bo])
    assert hold(room) is None
    room.dice.tiles = ["K"]
    ana.does("draw")
    room.wait(0, gone=[bo])
    assert calling(room) == [bo.id]


@pytest.mark.parametrize("how", ["sleeps", "quit", "leave"])
def test_in_play_the_other_finalist_wins_and_only_their_phrase_is_shown_and_told(room, how):
    ana, bo, cai, _ = in_the_final(room, "zarzaparrilla")
    cai.does("predict", side=1, text="zarzaparrilla")
    miss_the_call(room, ana) if how == "sleeps" else ana.does(how)
    duel = room.board.duel
    assert (duel["phase"], duel["winner"], duel["teller"], duel["oracles"]) == ("story", 1, 1, [])
    assert "zarza" not in str([room.board.view, bo.view, cai.view]).lower()
    assert bo.does("next_story", teller=1).duel["teller"] is None
    assert [each.text for each in room.told.values()] == ["mar"]


def test_nobody_who_missed_the_call_is_given_overtime(room):
    ana, *_ = people = started(room, "team")
    for person in people[1:]:
        person.does("write", phrase="sol")
    next(each for each in people if each.can("concede")).does("concede")
    miss_the_call(room, ana)
    room.wait(WRITING_SECONDS, gone=[ana])
    assert (ana.phase, room.now < TEACHING_CARD + WRITING_SECONDS + OVERTIME_SECONDS) == (
        None,
        True,
    )
