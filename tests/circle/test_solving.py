"""The phrase that is up is Ana's: MI ABUELA CANTABA."""

import pytest

RIGHT, WRONG = "mi abuela cantaba", "mi abuela contaba"


def draws(room, person, tile):
    room.dice.tiles = [tile]
    return person.does("circle_draw").circle


def test_a_phrase_comes_up_with_a_full_bowl_and_no_name(room, solvers):
    circle = room.board.circle
    assert (circle["board"], circle["bowl"], circle["author"]) == ("__ ______ _______", 31, None)


def test_the_holder_keeps_the_bowl_after_a_hit_and_the_next_draw_waits_three_seconds(room, solvers):
    ana, bo, *_ = solvers
    assert bo.refused("circle_draw") == "not_allowed"
    circle = draws(room, ana, "A")
    assert (circle["board"], circle["turn"]) == ("__ A____A _A__A_A", ana.id)
    room.wait(2.9)
    assert ana.refused("circle_draw") == "not_allowed"
    room.wait(0.2)
    assert ana.refused("circle_draw", step=circle["step"] - 1) == "stale"
    assert ana.can("circle_draw")


def test_a_miss_or_a_lost_turn_passes_the_bowl_round_the_room(room, solvers):
    holders = [
        draws(room, each, tile)["turn"]
        for each, tile in zip(solvers, ["K", "LOSE_TURN", "W", "X"], strict=True)
    ]
    assert holders == ["p2", "p3", "p4", "p1"]


def test_consonant_and_vowel_work_as_in_a_duel(room, solvers):
    ana, bo, *_ = solvers
    draws(room, ana, "VOWEL")
    assert (ana.me["letters"], bo.me["letters"]) == ("AEIOU", "")
    assert ana.refused("circle_choose", letter="B") == ana.refused("circle_draw") == "not_allowed"
    assert ana.does("circle_choose", letter="O").circle["turn"] == bo.id
    assert (draws(room, bo, "O")["last"]["outcome"], bo.can("circle_draw")) == ("discarded", True)


def test_receive_uncovers_a_hidden_letter_with_nobody_giving_it(room, solvers):
    circle = draws(room, solvers[0], "RECEIVE")
    assert set(circle["board"]) - {" ", "_"} == {circle["last"]["letter"]}
    assert not any(each.me["letters"] for each in solvers)


@pytest.mark.parametrize("tile", ["A", "K", "CONSONANT", "RECEIVE"])
def test_a_holder_who_does_nothing_for_six_seconds_has_the_move_made_and_the_bowl_passes(
    room, solvers, tile
):
    room.dice.tiles = [tile]
    room.wait(5.9)
    assert room.board.circle["bowl"] == 31
    room.wait(0.2)
    circle = room.board.circle
    assert (circle["bowl"], circle["turn"], circle["pending"]) == (30, "p2", None)


def test_the_bowl_skips_those_who_are_away_and_does_not_leave_with_its_holder(room, solvers):
    ana, bo, cai, dan = solvers
    room.wait(0, gone=[bo])
    assert draws(room, ana, "K")["turn"] == cai.id
    assert cai.does("quit").circle["turn"] == dan.id


def test_there_is_one_try_for_each_tile_and_a_wrong_one_is_private(room, solvers):
    ana, bo, cai, _ = solvers
    before = [ana.view, cai.view, room.board.view, room.host.view]
    bo.does("circle_guess", text=WRONG)
    assert [ana.view, cai.view, room.board.view, room.host.view] == before
    assert bo.refused("circle_guess", text=RIGHT) == "not_allowed"
    draws(room, ana, "K")
    assert bo.does("circle_guess", text=RIGHT).circle["solved"] == [bo.id]


@pytest.mark.parametrize(
    ("text", "error"),
    [(WRONG.upper(), None), ("mi abuela", "does_not_fit"), ("m1", "digits"), ("", "no_letters")],
)
def test_a_repeat_or_a_slip_costs_no_try(room, solvers, text, error):
    ana, bo, *_ = solvers
    bo.does("circle_guess", text=WRONG)
    draws(room, ana, "K")
    assert (bo.refused("circle_guess", text=text), bo.can("circle_guess")) == (error, True)


