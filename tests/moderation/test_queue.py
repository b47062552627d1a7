"""What waits for the host, and what becomes of it."""

from party.room.activities.writing import OVERTIME_SECONDS, WRITING_SECONDS
from party.room.album.contents import album_of
from party.room.evening.planning import TEACHING_CARD
from party.themes import built_in
from tests.support.classes import allow_all, pupils, queue, send_back, texts, writing
from tests.support.evenings import in_play, where


def names(room):
    return [each["name"] for each in room.board.view["party"]["players"]]


def test_only_a_page_that_asks_gets_the_queue_and_only_when_there_is_one(room):
    assert queue(room) is None
    room.host.does("moderate", moderated=True)
    (ana,) = room.join("Ana")
    assert texts(room) == [("name", "Ana")]
    assert [each.view["review"] for each in (room.host, room.board, ana)] == [None] * 3


def test_a_guest_plays_under_a_neutral_name_and_can_ask_again_when_theirs_is_sent_back(room):
    room.join("Persona 2")
    room.host.does("rename", player="p1", name="Persona 2").does("moderate", moderated=True)
    (bo,) = room.join("Caraculo")
    assert (names(room), bo.can("ready")) == (["Persona 2", "Persona 3"], True)
    assert room.device("new").refused("join", name="CARACULO") == "name_taken"
    send_back(room, "Caraculo", "Tu nombre, por favor")
    assert (bo.me["sent_back"], queue(room)) == ("Tu nombre, por favor", [])
    bo.does("join", name="Bo").does("join", name="Bo")
    assert (texts(room), bo.me["sent_back"]) == ([("name", "Bo")], None)
    allow_all(room)
    assert (names(room), bo.can("join")) == (["Persona 2", "Bo"], False)


def test_a_theme_of_ones_own_waits_and_one_of_the_games_does_not(room):
    ana, bo = pupils(room, "Ana", "Bo")
    room.host.does("pair", sides=[[ana.id], [bo.id]])
    ana.does("propose", theme="Lo de Bo")
    assert (bo.duel["theme"], bo.refused("accept", theme="Lo de Bo")) == (None, "stale")
    allow_all(room)
    assert bo.duel["theme"] == "Lo de Bo"
    known = built_in()["childhood-stories"].title["es"]
    assert (bo.does("propose", theme=known).duel["theme"], queue(room)) == (known, [])


def test_a_duel_waits_for_both_phrases_and_a_changed_one_is_a_new_item(room):
    ana, bo = pupils(room, "Ana", "Bo")
    writing(room, ana, bo)
    ana.does("write", phrase="sol")
    bo.does("write", phrase="mar")
    read = [each["item"] for each in queue(room)]
    bo.does("write", phrase="culo")
    room.host.does("allow", items=read)
    assert (ana.phase, texts(room)) == ("writing", [("phrase", "culo")])
    assert room.host.refused("allow", items=read) == "stale"
    send_back(room, "culo")
    assert (bo.me["typed"], bo.me["sent_back"], ana.me["sent_back"]) == ("culo", "Otra", None)
    bo.does("write", phrase="mar")
    allow_all(room)
    assert ana.does("guess", text="mal").phase == "playing"
    assert bo.me["near_miss"] is None


def test_turning_it_off_lets_nothing_through_but_what_is_written_again(room):
    ana, bo = pupils(room, "Ana", "Bo")
    writing(room, ana, bo)
    room.join("Cai")
    ana.does("write", phrase="sol")
    room.host.does("moderate", moderated=False)
    bo.does("write", phrase="mar")
    assert (names(room)[2], bo.phase) == ("Persona 3", "writing")
    assert ana.does("write", phrase="sal").phase == "playing"


def test_turning_it_on_takes_down_names_and_own_themes_and_stops_a_duel_with_its_moves(room):
    ana, _ = room.duel("Ana", "Bo", phrases=("sol", "mar"))
    room.dice.tiles.append("M")
    ana.does("draw")
    room.host.does("moderate", moderated=True)
    assert [text for _, text in texts(room)] == ["Ana", "Bo", "La niñez", "sol", "mar"]
    assert [word for word in ("Ana", "niñez") if word in str(room.board.view)] == []
    assert not ana.can("draw")
    allow_all(room)
    duel = ana.duel
    assert (duel["phase"], duel["theme"], duel["sides"][0]["board"]) == (
        "playing",
        "La niñez",
        "M__",
    )


