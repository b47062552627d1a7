"""The targets that simulated evenings meet. docs/evening-simulation.md has those that they miss."""

from dataclasses import replace
from functools import cache

import pytest

from benchmarks.evenings import habits, targets
from benchmarks.evenings.simulation import simulate
from party.room.evening.planning import CARD

CASES = [
    ("party", 6, 20),
    ("party", 14, 45),
    ("celebration", 6, 45),
    ("celebration", 14, 20),
    ("team", 3, 90),
    ("team", 14, 45),
    ("class", 6, 45),
    ("two", 2, 20),
]
# With tables side by side, some guests do wait for the others.
WITH_NO_TABLE_TO_WAIT_FOR = [case for case in CASES if case[0] in ("celebration", "two")]


@cache
def evenings(case):
    return [simulate(*case, seed) for seed in range(3)]


@pytest.mark.parametrize("case", CASES, ids=str)
@pytest.mark.parametrize(
    "target", [targets.ends_on_time, targets.everyone_writes, targets.everyone_tells]
)
def test_it_ends_on_time_and_everyone_writes_and_tells(target, case):
    assert all(map(target, evenings(case)))


@pytest.mark.parametrize("case", WITH_NO_TABLE_TO_WAIT_FOR, ids=str)
def test_nobody_waits_two_minutes_in_a_celebration_or_an_evening_for_two(case):
    assert all(map(targets.nobody_waits_long, evenings(case)))


def test_a_seed_gives_the_same_evening_again():
    assert simulate(*CASES[0], seed=0) == evenings(CASES[0])[0] != evenings(CASES[0])[1]


def test_an_evening_may_be_short_only_if_it_said_so_and_was_about_right():
    as_asked, said_shorter = evenings(("party", 14, 45))[0], evenings(("team", 3, 90))[0]
    assert not targets.ends_on_time(replace(as_asked, lasted=0.7 * as_asked.asked))
    assert not targets.ends_on_time(replace(said_shorter, lasted=1.3 * said_shorter.announced))


def test_guests_who_are_too_slow_to_write_are_seen_neither_to_write_nor_to_tell(monkeypatch):
    monkeypatch.setattr(habits, "THINKING_OF_A_PHRASE", habits.Seconds(3600, 1))
    outcome = simulate("team", 4, 20, seed=0)
    assert (outcome.wrote, outcome.told) == (0, 0)


def test_waiting_for_the_finalists_to_write_is_a_wait_and_following_their_duel_is_not(monkeypatch):
    monkeypatch.setattr(habits, "TYPING", (0, 0))
    monkeypatch.setattr(habits, "THINKING_OF_A_PHRASE", habits.Seconds(150, 1))
    outcome = simulate("party", 3, 20, seed=0)
    assert (targets.long_waiters(outcome), max(outcome.waits)) == (
        1,
        pytest.approx(CARD + 150, abs=5),
    )
