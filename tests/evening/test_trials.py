"""The plan is the host's: a trial changes nothing in it, and gives none of it away."""

import pytest

from party.room.album.contents import album_of
from party.room.evening.planning import TEACHING_CARD
from party.views import plan as plan_view
from tests.support.evenings import NAMES, evening, go_to, where

AUNT = {"name": "Tía Luz", "phrase": "El barco de papel", "note": "Fue en agosto.", "kept": True}
ROSA = {"occasion": "celebration", "minutes": 60, "honoree_name": "Rosa", "title": "Los 70"}
FULL = ROSA | {"dedication": "Para ti", "sent_in": [AUNT]}


def set_up(room):
    return plan_view.set_up(room.party, room.themes, {})


def themes_shown(room):
    return [each.shown for each in set_up(room).programme.themes]


def tell_a_story(room, people):
    """Plays the first circle up to the story of a guest's phrase, which is kept."""
    room.wait(TEACHING_CARD)
    for person in people:
        person.does("circle_write", phrase="sol", keep=True)
    room.wait(1)
    while room.circle.phase != "story" or room.circle.author in room.circle.senders:
        room.host.does("circle_next")


def play_to_the_album(room, people):
    room.host.does("start_evening")
    tell_a_story(room, people)
    go_to(room, "album")
    room.host.does("stop_evening")


@pytest.mark.parametrize("plan", [ROSA, FULL])
@pytest.mark.parametrize("as_far_as", ["circle", "tribute", "album"])
def test_a_trial_leaves_the_plan_and_its_themes_as_they_were_and_no_chapter(room, plan, as_far_as):
    room.join(*NAMES)
    room.host.does("plan_evening", **plan).does("fix_themes")
    saved, shown = room.party.host.plan, themes_shown(room)
    room.host.does("start_evening")
    go_to(room, as_far_as)
    assert album_of(room.party).chapters == ()
    room.host.does("stop_evening")
    assert (room.party.host.plan, themes_shown(room), room.party.planned) == (saved, shown, True)
    assert (room.party.chapters, room.party.contributions, room.party.senders) == ({}, {}, {})


def test_a_phrase_that_a_guest_kept_in_a_trial_stays(room):
    ana, *_ = room.join(*NAMES)
    room.host.does("plan_evening", **FULL).does("start_evening")
    ana.does("write_ahead", phrase="sol", keep=True)
    go_to(room, "album")
    (free_play,) = album_of(room.host.does("stop_evening").room.party).chapters
    assert (free_play.title, [each.text for each in free_play.entries]) == (None, ["sol"])


def test_a_stopped_evening_keeps_nothing_unseen_and_the_next_start_can_delete_its_chapter(room):
    people = room.join(*NAMES)
    room.host.does("plan_evening", **FULL).does("start_evening")
    tell_a_story(room, people)
    room.host.does("close_circle").does("stop_evening")
    (chapter,) = album_of(room.party).chapters
    assert (chapter.dedication, {each.sent_in for each in chapter.entries}) == (None, {False})
    assert (room.party.planned, set_up(room).has_a_chapter) == (True, True)
    room.host.does("start_evening", replaces_chapter=True)
    assert (album_of(room.party).chapters, len(room.party.contributions)) == ((), 1)


def test_a_plan_that_reached_its_album_is_marked_as_played_and_can_be_played_again(room):
    people = room.join(*NAMES)
    room.host.does("plan_evening", **FULL)
    play_to_the_album(room, people)
    (chapter,) = album_of(room.party).chapters
    assert (chapter.dedication, chapter.entries[-1].text) == ("Para ti", AUNT["phrase"])
    assert (room.party.planned, set_up(room).played_on) == (False, "2026-12-25")
    room.host.does("replay_plan")
    assert (room.party.planned, set_up(room).may_stray) == (True, False)
    assert set_up(room.host.does("edit_plan", honoree_name="Blas").room).may_stray
    room.host.does("start_evening", keepsakes=False)
    tell_a_story(room, people)
    go_to(room, "album")
    assert set_up(room.host.does("replay_plan").room).may_stray


