from random import Random

import pytest

from tests.support.random_commands import fields_for

HOSTS = {
    *("configure", "pair", "fill_table", "deal", "cancel", "end_round", "end_stories"),
    *("set_theme", "packs", "add_themes", "clear_themes", "rename", "remove", "approve", "deny"),
    *(
        "pause",
        "blank",
        "lock",
        "podium",
        "address",
        "wifi",
        "set_language",
        "set_pace",
        "open_circle",
        "close_circle",
        "start_evening",
        "plan_evening",
    ),
    *("edit_plan", "add_entry", "fix_themes", "put_theme", "move_theme", "edit_shoebox"),
    *("new_party", "reopen", "erase", "dismiss", "remove_theme", "moderate", "fix_language"),
}


def test_the_desk_shows_no_secret(room):
    room.duel("Ana", "Bo")
    assert "abuela" not in str(room.host.view).lower()


def test_no_player_may_do_what_the_host_does(room):
    ana, _ = room.duel("Ana", "Bo")
    eva, *_ = room.join("Eva", "Flor", "Gil")
    outsiders = (ana, eva, room.device("new"), room.board)
    for stories in (False, True):
        for name in HOSTS - {"end_round" if stories else "end_stories", "close_circle"}:
            fields = fields_for(name, room, room.host, Random(1))
            assert [each.refused(name, **fields) for each in outsiders] == ["not_allowed"] * 4, name
            assert room.host.can(name)
        assert set(room.host.me["actions"]) <= HOSTS | {"keep", "annotate"}
        ana.refused("concede")


def test_in_a_pause_nothing_moves_but_people_still_arrive(room):
    ana, _ = room.duel("Ana", "Bo")
    room.host.does("pause", paused=True)
    (late,) = room.join("Tarde")
    assert ana.refused("draw") == late.refused("ready", ready=True) == "not_allowed"
    room.host.does("pause", paused=False)
    assert ana.does("draw").duel["step"] == 1


def test_the_hosts_theme_is_for_every_duel_that_has_none(room):
    agreed, undecided = room.duel("Ana", "Bo")[0], room.pair("Cai", "Dan")[0]
    room.host.does("set_theme", theme="Viajes")
    later = room.pair("Eva", "Flor")[0]
    assert [each.duel["theme"] for each in (agreed, undecided, later)] == [
        "La niñez",
        *["Viajes"] * 2,
    ]
    assert (undecided.phase, later.phase) == ("writing", "writing")


def test_ending_the_round_takes_every_duel_to_its_story_with_no_winner(room):
    room.host.does("configure", format="tables")
    players = [room.duel("Ana", "Bo")[0], room.duel("Cai", "Dan")[0]]
    room.host.does("end_round")
    assert [(each.phase, each.duel["winner"]) for each in players] == [("story", None)] * 2
    assert players[0].duel["sides"][0]["board"] == "¿QUÉ AÑO MÁS RARO?"


def test_a_locked_party_takes_nobody_new_but_a_seat_can_still_move(room):
    (ana,) = room.join("Ana")
    room.host.does("lock", locked=True)
    assert room.device("new").refused("join", name="Bo") == "not_allowed"
    assert room.device("new").refused("claim", player=ana.id) is None


def test_a_new_name_must_be_free(room):
    ana, _ = room.join("Ana", "Bo")
    assert room.host.refused("rename", player=ana.id, name="BO") == "name_taken"
    room.host.does("rename", player=ana.id, name="ANA")
    assert ana.view["party"]["players"][0]["name"] == "ANA"


def test_the_podium_ends_every_duel_and_no_new_one_starts(room):
    ana, _ = room.duel("Ana", "Bo")
    room.host.does("podium", podium=True)
    assert ana.duel is None and not ana.can("ready")
    assert [(each.status, each.is_kept) for each in room.told.values()] == [("untold", False)] * 2


def test_the_desk_suggests_tables_when_the_queue_grows_long(room):
    for pair in range(4):
        assert not room.host.view["desk"]["long_queue"]
        room.duel(f"a{pair}", f"b{pair}")
    assert room.host.view["desk"]["long_queue"]


def test_the_podium_lifts_a_blank(room):
    room.host.does("blank", blank=True).does("podium", podium=True)
    assert room.board.view["scene"] == "podium"


def test_a_duel_that_was_told_that_it_is_private_never_goes_back_on_the_tv(room):
    ana, _ = room.duel("Ana", "Bo")
    room.host.does("configure", format="tables")
    ana.does("concede")
    room.host.does("configure", format="stage")
    assert (room.board.duel, ana.can("share")) == (None, True)
    assert "abuela" not in str(room.board.view).lower()


@pytest.mark.parametrize(("format", "phase"), [("tables", None), ("stage", "writing")])
def test_ending_the_round_closes_a_table_that_is_still_writing_but_no_pair_in_line(
    room, format, phase
):
    ana, _ = room.duel("Ana", "Bo")
    room.host.does("configure", format=format).does("set_theme", theme="Mar")
    cai, dan = room.pair("Cai", "Dan")
    cai.does("write", phrase="zarzaparrilla")
    room.host.does("end_round")
    assert (ana.phase, cai.phase) == ("story", phase)
    for person in (cai, dan):
        person.refused("ready", ready=True)
    assert (cai.me["typed"], dan.me["typed"]) == ("zarzaparrilla", None)