def test_anyone_may_guess_while_a_letter_is_being_chosen(room, solvers):
    draws(room, solvers[0], "VOWEL")
    assert solvers[1].does("circle_guess", text=RIGHT).circle["pending"] == "vowel"


def test_a_right_guess_shows_a_name_and_never_the_text(room, solvers):
    solvers[1].does("circle_guess", text=RIGHT)
    assert room.board.circle["solved"] == ["p2"]
    assert "abuela" not in str([each.view for each in (*solvers, room.board)]).lower()


@pytest.mark.parametrize(
    ("tiles", "points"), [("", 10), ("A", 7), ("ABUELCNT", 2), ("ABUELCNTM", 2)]
)
def test_a_right_guess_is_worth_up_to_ten_by_the_share_that_was_hidden(
    room, solvers, tiles, points
):
    for tile in tiles:
        draws(room, solvers[0], tile)
        room.wait(3)
    assert solvers[1].does("circle_guess", text=RIGHT).me["circle"]["points"] == points


def test_once_more_than_half_have_it_the_tiles_stop_for_a_last_call_with_a_fresh_try(room, solvers):
    ana, bo, cai, dan = solvers
    dan.does("circle_guess", text=WRONG)
    for person in (bo, cai):
        assert person.does("circle_guess", text=RIGHT).circle["turn"] == ana.id
    assert (ana.does("circle_guess", text=RIGHT).circle["turn"], dan.can("circle_guess")) == (
        None,
        True,
    )
    room.wait(24.9)
    assert (dan.circle["phase"], dan.circle["bowl"]) == ("solving", 31)
    room.wait(0.2)
    assert (dan.circle["phase"], dan.circle["board"]) == ("voting", "MI ABUELA CANTABA")


def test_a_last_call_is_at_most_thirty_seconds(room, writers):
    for person in writers:
        person.does("circle_write", phrase="a" * 100)
    for person in writers[:3]:
        person.does("circle_guess", text="a" * 100)
    assert room.board.circle["countdown"]["seconds"] == 30


def test_it_ends_early_when_everyone_has_it(solvers):
    assert [each.does("circle_guess", text=RIGHT).circle["phase"] for each in solvers][-2:] == [
        "solving",
        "voting",
    ]


def test_the_phrase_is_shown_when_its_last_letter_comes_out(room, solvers):
    for tile in "MIABUELCNT":
        room.wait(3)
        circle = draws(room, solvers[0], tile)
    assert (circle["phase"], circle["turn"]) == ("voting", None)


@pytest.mark.parametrize(
    ("pace", "bowls"), [("normal", [30, 29]), ("slow", [31, 30]), ("untimed", [31, 31])]
)
def test_the_host_can_slow_the_pace_or_turn_the_waits_off(room, solvers, pace, bowls):
    room.wait(5)
    room.host.does("set_pace", pace=pace)
    room.dice.tiles, found = ["K", "W"], []
    for seconds in (17, 3600):
        room.wait(seconds)
        found.append(room.board.circle["bowl"])
    assert found == bowls


def test_with_the_waits_off_the_holder_draws_again_at_once(room, solvers):
    room.host.does("set_pace", pace="untimed")
    draws(room, solvers[0], "A")
    assert solvers[0].can("circle_draw")


def test_nothing_moves_in_a_pause(room, solvers):
    room.host.does("pause", paused=True)
    room.wait(60)
    assert (room.board.circle["bowl"], solvers[0].me["actions"]) == (31, ["set_face", "quit"])


def test_with_no_clock_the_last_call_ends_when_nobody_has_a_try_left(room, solvers):
    room.host.does("set_pace", pace="untimed")
    for person in solvers[:3]:
        person.does("circle_guess", text=RIGHT)
    room.wait(3600)
    assert solvers[3].does("circle_guess", text=WRONG).circle["phase"] == "voting"


def test_a_chosen_letter_gives_another_try(room, solvers):
    ana, bo, *_ = solvers
    draws(room, ana, "VOWEL")
    bo.does("circle_guess", text=WRONG)
    ana.does("circle_choose", letter="E")
    assert bo.can("circle_guess")
