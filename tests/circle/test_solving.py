"""The phrase that is up is Ana's: MI ABUELA CANTABA."""

from itertools import cycle
from random import Random

import pytest

from party.game.duel import Sheet
from party.game.guess import share_uncovered
from party.game.phrase import Phrase
from party.game.solo import Solo
from tests.support.classes import allow_all
from tests.support.evenings import go_to, started

RIGHT, WRONG = "mi abuela cantaba", "su abuela cantaba"


def draws(room, person, *tiles):
    """Returns the circle once its tiles are out, and the next holder may draw."""
    room.dice.tiles = list(tiles)
    circle = person.does("circle_draw").circle
    room.wait(0 if circle["pending"] else 1.01 + 0.6 * (len(tiles) - 1))
    return circle


def test_a_phrase_comes_up_with_its_candidates_and_no_name(room, solvers):
    circle = room.board.circle
    assert (circle["board"], circle["bowl"], circle["author"]) == ("__ A____A _A__A_A", 30, None)
    assert circle["candidates"] == ["p1", "p2", "p3", "p4"]


@pytest.mark.parametrize("text", [RIGHT, "Un verano sin fin en Tarifa", "sol", "ama", "aaa"])
def test_it_opens_with_just_enough_letters_and_never_the_last(text):
    for seed in range(50):
        solo = Solo.start(Phrase.write(text), Random(seed))
        before = solo.sheet.phrase.board(solo.sheet_after(max(0, len(solo.run) - 1)).tried)
        assert "_" in solo.board
        assert share_uncovered(before) < 0.3 <= share_uncovered(solo.board) or text == "aaa"


def test_a_tap_takes_tiles_until_one_hits_and_then_the_bowl_passes_on(room, solvers):
    ana, bo, *_ = solvers
    assert bo.refused("circle_draw") == "not_allowed"
    room.dice.tiles = ["K", "LOSE_TURN", "B"]
    circle = ana.does("circle_draw").circle
    assert (circle["board"], circle["bowl"], circle["turn"]) == ("__ AB___A _A__ABA", 27, bo.id)
    frames = [(f["last"]["tile"], f["board"].count("B"), f["bowl"]) for f in circle["frames"]]
    assert frames == [("K", 0, 29), ("LOSE_TURN", 0, 28), ("B", 2, 27)]
    room.wait(2.1)
    assert bo.refused("circle_draw") == "not_allowed"
    room.wait(0.2)
    assert bo.refused("circle_draw", step=circle["step"] - 1) == "stale"
    assert bo.can("circle_draw")


def test_a_tap_stops_for_a_choice_and_a_chosen_letter_that_misses_is_followed_by_tiles(
    room, solvers
):
    ana, bo, *_ = solvers
    draws(room, ana, "K", "VOWEL")
    assert (ana.me["letters"], bo.me["letters"]) == ("EIOU", "")
    assert ana.refused("circle_choose", letter="B") == ana.refused("circle_draw") == "not_allowed"
    room.dice.tiles = ["M"]
    circle = ana.does("circle_choose", letter="O").circle
    assert (circle["board"], circle["turn"]) == ("M_ A____A _A__A_A", bo.id)


def test_receive_uncovers_a_hidden_letter_with_nobody_giving_it(room, solvers):
    circle = draws(room, solvers[0], "RECEIVE")
    assert set(circle["board"]) - set(" _A") == {circle["last"]["letter"]}
    assert not any(each.me["letters"] for each in solvers)


@pytest.mark.parametrize("tile", ["B", "K", "CONSONANT", "RECEIVE"])
def test_a_holder_who_does_nothing_for_six_seconds_has_the_tap_made(room, solvers, tile):
    room.dice.tiles = [tile]
    room.wait(5.9)
    assert room.board.circle["bowl"] == 30
    room.wait(0.2)
    circle = room.board.circle
    assert (circle["board"].count("_") < 10, circle["turn"], circle["pending"]) == (
        True,
        "p2",
        None,
    )


def test_the_bowl_skips_those_who_are_away_and_does_not_leave_with_its_holder(room, solvers):
    ana, bo, cai, dan = solvers
    room.wait(0, gone=[bo])
    room.dice.tiles = ["B"]
    assert ana.does("circle_draw").circle["turn"] == cai.id
    assert cai.does("quit").circle["turn"] == dan.id


def test_there_is_one_try_for_each_tap_and_a_wrong_one_is_private(room, solvers):
    ana, bo, cai, _ = solvers
    before = [ana.view, cai.view, room.board.view, room.host.view]
    bo.does("circle_guess", text=WRONG)
    assert [ana.view, cai.view, room.board.view, room.host.view] == before
    assert bo.refused("circle_guess", text=RIGHT) == "not_allowed"
    draws(room, ana, "B")
    assert bo.does("circle_guess", text=RIGHT).circle["solved"] == [bo.id]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (WRONG.upper(), None),
        ("mi abuela", "does_not_fit"),
        ("mi obuelo cantaba", "does_not_fit"),
        ("m1", "digits"),
        ("", "no_letters"),
    ],
)
def test_a_repeat_or_a_slip_costs_no_try(room, solvers, text, error):
    ana, bo, *_ = solvers
    bo.does("circle_guess", text=WRONG)
    draws(room, ana, "B")
    assert (bo.refused("circle_guess", text=text), bo.can("circle_guess")) == (error, True)


