import pytest


@pytest.fixture
def show(room):
    """Ana is solving MAR, Bo is solving SOL, and Eva and Flor look on."""
    return (*room.duel("Ana", "Bo", phrases=("sol", "mar")), *room.join("Eva", "Flor"))


def test_nobody_learns_whether_a_prediction_is_right_before_the_end(room, show):
    ana, _, eva, _ = show
    right = str(eva.does("predict", side=0, text="mar").view)
    others = [ana.view, room.board.view, room.host.view]
    assert str(eva.does("predict", side=0, text="mal").view) == right.replace("MAR", "MAL")
    assert [ana.view, room.board.view, room.host.view] == others
    assert room.board.view["lobby"]["predicting"] == [[eva.id], []]


def test_right_predictions_score_more_the_more_boxes_were_hidden(room, show):
    ana, bo, eva, flor = show
    eva.does("predict", side=0, text="mar").does("predict", side=1, text="sol")
    room.dice.tiles = ["A", "M"]
    ana.does("draw").does("draw")
    eva.does("predict", side=0, text="MAR").does("predict", side=1, text="sal")
    flor.does("predict", side=0, text="mar")
    ana.does("guess", text="mar")
    assert bo.duel["oracles"] == [
        {"player": eva.id, "side": 0, "points": 4},
        {"player": flor.id, "side": 0, "points": 2},
    ]
    assert [list(row.values()) for row in eva.view["lobby"]["standings"]] == [
        [1, ana.id, 1, 0],
        [2, eva.id, 0, 4],
        [3, flor.id, 0, 2],
    ]
    assert [each for each in room.party.activities if "predictions" in each] == []


def test_only_a_player_outside_the_duel_predicts_and_only_what_fits(room, show):
    ana, _, eva, _ = show
    assert {each.refused("predict", side=0, text="mar") for each in (ana, room.board)} == {
        "not_allowed"
    }
    tries = [{"side": 2, "text": "mar"}, {"side": 0, "text": "mares"}, {"side": 0, "text": "m4r"}]
    assert [eva.refused("predict", **each) for each in tries] == [
        "malformed",
        "does_not_fit",
        "digits",
    ]


def test_a_pair_that_waits_follows_the_stage_and_predicts_too(room, show):
    cai, _ = room.duel("Cai", "Dan")
    assert cai.view["stage"] == room.board.duel
    assert cai.refused("predict", side=0, text="mar") == "not_allowed"
    assert cai.does("predict", duel="d1", side=0, text="mar").me["predictions"][0]["guess"] == "MAR"


def test_a_tables_news_names_no_letter(room):
    room.host.does("configure", format="tables")
    ana, bo = room.duel("Ana", "Bo", phrases=("sol", "banana"))
    room.dice.tiles += ["A", "N", "LOSE_TURN", "B"]
    moves = [
        (ana, "draw"),
        (ana, "draw"),
        (ana, "draw"),
        (bo, "guess"),
        (ana, "draw"),
        (bo, "concede"),
    ]
    news = [
        person.does(move, text="mar") and room.board.view["tables"][0]["news"]
        for person, move in moves
    ]
    assert news == [
        ["many_at_once", 0],
        ["one_to_go", 0],
        ["lost_turn", 0],
        ["wrong_guess", 1],
        ["all_open", 0],
        ["won", 0],
    ]
