import pytest

from party.themes import built_in


def test_each_side_tells_in_turn_starting_with_the_phrase_that_was_guessed(room):
    ana, bo = room.duel("Ana", "Bo", phrases=("sol", "mar"))
    assert ana.does("guess", text="mar").duel["teller"] == 1
    assert ana.does("next_story", teller=1).duel["teller"] == 0
    assert bo.refused("next_story", teller=1) == "stale"
    room.wait(3600)
    assert bo.does("next_story", teller=0).duel["teller"] is None
    assert (ana.can("next_story"), ana.can("finish")) == (False, True)


def test_the_questions_suit_the_theme_and_another_comes_on_request(room):
    theme = built_in()["best-night"]
    room.host.does("set_theme", theme=theme.title["en"])
    ana, _ = (person.does("write", phrase="sol") for person in room.pair("Ana", "Bo"))
    assert ana.does("concede").duel["questions"] == list(theme.questions)
    assert ana.does("next_question", asked=0).refused("next_question", asked=0) == "stale"
    assert room.board.duel["asked"] == 1


@pytest.mark.parametrize("way_out", [["finish"], ["quit"], ["finish", "quit"]])
def test_a_rival_who_goes_ends_the_wait_for_a_rematch_but_not_the_story(room, way_out):
    ana, bo = room.duel("Ana", "Bo")
    bo.does("concede").does("rematch")
    for step in way_out:
        ana.does(step)
    assert (bo.phase, bo.can("rematch"), bo.duel["sides"][1]["rematch"]) == ("story", False, False)
    assert bo.does("finish").duel is None
