"""The quick round, and how an evening turns to it."""

from itertools import groupby

import pytest

from party.room.evening import planning
from party.room.occasions import OCCASIONS
from tests.support.evenings import started


def write_all(people):
    for person in people:
        person.does("circle_write", phrase=f"La frase de {'x' * int(person.id[1:])}")


def test_each_phrase_is_shown_whole_for_the_vote_and_the_last_two_go_straight_to_their_story(room):
    people = room.join("Ana", "Bo", "Cai")
    room.host.does("open_circle", theme="Mar", quick=True)
    write_all(people)
    circle = room.board.circle
    assert (circle["quick"], circle["phase"], circle["board"]) == (True, "voting", "LA FRASE DE X")
    assert (circle["author"], people[1].can("circle_guess")) == (None, False)
    first = room.host.does("circle_next").circle
    second = room.host.does("circle_next").circle
    assert (second["number"], second["phase"], second["author"]) == (2, "story", "p2")
    assert second["asked"] != first["asked"]


def in_a_celebration(room):
    people = started(room, "celebration", minutes=20, names="ABCDEF", honoree_name="Luz")
    write_all(people)
    return people


def play_until(room, done, seconds_a_story):
    kinds = []
    while (circle := room.board.circle) and not done(circle):
        if circle["phase"] == "story":
            kinds.append(circle["quick"])
            room.wait(seconds_a_story)
        room.host.does("circle_next")
    return kinds


def test_an_evening_that_is_short_of_time_plays_the_phrases_that_are_left_as_a_quick_round(room):
    in_a_celebration(room)
    kinds = play_until(room, lambda _: False, seconds_a_story=210)
    assert (len(kinds), kinds[0], kinds[-1], sorted(kinds)) == (6, False, True, kinds)


def test_if_even_that_will_not_fit_their_writers_are_told_and_offered_the_album(room):
    people = in_a_celebration(room)
    played = len(play_until(room, lambda _: False, seconds_a_story=550))
    dropped = [each for each in people if each.me["note"] == "not_played"]
    assert (played, len(dropped)) == (2, 4)
    assert all(each.can("keep") for each in dropped)


@pytest.mark.parametrize("occasion", ["party", "celebration", "team", "class"])
@pytest.mark.parametrize("guests", [3, 12, 40])
def test_no_programme_is_one_loop_for_long(occasion, guests):
    acts = planning.plan(OCCASIONS[occasion], 120, guests)
    runs = {(kind, len(list(run))) for kind, run in groupby(act.kind for act in acts)}
    assert all(count <= (2 if kind == "tables" else 1) for kind, count in runs)
