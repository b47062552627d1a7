"""The host prepares an evening alone, and starts it with one tap."""

import json
from random import Random

import pytest

from party.game.refusal import Refusal
from party.room.activities.circle.base import written
from party.room.evening.planning import TEACHING_CARD
from party.room.plan.state import SavedPlan
from party.room.values import replace
from party.views import plan as plan_view
from tests.support.evenings import NAMES, evening, next_step, where
from tests.support.random_commands import marked, send_one
from tests.support.room import Room, saved_and_read
from tests.support.size import sized

ROSA = {"occasion": "celebration", "minutes": 60, "honoree_name": "Rosa"}
AUNT = {"name": "Tía Luz", "phrase": "El barco de papel", "note": "Fue en agosto.", "kept": True}


OTHER = SavedPlan("class", 15, id="other")


def programme(room):
    return plan_view.programme(room.party, room.party.host.plan, room.themes)


def themes_played(room):
    """Skips through the evening, noting each act's theme."""
    themes = []
    while where(room)[0] not in ("tribute", "awards"):
        room.wait(TEACHING_CARD)
        themes.append(room.party.floor.theme)
        room.host.does("next_act", act=evening(room)["act"])
    return themes


def test_with_nobody_here_a_celebration_is_shown_as_one_and_for_those_expected(room):
    room.host.does("plan_evening", **ROSA)
    assert [act.kind for act in programme(room).acts][:2] == ["circle", "quick"]
    room.host.does("plan_evening", **ROSA, guests=5)
    assert (programme(room).guests, programme(room).acts[0].size) == (5, 5)


def test_start_makes_the_programme_again_for_those_who_came(room):
    room.host.does("plan_evening", **ROSA, guests=30, title=" Los 70 ")
    assert room.host.refused("start_evening") == "not_allowed"
    room.join(*NAMES)
    assert room.board.view["party"]["planned"]
    room.host.does("start_evening")
    assert (evening(room)["title"], room.party.evening.acts[0].size) == ("Los 70", 4)
    assert evening(room)["acts"][-2:] == ["tribute", "album"]


def test_start_with_fields_leaves_the_plan_and_with_neither_it_is_malformed(room):
    room.join(*NAMES)
    assert room.host.refused("start_evening") == "malformed"
    room.host.does("plan_evening", **ROSA).does("start_evening", occasion="team", minutes=20)
    assert (evening(room)["occasion"], room.party.host.plan.honoree_name) == ("team", "Rosa")


def test_a_celebration_is_saved_before_it_has_a_name_and_start_then_asks_for_one(room):
    room.join(*NAMES)
    room.host.does("plan_evening", occasion="celebration", minutes=45)
    assert room.host.refused("start_evening") == "no_letters"
    assert room.party.host.plan.occasion == "celebration"


def test_a_plan_that_is_sent_twice_acts_once(room):
    before = room.host.does("plan_evening", **ROSA, sent_in=[AUNT]).room.party
    assert room.host.does("plan_evening", **ROSA, sent_in=[AUNT]).room.party is before


@pytest.mark.parametrize(
    ("fields", "code", "details"),
    [
        ({"minutes": 14}, "malformed", {"field": "minutes", "least": 15, "limit": 180}),
        ({"minutes": 181}, "malformed", {"field": "minutes", "limit": 180}),
        ({"guests": 251}, "malformed", {"field": "guests", "limit": 250}),
        ({"themes": ["a"] * 21}, "full", {"field": "themes", "limit": 20}),
        ({"themes": ["a", "a" * 161]}, "too_long", {"field": "themes", "at": 1}),
        ({"sent_in": [AUNT] * 31}, "full", {"field": "sent_in", "limit": 30}),
        ({"dedication": "a" * 281}, "too_long", {"field": "dedication", "limit": 280}),
        ({"sent_in": [AUNT | {"note": "a" * 601}]}, "too_long", {"part": "note", "limit": 600}),
        ({"sent_in": [AUNT, AUNT | {"phrase": "Los 70"}]}, "digits", {"at": 1, "part": "phrase"}),
        ({"sent_in": [AUNT | {"name": " "}]}, "no_letters", {"part": "name"}),
    ],
)
def test_past_a_limit_the_host_is_told_which_and_the_saved_plan_stands(room, fields, code, details):
    full = {"themes": ["a"] * 20, "sent_in": [AUNT | {"note": "a" * 600}] * 30}
    saved = room.host.does(
        "plan_evening", **ROSA, **full, dedication="a" * 280
    ).room.party.host.plan
    with pytest.raises(Refusal) as refusal:
        room.host.does("plan_evening", **ROSA | fields)
    assert refusal.value.code == code
    assert details.items() <= refusal.value.details.items()
    assert room.party.host.plan is saved


