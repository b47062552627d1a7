import pytest

from tests.support.room import seal


def test_the_two_who_have_waited_longest_are_paired_and_stop_being_ready(room):
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    cai.does("ready", ready=True).does("ready", ready=True)
    ana.does("ready", ready=True)
    bo.does("ready", ready=True)
    assert [side["players"] for side in ana.duel["sides"]] == [[cai.id], [ana.id]]
    assert bo.view["lobby"]["ready"] == [bo.id]
    assert ana.refused("ready", ready=True) == "not_allowed"


def test_a_player_can_stop_being_ready(room):
    ana, bo = room.join("Ana", "Bo")
    ana.does("ready", ready=True).does("ready", ready=False)
    assert bo.does("ready", ready=True).duel is None


def test_both_sides_agree_on_a_theme(room):
    ana, bo = room.pair("Ana", "Bo")
    ana.does("propose", theme="Viajes")
    assert ana.refused("accept", theme="Viajes") == "not_allowed"
    bo.does("propose", theme=" Los  80 🎸")
    assert ana.refused("accept", theme="Viajes") == "stale"
    ana.does("accept", theme="Los 80 🎸")
    assert (bo.phase, bo.duel["theme"]) == ("writing", "Los 80 🎸")


def test_a_side_may_replace_its_phrase_and_no_skeleton_shows_until_both_are_in(room):
    ana, bo = room.pair("Ana", "Bo")
    ana.does("propose", theme="Mar")
    bo.does("accept", theme="Mar")
    ana.does("write", phrase="sol").does("write", phrase="¡Qué ola!")
    assert [side["board"] for side in bo.duel["sides"]] == [None, None]
    bo.does("write", phrase="sal")
    assert [side["board"] for side in bo.duel["sides"]] == ["___", "¡___ ___!"]
    assert (bo.duel["step"], bo.duel["last"]) == (0, None)
    assert ana.refused("write", phrase="otra") == "not_allowed"


def test_a_move_sent_twice_acts_once(room):
    ana, _ = room.duel("Ana", "Bo")
    room.dice.tiles = ["A"]
    assert ana.does("draw", step=0).refused("draw", step=0) == "stale"
    assert ana.duel["sides"][0]["bowl"] == 30


def test_stale_comes_before_not_allowed_and_that_before_a_bad_text(room):
    _, bo = room.duel("Ana", "Bo")
    assert bo.refused("guess", duel="d9", text="1") == "stale"
    assert bo.refused("guess", text="1") == "not_allowed"
    assert room.board.refused("draw") == room.host.refused("concede") == "not_allowed"


def test_a_wrong_guess_is_shown_to_its_side_alone(room):
    ana, bo = room.duel("Ana", "Bo", phrases=("sol", "mar"))
    assert ana.does("guess", text="pez").me["guesses"] == ["PEZ"]
    assert "PEZ" not in str([bo.view, room.board.view])


def test_afterwards_both_phrases_are_shown_as_typed_too(room):
    ana, _ = room.duel("Ana", "Bo", phrases=("Sol...", "mar"))
    duel = ana.does("guess", text="mar").room.board.duel
    assert (duel["phase"], duel["winner"], duel["turn"]) == ("story", 0, None)
    assert [side["board"] for side in duel["sides"]] == ["MAR", "SOL…"]
    assert [side["typed"] for side in duel["sides"]] == ["Sol...", "mar"]


def test_a_second_pair_writes_while_it_waits_and_starts_when_all_have_finished(room):
    ana, bo = room.duel("Ana", "Bo")
    cai, _ = room.duel("Cai", "Dan")
    assert (cai.phase, cai.duel["step"], cai.duel["sides"][0]["board"]) == ("waiting", None, None)
    ana.does("concede").does("finish")
    assert ana.can("ready")
    assert (cai.phase, room.board.duel["id"]) == ("waiting", "d1")
    bo.does("finish")
    assert (cai.phase, room.board.duel["id"]) == ("playing", "d2")


def test_the_stage_goes_to_the_pair_that_was_ready_for_it_first(room):
    early = room.pair("Ana", "Bo")
    assert room.board.duel["id"] == "d1"
    room.duel("Cai", "Dan")
    assert room.board.duel["id"] == "d2"
    assert seal(*early)[0].phase == "waiting"


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("IÑIGO", "name_taken"),
        (" in\u0303i\u200bgo ", "name_taken"),
        ("Inigo", None),
        ("李 2 🎉", None),
        ("x" * 24, None),
        ("x" * 25, "too_long"),
        (" \u200b\u3164\x00", "no_letters"),
    ],
)
def test_a_name_is_short_not_blank_and_nobody_elses(room, name, error):
    room.join("Íñigo")
    assert room.device("new").refused("join", name=name) == error


def test_a_theme_is_short_and_not_blank(room):
    ana, _ = room.pair("Ana", "Bo")
    errors = [ana.refused("propose", theme=theme) for theme in (" ", "x" * 161, "x" * 160)]
    assert errors == ["no_letters", "too_long", None]


def test_only_a_new_token_can_join(room):
    for person in (*room.join("Ana"), room.board, room.host):
        assert person.refused("join", name="Otra") == "not_allowed"


def test_a_party_holds_250_players(room):
    room.join(*map(str, range(250)))
    assert room.device("late").refused("join", name="Tarde") == "full"
