"""The shoebox, the guest of honour's part, and what was sent in."""

import json
from collections import Counter
from itertools import chain
from random import Random

import pytest

from party.room import media
from party.room.activities.circle.base import written
from party.room.activities.circle.voting import ANSWERING_SECONDS
from party.room.album.access import may_fetch
from party.room.album.contents import kept_in
from party.room.values import replace
from tests.support.evenings import (
    NAMES,
    celebrating,
    evening,
    go_to,
    next_step,
    to_the_next_story,
    where,
)
from tests.support.random_commands import send_one
from tests.support.room import Room, saved_and_read
from tests.support.size import sized

PLAN = {"occasion": "celebration", "minutes": 60, "honoree_name": "Rosa"}


def shoebox(room):
    return [each.photo for each in room.party.host.plan.shoebox]


def hand(person):
    return [each["id"] for each in person.me["photos"]]


def dealt(room, photos=12, **plan):
    people = celebrating(room, photos=photos, **plan)
    room.host.does("close_circle")
    go_to(room, "circle")
    return people


def all_write(people):
    return [each.does("circle_write", phrase="sol") for each in people]


def test_the_shoebox_holds_a_hundred_that_the_host_captions_and_orders(room):
    sent = [{"photo": room.host.uploads()} for _ in range(101)]
    assert room.host.refused("plan_evening", **PLAN, shoebox=sent) == "full"
    room.host.does("plan_evening", **PLAN, shoebox=sent[:100]).does("plan_evening", **PLAN)
    assert room.host.refused("edit_shoebox", edit=sent[100]) == "full"
    room.host.does("edit_shoebox", edit=sent[99] | {"caption": "La boda"})
    room.host.does("edit_shoebox", edit=sent[99] | {"to": 0})
    room.host.does("edit_shoebox", edit=sent[0] | {"to": None})
    assert room.host.refused("edit_shoebox", edit=sent[0] | {"caption": "Tarde"}) == "stale"
    assert shoebox(room) == [each["photo"] for each in (sent[99], *sent[1:99])]
    assert room.party.host.plan.shoebox[0].caption == "La boda"


@pytest.mark.parametrize("minutes", [15, 45, 180])
@pytest.mark.parametrize(("photos", "photo_round"), [(2, None), (3, 1)])
def test_with_three_photos_or_more_the_second_round_is_about_them(
    room, minutes, photos, photo_round
):
    celebrating(room, photos=photos, minutes=minutes)
    room.now += 60 * minutes
    room.host.does("close_circle")
    assert evening(room)["photo_round"] == photo_round


