"""An evening that is stopped or abandoned, and a plan that is played twice in one party."""

import pytest

from party.room.album.chapters import hidden_from
from party.room.album.contents import album_of
from party.room.evening.planning import TEACHING_CARD
from party.views import plan as plan_view
from tests.support.evenings import NAMES, celebrating, go_to, next_step, to_the_next_story

LUZ = {"name": "Luz", "phrase": "El barco", "note": "Fue en agosto.", "kept": True}
LAST = {"name": "Eva", "phrase": "La carta", "kept": True, "last": True}
UNKEPT = {"name": "Ivo", "phrase": "El secreto", "last": True}


def with_stories_told(room, **more):
    """Rosa's celebration, in which Luz's phrase and one of a guest's have come up."""
    people = celebrating(room, photos=2, dedication="Para ti", sent_in=[LUZ, LAST, UNKEPT], **more)
    for person in people:
        person.does("circle_write", phrase="sol", keep=person is people[0])
    room.wait(1)
    while {"sol", "El barco"} - {each.text for each in room.told.values() if each.is_kept}:
        to_the_next_story(room)
    return people


def texts_of(chapter):
    return sorted(each.text for each in chapter.all_entries)


@pytest.mark.parametrize("is_stopped", [True, False])
def test_one_command_gives_it_the_rest_of_its_plan_and_nothing_twice(room, is_stopped):
    with_stories_told(room)
    if is_stopped:
        room.host.does("stop_evening")
        own = room.host.uploads()
        room.host.does("edit_album_photos", chapter="e1", edit={"photo": own})
    assert album_of(room.party).chapters[0].dedication is None
    room.host.does("complete_chapter", chapter="e1")
    (chapter,) = album_of(room.party).chapters
    assert (chapter.dedication, texts_of(chapter)) == ("Para ti", ["El barco", "La carta", "sol"])
    assert [each.caption for each in chapter.shoebox] == ["Foto 0", "Foto 1", *[None] * is_stopped]
    assert (room.party.evening, room.party.planned) == (None, False)
    assert "El secreto" not in [each.text for each in room.party.contributions.values()]
    assert room.host.refused("complete_chapter", chapter="e1") == "not_allowed"


def test_it_does_not_bring_back_a_phrase_that_the_host_took_out_of_the_album(room):
    with_stories_told(room)
    (told,) = [each.id for each in room.told.values() if each.text == "El barco"]
    room.host.does("stop_evening").does("keep", told=told, kept=False)
    room.host.does("complete_chapter", chapter="e1")
    assert texts_of(album_of(room.party).chapters[0]) == ["La carta", "sol"]


def test_it_does_not_bring_back_a_photo_that_the_host_took_out_of_the_album(room):
    with_stories_told(room)
    go_to(room, "tribute")
    while room.host.view["tribute"]["phase"] != "toast":
        next_step(room)
    first, second = (each.photo for each in room.party.host.plan.shoebox)
    room.host.does("stop_evening")
    room.host.does("edit_album_photos", chapter="e1", edit={"photo": first, "to": None})
    room.host.does("complete_chapter", chapter="e1")
    assert list(album_of(room.party).photos) == [second]


def test_a_photo_that_the_host_takes_out_also_leaves_the_phrase_that_it_was_a_clue_for(room):
    people = celebrating(room, photos=4)
    while not (room.circle and room.circle.hands):
        room.host.does("next_act", act=room.party.evening.act)
        room.wait(TEACHING_CARD)
    for person in people:
        person.does("circle_write", phrase="sol", keep=True)
    to_the_next_story(room)
    go_to(room, "album")
    entry = next(each for each in album_of(room.party).entries if each.photo)
    room.host.does("edit_album_photos", chapter="e1", edit={"photo": entry.photo, "to": None})
    assert entry.photo not in album_of(room.party).photos
    assert album_of(room.party).find(entry.id)[1].text == "sol"


def test_the_host_is_offered_the_album_though_nobody_has_kept_a_phrase(room):
    for person in celebrating(room, dedication="Para ti"):
        person.does("circle_write", phrase="sol")
    to_the_next_story(room)
    room.host.does("podium", podium=True)
    assert room.host.view["desk"]["album_to_finish"] == room.host.view["desk"]["party"]


