"""The vote and the story. The first phrase is Ana's, and the second Bo's."""

from random import Random

import pytest

from tests.support.room import Room


def points(room):
    return {row["player"]: row["points"] for row in room.board.view["lobby"]["standings"]}


def test_the_candidates_are_the_writers_who_have_not_been_named(room, listeners):
    assert room.board.circle["candidates"] == ["p1", "p2", "p3", "p4"]
    assert room.host.does("circle_next").does("circle_next").circle["candidates"] == [
        "p2",
        "p3",
        "p4",
    ]
    assert listeners[2].refused("circle_vote", player="p1") == "not_allowed"


def test_in_a_crowd_they_are_the_author_and_seven_others_in_no_telling_order():
    room, places = Room(Random(3)), set()
    people = room.join(*map(str, range(20)))
    room.host.does("open_circle", theme="Mar")
    for person in people:
        person.does("circle_write", phrase="sol")
    for _ in range(12):
        candidates = room.host.does("circle_next").circle["candidates"]
        assert (len(candidates), candidates) == (
            8,
            [each.id for each in people if each.id in candidates],
        )
        places.add(candidates.index(room.host.does("circle_next").circle["author"]))
        room.host.does("circle_next")
    assert len(places) > 3


def test_the_vote_closes_when_all_have_voted(voters):
    choices = zip(voters, ("p2", "p1", "p2", "p2"), strict=True)
    phases = [each.does("circle_vote", player=choice).circle["phase"] for each, choice in choices]
    assert phases == ["voting"] * 3 + ["story"]


def test_nobody_can_vote_for_themselves(voters):
    assert [each.refused("circle_vote", player=each.id) for each in voters] == ["not_allowed"] * 4


def test_only_the_author_of_the_phrase_on_the_screen_is_offered_to_keep_one(room, listeners):
    ana, bo, *_ = listeners
    assert (ana.me["told"]["text"], bo.me["told"]) == ("Mi abuela cantaba", None)
    room.host.does("circle_next").does("circle_next").does("circle_next")
    assert (ana.me["told"], bo.me["told"]["text"]) == (None, "Un verano sin fin")


def test_the_vote_closes_after_twenty_seconds_and_is_secret_until_then(room, voters):
    voters[1].does("circle_vote", player="p3")
    room.wait(19.9)
    assert (room.board.circle["votes"], room.board.circle["author"]) == (None, None)
    room.wait(0.2)
    assert (room.board.circle["votes"]["p3"], room.board.circle["author"]) == (["p2"], "p1")


def test_a_right_vote_is_worth_three_and_the_author_gets_one_for_each_who_was_fooled(room, solvers):
    ana, bo, cai, dan = solvers
    for person in (ana, bo):
        person.does("circle_guess", text="mi abuela cantaba")
    room.host.does("circle_next")
    assert points(room) == {}
    for voter, choice in [(bo, cai), (bo, ana), (cai, dan), (dan, bo), (ana, bo)]:
        voter.does("circle_vote", player=choice.id)
    # The author's own guess and vote were a bluff.
    assert points(room) == {bo.id: 10 + 3, ana.id: 2}


def test_the_author_gets_five_at_most(room, voters):
    for person in room.join(*"EFGHIJK"):
        person.does("circle_vote", player="p2")
    room.host.does("circle_next")
    assert points(room) == {"p1": 5}


def test_with_fewer_than_three_candidates_there_is_no_vote_and_after_the_last_story_it_closes(
    room, solvers
):
    seen = []
    while circle := room.board.circle:
        seen.append(f"{circle['number']} {circle['phase']}")
        room.host.does("circle_next")
    assert [each for each in seen if "voting" in each] == ["1 voting", "2 voting"]
    assert (seen[-1], solvers[0].can("ready")) == ("4 story", True)


def test_the_host_can_limit_the_phrases(room):
    people = room.join("Ana", "Bo", "Cai")
    room.host.does("open_circle", theme="Mar", phrases=1)
    for person in people:
        person.does("circle_write", phrase="sol")
    assert room.host.does("circle_next").does("circle_next").does("circle_next").circle is None


def test_a_story_is_ended_once_by_its_author_or_the_host(listeners):
    ana, bo, *_ = listeners
    assert (bo.circle["countdown"], bo.refused("circle_next")) == (None, "not_allowed")
    assert ana.does("circle_next").refused("circle_next", number=1, phase="story") == "stale"
    assert (ana.circle["number"], ana.circle["phase"], ana.circle["solved"]) == (2, "solving", [])


def test_anyone_may_end_it_after_three_minutes_or_while_its_author_is_gone(room, listeners):
    ana, bo, *_ = listeners
    for seconds, gone, allowed in [(60, [ana], True), (119, [], False), (1, [], True)]:
        room.wait(seconds, gone)
        assert bo.can("circle_next") == allowed


def test_a_story_that_nobody_has_touched_for_ten_minutes_ends(room, listeners):
    room.wait(599)
    listeners[0].does("circle_question", asked=0)
    for seconds, phase in [(599, "story"), (1, "solving")]:
        room.wait(seconds)
        assert room.board.circle["phase"] == phase


@pytest.mark.parametrize("way_out", ["quit", "remove"])
def test_an_author_who_leaves_takes_a_phrase_that_has_not_come_up(room, solvers, way_out):
    (room.host if way_out == "remove" else solvers[1]).does(way_out, player="p2")
    stories = []
    while circle := room.board.circle:
        stories += [circle["author"]] if circle["phase"] == "story" else []
        room.host.does("circle_next")
    assert stories == ["p1", "p3", "p4"]


@pytest.mark.parametrize("leaver", [0, 1])
@pytest.mark.parametrize("phase", ["solving", "voting"])
def test_a_phrase_that_is_up_plays_on_as_if_whoever_quits_had_stayed(room, solvers, leaver, phase):
    ana, _, cai, _ = solvers
    author = ana.id
    if phase == "voting":
        room.host.does("circle_next")
    solvers[leaver].does("quit")
    if phase == "solving":
        room.host.does("circle_next")
    assert cai.does("circle_vote", player=author).circle["candidates"] == ["p1", "p2", "p3", "p4"]
    view = room.host.does("circle_next").view
    assert (view["circle"]["author"], points(room)) == (author, {cai.id: 3})
    assert [each["name"] for each in view["party"]["former"]] == [("Ana", "Bo")[leaver]]
    assert cai.can("circle_next") == (leaver == 0)


def test_an_author_who_quits_and_comes_back_earns_nothing_by_solving_their_own(room, solvers):
    ana, bo, *_ = solvers
    assert not ana.does("quit").does("join", name="Otra").can("circle_guess")
    for person in (ana.does("quit").does("join", name="Ana"), bo):
        person.does("circle_guess", text="mi abuela cantaba")
    room.host.does("circle_next").does("circle_next")
    assert points(room) == {bo.id: 10}


def test_a_phone_that_sleeps_has_not_left(room, listeners):
    room.wait(60, gone=listeners[1:2])
    assert len(room.host.does("circle_next").circle["board"]) == len("Un verano sin fin")


@pytest.mark.parametrize("ending", ["close_circle", "podium"])
def test_closing_it_shows_no_phrase_that_had_not_come_up(room, solvers, ending):
    room.host.does(ending, podium=True)
    seen = str([each.view for each in (*solvers, room.host)]).lower()
    assert (room.board.circle, "abuela" in seen, "verano" in seen) == (None, False, False)
