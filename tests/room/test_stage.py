import pytest

from tests.support.room import seal


@pytest.fixture
def crowd(room):
    """Ana and Bo on the stage, with Cai and Dan next in line."""
    return (*room.duel("Ana", "Bo"), *room.duel("Cai", "Dan"))


def test_nothing_starts_over_a_story_by_itself(room, crowd):
    ana, _, cai, _ = crowd
    ana.does("concede").does("finish")
    room.wait(3600)
    assert cai.phase == "waiting"


def test_the_next_pair_may_begin_once_one_side_has_finished(room, crowd):
    ana, bo, cai, _ = crowd
    eva, _ = room.duel("Eva", "Flor")
    ana.does("concede")
    assert cai.refused("begin") == "not_allowed"
    ana.does("finish")
    assert eva.refused("begin") == "not_allowed"
    assert (cai.does("begin").phase, bo.can("ready")) == ("playing", True)


def test_the_next_pair_may_begin_after_three_minutes_and_the_one_behind_after_six(room, crowd):
    ana, _, cai, _ = crowd
    eva, _ = room.duel("Eva", "Flor")
    ana.does("concede")
    for seconds, allowed in [(179, [False, False]), (1, [True, False]), (180, [True, True])]:
        room.wait(seconds)
        assert [cai.can("begin"), eva.can("begin")] == allowed


def test_the_host_can_free_the_stage(room, crowd):
    crowd[0].does("concede")
    room.host.does("end_stories")
    assert crowd[2].phase == "playing"


def test_a_duel_whose_players_have_all_gone_gives_up_the_stage_but_keeps_its_moves(room, crowd):
    ana, bo, cai, dan = crowd
    played = ana.does("draw").duel
    room.wait(60, gone=[ana])
    assert cai.phase == "waiting"
    room.wait(60, gone=[ana, bo])
    assert (cai.phase, ana.phase) == ("playing", "waiting")
    cai.does("concede").does("finish")
    dan.does("finish")
    assert ana.phase == "waiting"
    room.wait(1)
    assert ana.duel == played


def test_a_story_whose_tellers_have_gone_closes_only_if_someone_is_waiting(room):
    tellers = room.duel("Ana", "Bo")
    tellers[0].does("concede")
    room.wait(600, gone=tellers)
    assert tellers[0].phase == "story"
    assert (room.duel("Cai", "Dan")[0].phase, tellers[0].phase) == ("playing", None)


def test_players_who_walk_off_with_their_phones_on_can_be_sent_back_to_the_line(room, crowd):
    ana, _, cai, _ = crowd
    room.wait(299)
    ana.does("draw")
    room.wait(299)
    assert not cai.can("begin")
    room.wait(1)
    assert (cai.does("begin").phase, ana.phase) == ("playing", "waiting")


def test_someone_who_has_gone_is_not_paired_until_they_are_back(room):
    ana, bo = room.join("Ana", "Bo")
    room.wait(60, gone=[ana.does("ready", ready=True)])
    assert bo.does("ready", ready=True).phase is None
    room.wait(1)
    assert bo.phase == "theme"


def test_at_tables_everyone_plays_at_once_and_the_board_gets_no_letter(room, crowd):
    room.host.does("configure", format="tables")
    room.dice.tiles = ["A"]
    crowd[2].does("draw")
    crowd[0].does("concede")
    view = room.board.view
    assert (view["duel"], room.join("Eva")[0].duel) == (None, None)
    assert [table["winner"] for table in view["tables"]] == [1, None]
    assert view["tables"][1]["sides"][0] == {"players": ["p3"], "bowl": 30, "open": 3, "boxes": 13}
    assert "niñez" not in str(view) and "abuela" not in str(view).lower()


def test_a_table_is_on_the_board_only_while_both_sides_share_it(room, crowd):
    ana, bo, cai, dan = crowd
    assert cai.refused("share", shared=True) == "not_allowed"
    room.host.does("configure", format="tables")
    cai.does("share", shared=True)
    assert room.board.duel is None
    for person in (dan, ana, bo):
        person.does("share", shared=True)
    assert room.board.duel["id"] == "d2"
    cai.does("share", shared=False)
    assert room.board.duel["id"] == "d1"


def test_going_back_to_a_stage_lets_tables_finish_in_private(room):
    room.host.does("configure", format="tables")
    ana, bo = room.duel("Ana", "Bo")
    room.host.does("configure", format="stage")
    assert room.board.duel is None
    cai, _ = seal(*room.pair("Cai", "Dan"))
    assert (ana.phase, cai.phase, room.board.duel["id"]) == ("playing", "waiting", "d2")
    ana.does("concede").does("finish")
    bo.does("finish")
    assert cai.phase == "playing"


def test_a_story_is_not_cut_short_because_its_tellers_phones_have_locked(room, crowd):
    ana, bo, cai, _ = crowd
    ana.does("concede")
    room.wait(179, gone=[ana, bo])
    assert (cai.phase, cai.can("begin")) == ("waiting", True)
    room.wait(1, gone=[ana, bo])
    assert cai.phase == "playing"


def test_a_command_that_names_someone_elses_duel_moves_neither(room, crowd):
    room.host.does("configure", format="tables")
    assert crowd[2].refused("draw", duel="d1") == "not_allowed"


def test_what_was_begun_at_a_table_stays_private_though_the_host_picks_the_stage(room):
    room.host.does("configure", format="tables").does("set_theme", theme="Secretos")
    ana, bo = room.pair("Ana", "Bo")
    ana.does("write", phrase="zarzaparrilla")
    room.host.does("configure", format="stage")
    assert room.board.duel is None
    assert bo.does("write", phrase="sol").phase == "playing"
    bo.does("concede")
    assert "zarza" not in str([room.board.view, room.join("Eva")[0].view]).lower()