def test_a_circle_waits_for_its_phrases_and_plays_only_those_that_were_allowed(room):
    ana, bo, cai = pupils(room, "Ana", "Bo", "Cai")
    room.host.does("open_circle", theme="El mar")
    ana.does("circle_write", phrase="sol")
    bo.does("circle_write", phrase="mar")
    allow_all(room)
    cai.does("circle_write", phrase="culo")
    room.wait(600)
    assert ana.circle["phase"] == "writing"
    room.host.does("circle_next")
    assert ana.circle["total"] == 2
    room.host.does("close_circle")
    assert (queue(room), cai.can("keep")) == ([], False)


def test_a_line_for_the_album_waits_and_what_was_kept_before_is_hidden_meanwhile(room):
    ana, bo = room.duel("Ana", "Bo", phrases=("uno", "dos"))
    ana.does("concede").does("keep", told=ana.me["told"]["id"], kept=True)
    pupils(room)
    writing(room, ana, bo)
    ana.does("write", phrase="sol")
    bo.does("write", phrase="mar")
    allow_all(room)
    ana.does("concede").does("keep", told=ana.me["told"]["id"], kept=True, note="En julio")
    assert [(each.text, each.note) for each in album_of(room.party).entries] == [("sol", None)]
    allow_all(room)
    room.host.does("moderate", moderated=False)
    assert [each.note for each in album_of(room.party).entries] == [None, "En julio"]


def test_a_class_is_moderated_at_its_level_and_its_clock_does_not_run_out_on_a_waiting_pupil(room):
    people = room.join("Ana", "Bo", "Cai", "Dan")
    room.host.does("start_evening", occasion="class", minutes=45, pack="B1")
    assert len(queue(room)) == 4
    room.wait(TEACHING_CARD)
    b1 = [each.title["es"] for each in built_in().values() if each.level == "B1"]
    assert people[0].duel["theme"] in b1
    for person in people:
        person.does("write", phrase=f"la de {'abcd'[people.index(person)]}")
    room.wait(10 * WRITING_SECONDS)
    room.wait(50)
    send_back(room, "la de a")
    allow_all(room)
    room.wait(55)
    assert (where(room), people[0].phase) == (("tables", "writing"), "writing")
    room.wait(5)
    room.wait(OVERTIME_SECONDS)
    assert where(room) == ("tables", "playing")


def test_the_learners_pack_has_both_levels_and_starters_in_each_language():
    themes = [each for each in built_in().values() if each.pack == "learners"]
    assert (len(themes) >= 22, {each.level for each in themes}) == (True, {"A2", "B1"})
    for theme in themes:
        es, en = (theme.starters_under(theme.title[language]) for language in ("es", "en"))
        assert (len(es), len(en), es != en) == (3, 3, True)


def test_a_duel_that_was_stopped_shows_no_board_and_its_round_gets_its_clock_again(room):
    ana, *_ = in_play(room)
    room.host.does("moderate", moderated=True)
    assert [side["board"] for side in ana.duel["sides"]] == [None, None]
    room.wait(1)
    allow_all(room)
    assert (where(room), ana.phase) == (("tables", "playing"), "playing")


def test_a_phrase_written_while_its_theme_was_waiting_reaches_the_album(room):
    ana, bo = room.pair("Ana", "Bo")
    ana.does("propose", theme="Lo nuestro")
    bo.does("accept", theme="Lo nuestro")
    room.host.does("moderate", moderated=True)
    for person in (ana, bo):
        person.does("write", phrase="sol")
    allow_all(room)
    ana.does("concede").does("keep", told=ana.me["told"]["id"], kept=True)
    assert [each.theme for each in album_of(room.party).entries] == ["Lo nuestro"]
