"""Phrases from those who are far away or have no phone."""

from random import Random

import pytest

from party.room.album.contents import album_of
from party.room.evening.planning import TEACHING_CARD, room_for
from tests.support.classes import allow_all
from tests.support.evenings import NAMES, calling, evening, go_to, where
from tests.support.room import Room


def sent(count, **more):
    return [
        {"name": f"Tía {'ABCDEFGHIJ'[n % 10]}", "phrase": "el barco", "note": "En agosto.", **more}
        for n in range(count)
    ]


def in_the_first_circle(room, sent_in, names=NAMES, occasion="celebration", minutes=60):
    people = room.join(*names)
    plan = {"occasion": occasion, "minutes": minutes, "honoree_name": "Rosa", "sent_in": sent_in}
    room.host.does("plan_evening", **plan).does("start_evening")
    go_to(room, "circle")
    return people


def write_all(people):
    for person in people:
        person.does("circle_write", phrase="sol")


def senders(room):
    return [each["name"] for each in room.board.view["party"]["players"] if each.get("sent_in")]


def stories(room, each_takes=0):
    """Takes the circle that is open to its end, stopping at each story."""
    name = room.circle.id
    while room.circle and room.circle.id == name:
        if room.circle.phase == "story":
            yield room.board.circle
            room.wait(each_takes)
        if room.circle and room.circle.id == name:
            room.host.does("circle_next")


def test_a_sender_is_listed_and_a_candidate_but_never_waited_for_called_or_handed_the_bowl(room):
    people = in_the_first_circle(room, sent(1))
    assert (senders(room), room.board.circle["done"]) == (["Tía A"], [])
    write_all(people)
    assert room.board.circle["candidates"] == ["p1", "p2", "p3", "p4", "p5"]
    holders = set()
    while room.circle.phase == "solving":
        holders.add(room.circle.holder)
        room.wait(7)
    assert "p5" not in holders
    room.wait(6, gone=people)
    assert calling(room) == ["p1", "p2", "p3", "p4"]
    assert "p5" not in [each["player"] for each in evening(room)["scores"]]
    room.host.does("next_act", act=0)
    assert senders(room) == []


def test_its_story_has_its_lines_and_anyone_may_end_it_but_no_clock_does_so_soon(room):
    people = in_the_first_circle(room, sent(1))
    write_all(people)
    story = next(each for each in stories(room) if each["sent_in"])
    assert (story["typed"], story["lines"], story["gains"]) == ("el barco", "En agosto.", [])
    assert all(each.can("circle_next") for each in people)
    room.wait(200)
    assert room.board.circle["number"] == story["number"]


@pytest.mark.parametrize("kept", [True, False])
def test_it_is_in_the_album_only_if_its_sender_agreed_and_once_it_is_told(room, kept):
    write_all(in_the_first_circle(room, sent(1, kept=kept)))
    assert album_of(room.party).entries == []
    list(stories(room))
    entries = [(each.author.name, each.note, each.sent_in) for each in album_of(room.party).entries]
    assert entries == [("Tía A", "En agosto.", True)] * kept
    assert "Tía A" not in [each.name for each in album_of(room.party).guests]


@pytest.mark.parametrize("seed", range(12))
def test_they_take_half_of_the_circle_at_most_and_the_rest_are_read_before_the_close(seed):
    dice, room = Random(seed), Room(Random(seed))
    count = dice.randint(3, 30)
    people = in_the_first_circle(room, sent(count), names=("Rosa", *"ABCDEF"), minutes=45)
    write_all(people[: dice.randint(2, 7)])
    if room.circle.phase == "writing":
        room.host.does("circle_next")
    first = [each["sent_in"] for each in stories(room, dice.choice([0, 200, 500]))]
    assert 2 * sum(first) <= len(first)
    go_to(room, "sent_in")
    rest = list(stories(room))
    assert {(each["sent_in"], each["votes"]) for each in rest} == {(True, None)}
    assert (sum(first) + len(rest), where(room)) == (count, ("tribute", "card"))


def test_two_people_have_no_circle_and_hear_them_all(room):
    room.join("Ana", "Bo")
    room.host.does("plan_evening", occasion="two", sent_in=sent(2)).does("start_evening")
    assert evening(room)["acts"] == ["stage", "sent_in", "album"]
    go_to(room, "sent_in")
    assert len(list(stories(room))) == 2


def test_one_that_its_circle_never_reached_is_read_out_all_the_same(room):
    in_the_first_circle(room, sent(1))
    assert "sent_in" not in evening(room)["acts"]
    room.host.does("next_act", act=0)
    assert evening(room)["acts"][-3:] == ["sent_in", "tribute", "album"]


def test_one_name_is_one_candidate(room):
    in_the_first_circle(room, [*sent(1), *sent(2)])
    assert senders(room) == ["Tía A", "Tía B"]


def test_more_than_there_is_time_for_make_the_evening_longer_and_cost_no_guest_a_story(room):
    in_the_first_circle(room, sent(room_for(20) + 10), minutes=20)
    assert evening(room)["seconds"] == (20 + 10) * 60


def test_in_a_class_what_the_teacher_typed_waits_for_nobody(room):
    people = in_the_first_circle(room, sent(1, kept=True), occasion="class")
    write_all(people)
    allow_all(room)
    room.wait(TEACHING_CARD)
    assert sum(each["sent_in"] for each in stories(room)) == 1
    assert [each.text for each in album_of(room.party).entries] == ["el barco"]