@pytest.mark.parametrize("occasion", ["party", "celebration", "team", "class"])
def test_the_plans_themes_come_first_then_the_hosts_list_and_all_are_as_shown(room, occasion):
    room.join(*"ABCDEFGH")
    room.host.does("add_themes", themes=[{"title": "De mi lista {name}"}])
    plan = ROSA | {"occasion": occasion, "minutes": 90, "themes": ["Uno", "Dos"], "seed": 5}
    room.host.does("plan_evening", **plan)
    shown = [each.shown for each in programme(room).themes if each.act is not None]
    room.host.does("start_evening")
    assert shown[:3] == ["Uno", "Dos", "De mi lista {name}"]
    assert themes_played(room) == shown


def test_a_theme_that_was_played_is_not_proposed_again_even_with_a_name_in_it(room):
    room.join(*NAMES)
    room.host.does("plan_evening", **ROSA, seed=1).does("start_evening")
    played = themes_played(room)
    room.host.does("stop_evening").does("forget_plan").does("plan_evening", **ROSA, seed=1)
    assert not set(played) & {each.shown for each in programme(room).themes[:10]}


def test_two_people_play_the_plans_themes_and_then_choose_their_own(room):
    ana, bo = room.join("Ana", "Bo")
    room.host.does("plan_evening", occasion="two", themes=["Uno", "Dos"]).does("start_evening")
    room.wait(TEACHING_CARD)
    themes = []
    for _ in range(2):
        themes.append(ana.duel["theme"])
        ana.does("write", phrase="sol")
        bo.does("write", phrase="mar").does("concede").does("rematch")
        ana.does("rematch")
    assert (themes, ana.duel["phase"], ana.duel["theme"]) == (["Uno", "Dos"], "theme", None)


def a_secret_plan(dice, marks):
    def sent():
        phrase = f"{marked(marks)} {marked(marks)}"
        return {"name": marked(marks), "phrase": phrase, "note": marked(marks), "kept": True}

    texts = {field: marked(marks) for field in ("title", "honoree_name", "dedication")}
    occasion = dice.choice(["celebration", "celebration", "party", "team", "two"])
    sent_in = [sent() for _ in range(dice.randint(1, 7))]
    return {
        "occasion": occasion,
        "minutes": 45,
        "themes": [marked(marks)],
        "sent_in": sent_in,
        **texts,
    }


def views_of(room, viewers, party):
    kept, room.party = room.party, party
    views = [each.view for each in viewers]
    room.party = kept
    return views


@pytest.mark.parametrize("seed", range(sized(10, 200)))
def test_before_start_no_view_depends_on_what_the_plan_holds(seed):
    dice, room = Random(seed), Room(Random(seed))
    people = room.join(*NAMES)
    room.host.does("plan_evening", **a_secret_plan(dice, room.marks))
    viewers = [*people, room.board, room.host, room.reviewer]
    for _ in range(25):
        send_one(room, dice.choice(people), dice)
        another = replace(room.party, host=replace(room.party.host, plan=OTHER))
        assert views_of(room, viewers, room.party) == views_of(room, viewers, another)


@pytest.mark.parametrize("seed", range(sized(15, 300)))
def test_no_sent_in_phrase_and_no_senders_authorship_is_seen_before_its_time(seed):
    dice, room = Random(seed), Room(Random(seed))
    people = room.join(*NAMES)
    plan = a_secret_plan(dice, room.marks)
    room.host.does("plan_evening", **plan).does("start_evening")
    viewers, heard, swapped = [people[0], room.board, room.host], [], 0
    while where(room)[0] not in ("tribute", "awards", "album"):
        party, circle = room.party, room.circle
        assert saved_and_read(party) == party
        up = written(party).get(circle.author) if circle else None
        heard += [up.text] if up and up.sent_in and circle.phase == "story" else []
        seen = json.dumps([each.view for each in viewers], ensure_ascii=False)
        for sent in plan["sent_in"]:
            is_whole = up and up.text == sent["phrase"] and circle.phase == "voting"
            assert sent["phrase"] in heard or is_whole or sent["phrase"] not in seen
            assert sent["phrase"] in heard or sent["note"] not in seen
        if up and up.sent_in and circle.phase != "story":
            swapped += 1
            others = [w for w in written(party).values() if not (w.sent_in or w.number)]
            for other in others:
                played = circle.played - {up.author} | {other.author}
                as_theirs = party.with_state(replace(circle, author=other.author, played=played))
                assert views_of(room, viewers, as_theirs) == views_of(room, viewers, party)
        if circle and circle.phase == "writing":
            for person in people:
                person.does("circle_write", phrase="sol")
        elif circle:
            room.host.does("circle_next")
        elif where(room)[1] == "card":
            next_step(room)
        else:
            room.host.does("next_act", act=evening(room)["act"])
    assert sorted(heard) == sorted(each["phrase"] for each in plan["sent_in"])
    assert swapped or plan["occasion"] == "two"