def test_keepsakes_come_along_to_another_occasion_only_if_the_host_says_so(room):
    room.join(*NAMES)
    room.host.does("plan_evening", **FULL).does("edit_plan", occasion="team")
    assert set_up(room).may_stray
    room.host.does("start_evening", keepsakes=False)
    assert (room.party.contributions, room.party.evening.front.dedication) == ({}, None)
    assert room.party.host.plan.dedication == "Para ti"


def test_looking_at_another_occasion_and_coming_back_loses_nothing(room):
    room.host.does("plan_evening", **FULL).does("fix_themes")
    room.host.does("put_theme", key=set_up(room).programme.themes[0].key, title="La cocina")
    before = set_up(room)
    room.host.does("edit_plan", occasion="two").does("fix_themes")
    room.host.does("edit_plan", occasion="celebration")
    assert set_up(room) == before


def test_a_theme_that_is_being_typed_over_is_found_after_another_screen_has_moved_it(room):
    room.host.does("plan_evening", **ROSA, themes=["Uno", "Dos", "Tres"])
    room.host.does("put_theme", key="Dos", title="Dos y ").does("move_theme", title="Tres", to=1)
    room.host.does("put_theme", key="Dos", title="Dos y medio")
    assert room.party.host.plan.themes[:3] == ("Uno", "Tres", "Dos y medio")


@pytest.mark.parametrize("change", [{"minutes": 20}, {"minutes": 120}, {"guests": 40}])
def test_the_theme_that_relatives_were_asked_for_stays_the_circles(room, change):
    def circles_theme():
        programme = set_up(room).programme
        circle = [act.kind for act in programme.acts].index("circle")
        return next(each.shown for each in programme.themes if each.act == circle)

    room.host.does("plan_evening", occasion="party", minutes=45).does("fix_themes")
    asked_for = circles_theme()
    room.host.does("edit_plan", **change)
    assert circles_theme() == asked_for


def test_an_unfinished_entry_is_saved_whole_and_is_left_out_of_the_evening(room):
    room.join(*NAMES)
    room.host.does("plan_evening", **FULL).does("add_entry", entry="a")
    room.host.does("edit_entry", entry="a", name="Blas").does("edit_entry", entry="a", phrase="80")
    room.host.does("plan_evening", **FULL, guests=9).does("start_evening")
    assert [each.phrase for each in room.party.host.plan.sent_in] == [AUNT["phrase"], "80"]
    assert [each.text for each in room.party.contributions.values()] == [AUNT["phrase"]]


def test_an_edit_of_a_plan_that_was_discarded_does_not_bring_it_back(room):
    discarded = room.host.does("plan_evening", **FULL).room.party.host.plan.id
    room.host.does("forget_plan")
    assert room.host.refused("edit_plan", plan=discarded, title="Otra") == "stale"
    assert room.party.host.plan is None


def test_the_guest_of_honour_is_whom_the_host_says_under_the_name_that_they_typed(room):
    rosa, *_ = room.join("Rosa", *NAMES)
    room.host.does("plan_evening", **ROSA | {"honoree_name": "Abuela Rosa"}).does("start_evening")
    themes = room.party.evening.acts
    (namesake,) = room.join("Abuela Rosa")
    assert evening(room)["honoree"] is None
    room.host.does("set_honoree", player=rosa.id).does("rename", player=rosa.id, name="Rosita")
    assert (evening(room)["honoree"], evening(room)["honoree_name"]) == (rosa.id, "Abuela Rosa")
    assert room.party.evening.acts == themes
    assert namesake.refused("set_honoree", player=namesake.id) == "not_allowed"
    assert evening(room.host.does("set_honoree", player=None).room)["honoree"] is None


@pytest.mark.parametrize(("answer", "honoree"), [({}, "p1"), ({"has_no_phone": True}, None)])
def test_start_picks_the_guest_who_has_exactly_that_name_unless_told_not_to(room, answer, honoree):
    room.join("Rosa", *NAMES)
    room.host.does("plan_evening", **ROSA).does("start_evening", **answer)
    assert (where(room)[1], evening(room)["honoree"]) == ("card", honoree)
