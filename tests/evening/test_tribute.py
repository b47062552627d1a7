"""A celebration ends with old photos, the guest of honour's last word and a toast."""

import pytest

from party.room.activities.tribute import steps
from party.room.album.access import may_fetch
from party.room.album.contents import album_of, kept_in
from party.room.state import HOSTS
from tests.support.evenings import (
    NAMES,
    calling,
    celebrating,
    evening,
    go_to,
    next_step,
    to_the_next_story,
    where,
)


def tribute(room):
    return room.board.view["tribute"]


def tell_one(room, people):
    """Everyone writes for the open circle, and the first of the stories is told and kept."""
    for person in people:
        person.does("consent", album=True).does("circle_write", phrase="sol")
    to_the_next_story(room)


def at_the_word(room, **plan):
    people = celebrating(room, **plan)
    tell_one(room, people)
    go_to(room, "tribute")
    return people


def captions_that_pass(room):
    seen = []
    while tribute(room)["phase"] == "photos":
        seen.append(tribute(room)["snapshot"]["caption"])
        room.wait(room.party.floor.deadline.seconds + 0.1)
    return seen


def test_the_photos_that_no_story_had_pass_by_in_order_and_then_comes_the_last_word(room):
    people = celebrating(room, photos=5, dedication="Para ti")
    room.host.does("close_circle")
    go_to(room, "circle")
    tell_one(room, people)
    used = room.board.circle["photo"].removeprefix("/media/")
    unused = [each.caption for each in room.party.host.plan.shoebox if each.photo != used]
    go_to(room, "tribute")
    assert (captions_that_pass(room), len(unused)) == (unused, 4)
    assert (tribute(room)["phase"], tribute(room)["dedication"]) == ("word", None)


def test_at_most_twenty_pass_and_a_photo_that_an_earlier_start_used_is_among_them(room):
    people = celebrating(room, photos=22)
    room.host.does("close_circle")
    go_to(room, "circle")
    for person in people:
        person.does("circle_write", phrase="sol")
    while room.circle:
        next_step(room)
    room.host.does("stop_evening").does("start_evening")
    go_to(room, "tribute")
    assert captions_that_pass(room) == [f"Foto {number}" for number in range(20)]


def test_a_phrase_that_was_saved_for_the_end_comes_last_before_the_tribute(room):
    sent = [{"name": name, "phrase": name, "last": name == "Luz"} for name in ("Luz", "Blas")]
    celebrating(room, sent_in=sent)
    assert [room.party.senders[each].name for each in room.circle.senders] == ["Blas"]
    go_to(room, "sent_in")
    heard = []
    while room.circle:
        heard.append(room.board.circle["typed"])
        next_step(room)
    assert (heard, where(room)[0]) == (["Blas", "Luz"], "tribute")


def test_the_last_word_has_no_clock_and_anyone_may_end_it_after_a_minute(room):
    ana, bo, *_ = people = at_the_word(room, honoree="p1")
    assert (evening(room)["countdown"], ana.can("end_word")) == (None, True)
    room.wait(steps.WORD_SECONDS - 1, gone=people)
    assert (bo.refused("end_word"), calling(room)) == ("not_allowed", [])
    room.wait(300)
    assert (tribute(room)["phase"], room.board.refused("end_word")) == ("word", "not_allowed")
    assert (tribute(bo.does("end_word").room)["phase"], bo.can("end_word")) == ("toast", False)


def test_the_toast_brings_the_dedication_and_stays_up_through_the_album(room):
    _, bo, *_ = at_the_word(room, dedication="Para ti")
    next_step(room)
    bo.does("raise_glass")
    assert (tribute(room)["raised"], bo.refused("raise_glass")) == (["p2"], "not_allowed")
    room.wait(steps.TOAST_SECONDS)
    assert (where(room)[0], tribute(room)["dedication"]) == ("album", "Para ti")


@pytest.mark.parametrize("agreed", [False, True])
def test_with_no_phone_it_is_recorded_and_kept_only_if_the_host_says_that_they_agreed(room, agreed):
    room.record()
    at_the_word(room, honoree_kept=agreed)
    take, voice = room.board.view["party"]["take"], room.host.uploads(".mp3")
    go_to(room, "album")
    assert (room.host.refused("attach_voice", take="e1-he1", voice=voice) is None) == agreed
    room.host.does("stop_evening")
    said = [(each.id, each.voice) for each in kept_in(room.party) if each.is_a_last_word]
    assert (said, bool(take)) == ([(take, voice)] * agreed, agreed)


def test_with_a_phone_their_own_answers_decide_whatever_the_host_said(room):
    room.record()
    ana, *_ = celebrating(room, honoree="p1", honoree_kept=True)
    go_to(room, "tribute")
    assert (ana.me["take"], ana.me["told"]["kept"]) == (None, False)
    ana.does("consent", album=False, voice=True)
    room.host.does("attach_voice", take=ana.me["take"], voice=(voice := room.host.uploads(".mp3")))
    assert [may_fetch(room.party, voice, each) for each in (ana.id, HOSTS)] == [True, False]


def test_the_room_is_not_recorded_for_a_guest_of_honour_who_has_gone_home(room):
    room.record()
    ana, *_ = celebrating(room, honoree="p1")
    ana.does("consent", album=True, voice=True).does("quit")
    go_to(room, "tribute")
    assert (tribute(room)["phase"], room.board.view["party"]["take"]) == ("word", None)


def test_they_or_the_host_pick_a_kept_story_to_remember_during_the_evening_or_after_it(room):
    ana, bo, cai, _ = people = celebrating(room, honoree="p1")
    assert not (ana.can("remember") or room.host.can("remember"))
    tell_one(room, people)
    to_the_next_story(room)
    assert cai.refused("remember", told="c1-p2") == "not_allowed"
    ana.does("remember", told="c1-p2")
    assert room.party.chapters["e1"].remembered == "c1-p2"
    bo.does("keep", told="c1-p2", kept=False)
    assert ana.refused("remember", told="c1-p2") == "stale"
    room.host.does("stop_evening").does("remember", told="c1-p3")
    assert room.party.chapters["e1"].remembered == "c1-p3"


def test_a_celebration_gives_no_award_even_when_it_is_stopped(room):
    people = celebrating(room)
    for person in people:
        person.does("circle_write", phrase="sol", keep=True)
    people[1].does("circle_guess", text="sol")
    to_the_next_story(room)
    room.host.does("stop_evening")
    assert album_of(room.party).chapters[0].prizes == ()


def test_the_guest_of_honours_phrase_is_kept_under_the_heading_that_they_were_shown(room):
    rosa, ana, *_ = celebrating(room, names=("Rosa", *NAMES))
    for person in (rosa, ana):
        person.does("circle_write", phrase="sol")
    themes = {each.author: each.theme for each in room.party.contributions.values()}
    assert themes == {rosa.id: "Unas palabras para todos", ana.id: room.circle.theme}
