"""One answer keeps what a guest tells to the room, and the wait after sealing is for the story."""

from random import Random

import pytest

from party.room import media
from party.room.activities.duels.arrangement import featured
from party.room.album.contents import album_of, kept_in
from party.room.moderation import record
from tests.support.classes import allow_all, pupils, texts, writing
from tests.support.evenings import (
    celebrating,
    go_to,
    in_play,
    in_the_circle,
    next_step,
    to_the_next_story,
    where,
)
from tests.support.random_commands import marked
from tests.support.room import Room
from tests.support.size import sized


def kept(room):
    return [each.id for each in kept_in(room.party)]


def told_to_the_room(room):
    """The authors' ids, each with the duel or circle, as the TV has them."""
    circle, duel, match = room.board.circle, room.board.duel, featured(room.party)
    if circle and circle["author"]:
        return {(circle["author"], circle["id"])}
    if duel and duel["phase"] == "story" and not match.private:
        return {(writer, duel["id"]) for writer in match.writers}
    return set()


@pytest.mark.parametrize("occasion", ["party", "celebration", "team", "two"])
@pytest.mark.parametrize("seed", range(sized(1, 50)))
def test_whoever_taps_only_yes_has_in_the_album_exactly_what_they_told_to_the_room(occasion, seed):
    dice, room, heard = Random(seed), Room(Random(seed)), set()
    people = room.join("Ana", "Bo", "Cai", "Dan")
    agreeing = {each.does("consent", album=True).id for each in people[::2]}
    people[1].does("consent", album=False)
    room.host.does("start_evening", occasion=occasion, minutes=45, honoree_name="Rosa")
    while where(room)[0] not in ("awards", "tribute", "album"):
        for person in dice.sample(people, 4):
            for seal in {"write", "circle_write"}.intersection(person.me["actions"]):
                person.does(seal, phrase=marked(room.marks))
            if person.phase == "theme" and person.refused("accept", theme="Mar"):
                person.does("propose", theme="Mar")
            person.refused("finish" if person.phase == "story" else "concede")
            heard |= told_to_the_room(room)
        room.wait(30)
        heard |= told_to_the_room(room)
        if room.circle and room.circle.number:
            next_step(room)
            heard |= told_to_the_room(room)
    expected = {(author, of) for author, of in heard if author in agreeing}
    assert {(each.author, each.of) for each in kept_in(room.party)} == expected != set()


def test_a_yes_reaches_the_story_that_is_being_told_and_no_further_back(room):
    ana, bo, *_ = in_the_circle(room)
    to_the_next_story(room)
    to_the_next_story(room)
    assert (ana.me["consent"], kept(room)) == (None, [])
    for person in (ana, bo):
        person.does("consent", album=True)
    assert (kept(room), bo.me["told"]["kept"]) == (["c1-p2"], True)


def test_one_tap_leaves_a_story_out_and_keep_overrides_the_answer(room):
    ana, bo, cai, dan = celebrating(room)
    for person, answer, keep in [(ana, True, None), (bo, True, False), (cai, False, True)]:
        person.does("consent", album=answer).does("circle_write", phrase="sol", keep=keep)
    dan.does("circle_pass")
    to_the_next_story(room)
    ana.does("keep", told="c1-p1", kept=False).does("consent", album=True, voice=True)
    while room.circle:
        next_step(room)
    assert kept(room) == ["c1-p3"]


def test_a_tables_phrase_waits_for_a_tap_even_if_the_table_is_on_the_tv(room):
    room.record()
    ana, *_ = people = in_play(room)
    for person in people:
        person.does("consent", album=True, voice=True).does("share", shared=True)
    room.host.does("end_round")
    assert (room.board.duel["phase"], room.board.view["party"]["take"]) == ("story", None)
    assert kept(room) == []
    assert kept(ana.does("keep", told=(told := ana.me["told"]["id"]), kept=True).room) == [told]


def test_an_answer_about_the_voice_stays_and_another_name_on_the_phone_is_asked_afresh(room):
    ana, _ = room.duel("Ana", "Bo")
    room.host.does("pause", paused=True)
    assert ana.does("consent", album=True).me["consent"] == {"album": True, "voice": None}
    ana.does("consent", album=True, voice=True).does("consent", album=False)
    assert ana.does("quit").does("join", name="Eva").me["consent"] is None
    assert ana.does("quit").does("join", name="Ana").me["consent"] == {
        "album": False,
        "voice": True,
    }


def test_lines_follow_a_rewritten_phrase_and_nobody_else_reads_them_but_in_the_album(room):
    ana, *others = people = celebrating(room)
    ana.does("consent", album=True).does("circle_write", phrase="luna")
    ana.does("attach_note", duel=None, circle="c1", note="Zarza\n" + "a" * 594)
    for person in people:
        person.does("circle_write", phrase="sol")
    while room.circle.phase != "story":
        next_step(room)
        assert "Zarza" not in str([each.view for each in (*others, room.board, room.host)])
    assert album_of(room.party).entries[0].note.startswith("Zarza\n")


def test_in_a_class_the_lines_written_while_waiting_reach_the_album_once_they_are_allowed(room):
    ana, bo = pupils(room, "Ana", "Bo")
    writing(room, ana.does("consent", album=True), bo)
    ana.does("write", phrase="sol").does("attach_note", note="Fue en agosto")
    bo.does("write", phrase="mar")
    allow_all(room)
    bo.does("concede")
    assert (texts(room), kept_in(room.party)[0].note) == ([("note", "Fue en agosto")], None)
    allow_all(room)
    assert kept_in(room.party)[0].note == "Fue en agosto"
    ana.does("attach_note", note="Otra").does("forget", told="d1-p1")
    assert record.queue(room.party) == []
    assert {"sol", "Fue en agosto"} <= {each.text for each in room.party.record.values()}


@pytest.mark.parametrize("by", ["its author", "the host"])
def test_deleting_a_story_as_it_is_told_takes_all_that_is_attached_and_play_goes_on(room, by):
    room.record()
    ana, bo, *_ = in_the_circle(room)
    ana.does("consent", album=True, voice=True)
    assert ana.refused("forget", told="c1-p1") == "not_allowed"
    ana.does("attach_photo", duel=None, told="c1-p1", photo=ana.uploads())
    to_the_next_story(room)
    room.host.does("pause", paused=True)
    room.host.does("attach_voice", take="c1-p1", voice=room.host.uploads(".mp3"))
    assert (len(media.held(room.party)), bo.refused("forget", told="c1-p1")) == (2, "not_allowed")
    if by == "the host":
        room.host.does("keep", told="c1-p1", kept=False)
    else:
        ana.does("forget", told="c1-p1")
    room.host.does("pause", paused=False)
    assert (room.told, media.held(room.party), ana.me["take"]) == ({}, set(), None)
    assert ana.does("circle_next").circle["number"] == 2


def test_a_trial_leaves_no_last_word_in_the_album(room):
    ana, *_ = celebrating(room, honoree="p1")
    ana.does("consent", album=True)
    go_to(room, "tribute")
    go_to(room, "album")
    room.host.does("stop_evening")
    assert kept(room) == []