@pytest.mark.parametrize("photos", [3, 5, 15, 40])
def test_each_writer_is_dealt_three_and_no_photo_more_often_than_it_must_be(room, photos):
    people = [*dealt(room, photos), *room.join("Tarde")]
    assert {len(set(hand(each))) for each in people} == {3}
    times = Counter(photo for each in people for photo in hand(each))
    assert max(times.values()) == -(-15 // photos)


def test_the_photo_that_was_picked_is_the_clue_and_the_round_takes_no_photo_of_ones_own(room):
    ana, bo, *others = dealt(room)
    picked = hand(ana)[2]
    assert ana.refused("circle_write", phrase="sol", photo=hand(bo)[0]) == "not_allowed"
    ana.does("circle_write", phrase="luna", photo=picked, keep=True)
    assert (
        ana.refused("attach_photo", duel=None, told="c2-p1", photo=ana.uploads()) == "not_allowed"
    )
    all_write([ana.does("consent", album=True), bo, *others])
    assert (ana.circle["phase"], ana.circle["photo"]) == ("solving", f"/media/{picked}")
    to_the_next_story(room)
    assert [media.photo_behind(room.party, each) for each in kept_in(room.party)] == [picked]


def test_after_stop_and_discard_only_the_photos_that_the_room_saw_are_left(room):
    for person in dealt(room):
        person.does("circle_write", phrase="sol", keep=True)
    room.host.does("forget_plan")
    to_the_next_story(room)
    seen = room.board.circle["photo"].removeprefix("/media/")
    room.host.does("stop_evening")
    assert (len(kept_in(room.party)), media.held(room.party)) == (4, {seen})


def play_with_a_shoebox(seed):
    """Yields the room and its guests after each step, from before Start to the tribute's end."""
    dice, room = Random(seed), Room(Random(seed))
    people = room.join(*NAMES, "Eva")
    sent = [{"photo": room.host.uploads()} for _ in range(dice.choice([3, 8, 30]))]
    room.host.does("plan_evening", **PLAN | {"minutes": 30}, shoebox=sent)
    yield room, people
    room.host.does("start_evening")
    while room.party.evening.kind != "album":
        yield room, people
        person, luck = dice.choice(people), dice.random()
        if person.can("circle_write") and not person.me["circle"]["done"]:
            photo, keep = dice.choice([*hand(person), None]), dice.random() < 0.5
            person.does("circle_write", phrase="sol y mar", photo=photo, keep=keep)
        elif luck < 0.3:
            send_one(room, person, dice)
        elif luck < 0.5 or not room.circle:
            room.wait(6)
            person.refused("join", name=str(luck)[:9])
            if where(room)[1] == "word":
                next_step(room)
        elif room.circle.number or luck > 0.9:
            next_step(room)


@pytest.mark.parametrize("seed", range(sized(4, 200)))
def test_no_photo_reaches_a_guest_or_a_board_before_its_time(seed):
    shown = set()
    for room, people in play_with_a_shoebox(seed):
        party, circle, tribute = room.party, room.circle, room.board.view["tribute"]
        shown |= {w.clue for w in written(party).values() if circle and w.author == circle.author}
        shown |= {tribute["snapshot"]["photo"]} if tribute and tribute["snapshot"] else set()
        hands = circle.hands or {} if circle and circle.phase == "writing" else {}
        secret = set(shoebox(room)) - shown
        for viewer in (*people, room.board, room.host):
            view, player = json.dumps(viewer.view), viewer.me["id"]
            assert {each for each in secret if each in view} == secret & {*hands.get(player, ())}
            fetched = {each for each in secret if may_fetch(party, each, player)}
            assert fetched <= {photo for each in hands.values() for photo in each}
        assert not secret & media.in_the_party_file(party)
    assert len(shown - {None}) >= 3
    assert saved_and_read(room.party) == room.party


def views_of(room, viewers, party):
    real, room.party = room.party, party
    views, room.party = [each.view for each in viewers], real
    return views


def test_nothing_tells_who_was_dealt_or_picked_a_photo_before_its_author_is_named():
    """A view that is the same when two writers change places can tell nothing of them."""
    phases = set()
    for room, people in chain.from_iterable(map(play_with_a_shoebox, range(sized(3, 200)))):
        party, circle = room.party, room.circle
        unnamed = [each for each in written(party).values() if each.clue and not each.is_over]
        if len(unnamed) < 2 or circle.phase == "story":
            continue
        one, two = sorted(unnamed, key=lambda each: each.author != circle.author)[:2]
        swap = {one.author: two.author, two.author: one.author}
        other = replace(
            circle,
            author=swap.get(circle.author, circle.author),
            played=frozenset(swap.get(each, each) for each in circle.played),
            hands={swap.get(each, each): photos for each, photos in circle.hands.items()},
        )
        swapped = party.with_state(other).with_contributions(
            replace(one, author=two.author), replace(two, author=one.author)
        )
        but = swap if circle.phase == "writing" else ()
        viewers = [*(each for each in people if each.me["id"] not in but), room.board, room.host]
        assert views_of(room, viewers, swapped) == views_of(room, viewers, party)
        phases.add(circle.phase)
    assert phases == {"writing", "solving", "voting"}


def test_as_the_vote_closes_the_guest_of_honour_is_asked_and_has_a_few_seconds(room):
    people = all_write(celebrating(room))
    next_step(room)
    assert (room.circle.phase, room.board.circle["asks_the_honoree"]) == ("voting", False)
    for person in people:
        person.does("circle_vote", player="p2" if person.id == "p1" else "p1")
    room.wait(ANSWERING_SECONDS - 1)
    assert (room.board.circle["asks_the_honoree"], room.board.circle["author"]) == (True, None)
    room.wait(1)
    assert room.board.circle["author"] == "p1"


def test_nobody_is_shown_points_and_none_reach_the_standings(room):
    _, bo, *_ = all_write(celebrating(room))
    bo.does("circle_guess", text="sol").does("circle_vote", player="p1")
    to_the_next_story(room)
    assert (bo.me["circle"]["points"], bo.circle["gains"]) == (0, [])
    assert not any(each["points"] for each in evening(room)["scores"])
    room.host.does("stop_evening").does("close_circle")
    assert not any(each["points"] for each in bo.view["lobby"]["standings"])


@pytest.mark.parametrize(("guests", "minutes"), [(4, 30), (14, 45), (14, 90), (40, 60)])
@pytest.mark.parametrize("seed", range(3))
def test_the_sent_in_phrases_that_the_plan_says_will_be_solved_are_solved(guests, minutes, seed):
    room, solved = Room(Random(seed)), 0
    sent = [{"name": name, "phrase": "mar"} for name in ("Luz", "Blas")]
    all_write(celebrating(room, map(str, range(guests)), minutes=minutes, sent_in=sent))
    promised = room.party.evening.acts[0].sent_in
    while circle := room.circle:
        solved += circle.phase == "solving" and circle.author in circle.senders
        room.now += 40
        next_step(room)
    assert solved == promised == 2


def test_a_lone_sent_in_phrase_does_not_give_itself_away_by_always_coming_first():
    def comes_first(seed):
        room = Room(Random(seed))
        all_write(celebrating(room, sent_in=[{"name": "Luz", "phrase": "mar"}]))
        return room.circle.author in room.circle.senders

    assert set(map(comes_first, range(20))) == {False, True}


def test_a_sent_in_phrase_with_a_voice_note_has_its_turn_however_late_the_evening_is(room):
    voice = room.host.uploads(".ogg")
    celebrating(room, sent_in=[{"name": "Luz", "phrase": "mar", "voice": voice}])
    room.now += 2 * 3600
    go_to(room, "sent_in")
    assert room.board.circle["voice"] == f"/media/{voice}"


def test_a_guest_with_no_phone_tells_their_own_story_and_was_there(room):
    celebrating(room, sent_in=[{"name": "Luz", "phrase": "mar", "note": "Zarza", "here": True}])
    go_to(room, "sent_in")
    circle = room.board.circle
    assert (circle["typed"], circle["sent_in"], circle["lines"]) == ("mar", False, None)
    assert room.party.chapters["e1"].also_there == ("Luz",)


@pytest.mark.parametrize("lines", ["", "¿Quién cocinaba?\n\n¿A qué olía?"])
def test_a_hosts_theme_has_its_own_questions_or_else_another_stock_one_each_time(room, lines):
    people = room.join(*NAMES)
    room.host.does("plan_evening", **PLAN, themes=["La cocina"])
    room.host.does("put_questions", key="La cocina", lines=lines)
    room.host.does("put_theme", key="La cocina", title="Su cocina").does("start_evening")
    go_to(room, "circle")
    all_write(people)
    asked = set()
    for _ in people:
        to_the_next_story(room)
        asked.add(room.board.circle["asked"])
    questions = [each["es"] for each in room.board.circle["questions"]]
    assert (questions, len(asked)) == ([each for each in lines.split("\n") if each], 4)