def write_down_a_sent_in_story(room, text):
    """Skips to the sent-in phrases and then to the album, where the host writes one's story."""
    go_to(room, "sent_in")
    while room.circle.phase != "story" or room.party.senders[room.circle.author].name != "Eva":
        room.host.does("circle_next")
    go_to(room, "album")
    (told,) = [each.id for each in room.told.values() if each.text == "La carta"]
    room.host.does("annotate", told=told, account=text)


def test_a_sent_in_story_that_was_written_down_outlasts_an_evening_with_no_other(room):
    celebrating(room, dedication="Para ti", sent_in=[LAST])
    write_down_a_sent_in_story(room, "Llegó en mayo.")
    room.host.does("stop_evening")
    (chapter,) = album_of(room.party).chapters
    assert (chapter.dedication, chapter.entries[0].account) == (None, "Llegó en mayo.")
    (rosa,) = room.join("Rosa")
    assert hidden_from(room.party, rosa.id) == ("e1",)


def test_it_is_offered_at_the_album_of_a_second_start_and_repeats_nothing_from_that(room):
    with_stories_told(room)
    room.host.does("stop_evening").does("start_evening")
    write_down_a_sent_in_story(room, "Llegó en mayo.")
    room.host.does("complete_chapter", chapter="e1")
    (chapter,) = album_of(room.party).chapters
    assert (chapter.dedication, texts_of(chapter)) == ("Para ti", ["El barco", "La carta", "sol"])
    assert [each.account for each in chapter.entries if each.account] == ["Llegó en mayo."]


def test_lines_for_a_last_word_after_a_second_start_join_the_stories(room):
    with_stories_told(room)
    (rosa,) = room.join("Rosa")
    rosa.does("consent", album=True)
    room.host.does("stop_evening").does("start_evening")
    go_to(room, "tribute")
    while room.host.view["tribute"]["phase"] != "word":
        next_step(room)
    go_to(room, "album")
    (word,) = [each.id for each in room.told.values() if each.is_a_last_word]
    rosa.does("attach_note", told=word, circle=None, duel=None, note="Gracias")
    room.host.does("stop_evening")
    assert [each.note for each in album_of(room.party).chapters[0].honoree.words] == ["Gracias"]


def test_a_second_start_hides_nothing_from_the_tv_if_nobody_new_has_come(room):
    with_stories_told(room)
    room.host.does("stop_evening").does("start_evening").does("stop_evening")
    assert hidden_from(room.party, None) == ()


def test_it_does_not_repeat_a_phrase_that_was_corrected_in_the_plan_after_it_came_up(room):
    with_stories_told(room)
    entry = room.party.host.plan.sent_in[0].key
    room.host.does("stop_evening").does("edit_entry", entry=entry, name="Tía Luz")
    room.host.does("complete_chapter", chapter="e1")
    assert texts_of(album_of(room.party).chapters[0]) == ["El barco", "La carta", "sol"]


def test_neither_a_trial_nor_an_evening_that_reached_its_album_is_offered_that(room):
    people = celebrating(room, dedication="Para ti")
    assert not room.host.can("complete_chapter")
    for person in people:
        person.does("circle_write", phrase="sol")
    to_the_next_story(room)
    assert room.host.can("complete_chapter") and not people[0].can("complete_chapter")
    go_to(room, "album")
    assert not room.host.can("complete_chapter")


def test_a_last_word_that_is_recorded_after_a_second_start_joins_the_stories(room):
    with_stories_told(room, honoree_kept=True)
    room.record()
    room.host.does("stop_evening").does("start_evening")
    go_to(room, "tribute")
    while (take := room.host.view["party"]["take"]) is None:
        room.wait(5)
    voice = room.host.uploads(".mp3")
    room.host.does("attach_voice", take=take, voice=voice).does("stop_evening")
    room.wait(1)
    (chapter,) = album_of(room.party).chapters
    assert [each.voice for each in chapter.honoree.words] == [voice]