@pytest.mark.parametrize("text", ["mi avuela cantaba", "mi abuelo cantaba"])
def test_one_wrong_letter_is_forgiven_even_in_a_box_that_shows(solvers, text):
    assert solvers[1].does("circle_guess", text=text).circle["solved"] == ["p2"]


def test_a_clash_with_the_board_is_no_way_to_try_a_guess_for_nothing(solvers):
    bo = solvers[1].does("circle_guess", text="su abuelo cantaba")
    assert (bo.circle["solved"], bo.can("circle_guess")) == ([], False)


@pytest.mark.parametrize(
    ("phrase", "tried", "guess"),
    [("mi abuela ana", "", "mi avuela ana"), (RIGHT, "MIAUELCNT", "mi avuela cantaba")],
)
def test_nothing_is_forgiven_in_a_short_phrase_or_with_fewer_than_three_boxes_hidden(
    phrase, tried, guess
):
    solo = Solo(Sheet(Phrase.write(phrase), chosen=tried))
    assert solo.judge(guess, forgiving=True)[0] is False


def test_a_class_keeps_the_printed_rule(room):
    pupils = started(room, "class")
    go_to(room, "circle")
    for each in pupils:
        each.does("circle_write", phrase=RIGHT)
    room.dice.tiles = ["A"]
    allow_all(room)
    assert pupils[1].does("circle_guess", text="mi avuela cantaba").circle["solved"] == []


def test_whoever_has_solved_it_votes_at_once_and_a_room_that_has_voted_is_not_asked_again(solvers):
    ana, bo, cai, dan = solvers
    assert bo.refused("circle_vote", player=ana.id) == "not_allowed"
    for each in (bo, cai, dan):
        each.does("circle_guess", text=RIGHT).does("circle_vote", player=ana.id)
    assert (ana.circle["phase"], ana.circle["votes"], ana.can("circle_vote")) == (
        "solving",
        None,
        False,
    )
    ana.does("circle_guess", text=RIGHT).does("circle_vote", player=bo.id)
    assert ana.circle["votes"][ana.id] == ["p2", "p3", "p4"]


def test_a_vote_for_someone_who_wrote_the_same_letters_is_right(room, writers):
    for each, text in zip(writers, ["El mar", "¡El mar!", "Sol", "Pan"], strict=True):
        each.does("circle_write", phrase=text)
    room.host.does("circle_next")
    writers[2].does("circle_vote", player="p2")
    assert room.host.does("circle_next").circle["gains"] == [{"player": "p3", "points": 3}]


def test_anyone_may_guess_while_a_letter_is_being_chosen(room, solvers):
    draws(room, solvers[0], "VOWEL")
    assert solvers[1].does("circle_guess", text=RIGHT).circle["pending"] == "vowel"


def test_a_right_guess_shows_a_name_and_never_the_text(room, solvers):
    solvers[1].does("circle_guess", text=RIGHT)
    assert room.board.circle["solved"] == ["p2"]
    assert "abuela" not in str([each.view for each in (*solvers, room.board)]).lower()


@pytest.mark.parametrize(("tiles", "points"), [("", 10), ("B", 8), ("BUELCNT", 3), ("BUELCNTM", 2)])
def test_a_right_guess_is_worth_up_to_ten_by_the_share_that_was_hidden(
    room, solvers, tiles, points
):
    for holder, tile in zip(cycle(solvers), tiles, strict=False):
        draws(room, holder, tile)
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
    assert (dan.circle["phase"], dan.circle["bowl"]) == ("solving", 30)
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
    for holder, tile in zip(cycle(solvers), "MIBUELCNT", strict=False):
        circle = draws(room, holder, tile)
    assert (circle["phase"], circle["turn"]) == ("voting", None)


@pytest.mark.parametrize(
    ("pace", "bowls"), [("normal", [29, 29]), ("slow", [30, 29]), ("untimed", [30, 30])]
)
def test_the_host_can_slow_the_pace_or_turn_the_waits_off(room, solvers, pace, bowls):
    room.wait(5)
    room.host.does("set_pace", pace=pace)
    room.dice.tiles, found = ["B", "M"], []
    for seconds in (17, 3600):
        room.wait(seconds)
        found.append(room.board.circle["bowl"])
    assert found == bowls


def test_with_the_waits_off_the_next_holder_draws_at_once(room, solvers):
    room.host.does("set_pace", pace="untimed")
    room.dice.tiles = ["B"]
    solvers[0].does("circle_draw")
    assert solvers[1].can("circle_draw")


def test_nothing_moves_in_a_pause(room, solvers):
    room.host.does("pause", paused=True)
    room.wait(60)
    assert (room.board.circle["bowl"], solvers[0].me["actions"]) == (
        30,
        ["set_face", "quit", "consent", "attach_photo", "attach_note"],
    )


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
