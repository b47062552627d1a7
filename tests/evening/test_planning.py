"""What is planned before Start."""

import pytest

from party.room.evening.planning import plan
from party.room.occasions import OCCASIONS


@pytest.mark.parametrize("minutes", range(20, 95, 5))
def test_a_class_never_writes_for_a_circle_that_plays_only_one_phrase(minutes):
    (circle,) = (
        act for act in plan(OCCASIONS["class"], minutes, guests=28) if act.kind == "circle"
    )
    assert circle.size > 1


def test_a_team_keeps_two_rounds_even_if_its_circle_is_the_shorter_for_it():
    assert [act.kind for act in plan(OCCASIONS["team"], 20, guests=14)][:3] == [
        "tables",
        "tables",
        "circle",
    ]