@pytest.mark.parametrize("is_speaking", [False, True])
def test_the_host_can_say_after_start_that_the_last_word_may_be_kept(room, is_speaking):
    with_stories_told(room)
    room.record()
    if is_speaking:
        go_to(room, "tribute")
        while room.host.view["tribute"]["phase"] != "word":
            room.wait(5)
        assert room.host.view["party"]["take"] is None
    room.host.does("set_honoree", player=None, honoree_kept=True)
    go_to(room, "tribute")
    for _ in range(4):
        room.wait(5)
    assert room.host.view["party"]["take"] is not None
    room.host.does("set_honoree", player=None, honoree_kept=False)
    assert room.host.view["party"]["take"] is None
    assert album_of(room.party).chapters[0].honoree.words == ()


def test_whoever_comes_after_a_trial_sees_its_chapter_only_once_the_plan_is_played(room):
    ana, *_ = with_stories_told(room)
    room.host.does("stop_evening")
    (rosa,) = room.join("Rosa")
    hidden = [hidden_from(room.party, reader) for reader in (ana.id, rosa.id, None)]
    assert hidden == [(), ("e1",), ("e1",)]
    room.host.does("complete_chapter", chapter="e1")
    assert hidden_from(room.party, rosa.id) == ()


def test_the_host_can_delete_a_trials_chapter_afterwards_but_not_the_one_in_play(room):
    people = with_stories_told(room)
    room.host.does("stop_evening").does("start_evening")
    room.wait(TEACHING_CARD)
    for person in people:
        person.does("circle_write", phrase="mar", keep=True)
    while "mar" not in [each.text for each in room.told.values()]:
        to_the_next_story(room)
    assert room.host.refused("delete_chapter", chapter="e2") == "stale"
    assert people[0].refused("delete_chapter", chapter="e1") == "not_allowed"
    room.host.does("delete_chapter", chapter="e1")
    album = album_of(room.party)
    assert album.only_evening and "sol" not in texts_of(album.only_evening)
    # The phrases that their authors had not kept were never the host's to delete.
    assert [each.author for each in room.told.values() if each.text == "sol"] == ["p2", "p3", "p4"]


def test_a_plan_that_is_corrected_still_knows_its_chapter(room):
    with_stories_told(room)
    plan = {"occasion": "celebration", "minutes": 30, "honoree_name": "Rosa"}
    room.host.does("stop_evening").does("plan_evening", **plan)
    room.host.does("start_evening", replaces_chapter=True)
    assert album_of(room.party).chapters == ()


def test_photos_that_are_added_before_any_occasion_is_picked_are_for_the_first_that_is(room):
    def may_stray():
        return plan_view.set_up(room.party, room.themes, {}).may_stray

    room.join(*NAMES)
    room.host.does("edit_shoebox", edit={"photo": room.host.uploads()})
    room.host.does("edit_plan", occasion="celebration")
    assert not may_stray()
    room.host.does("edit_plan", occasion="team")
    assert may_stray()


@pytest.mark.parametrize(
    "then",
    [("start_evening", {}), ("edit_plan", {"honoree_name": "Juan"})],
    ids=["during another evening", "for someone else"],
)
def test_the_rest_of_the_plan_is_not_offered(room, then):
    with_stories_told(room)
    assert room.host.does("stop_evening").can("complete_chapter")
    assert not room.host.does(then[0], **then[1]).can("complete_chapter")


def test_keepsakes_that_the_host_left_out_are_not_offered_again(room):
    people = celebrating(room, dedication="Para ti")
    room.host.does("stop_evening").does("start_evening", keepsakes=False)
    room.wait(TEACHING_CARD)
    for person in people:
        person.does("circle_write", phrase="sol")
    to_the_next_story(room)
    assert not room.host.does("stop_evening").can("complete_chapter")


@pytest.mark.parametrize("command", ["complete_chapter", "delete_chapter"])
def test_a_circle_that_a_stop_left_open_closes_before_it_loses_its_senders(room, command):
    with_stories_told(room)
    assert room.host.does("stop_evening").circle
    room.host.does(command, chapter="e1")
    assert room.board.view["circle"] is None


def test_a_last_word_can_be_withdrawn_during_the_toast(room):
    with_stories_told(room, honoree_kept=True)
    go_to(room, "tribute")
    while room.host.view["tribute"]["phase"] != "toast":
        next_step(room)
    assert len(album_of(room.party).chapters[0].honoree.words) == 1
    room.host.does("set_honoree", player=None, honoree_kept=False)
    assert album_of(room.party).chapters[0].honoree.words == ()
