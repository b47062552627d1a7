"""Simulated evenings meet their targets, and the observer would see it if they did not."""

from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.evenings import habits, targets
from benchmarks.evenings.simulation import simulate
from party.room.album import keeping
from party.room.evening.planning import TEACHING_CARD
from party.room.occasions import OCCASIONS
from party.room.pretending.habits import Seconds

CASES = [
    ("party", 6, 20),
    ("party", 14, 45),
    ("celebration", 6, 45),
    ("celebration", 14, 20),
    ("celebration", 6, 20),
    ("team", 3, 90),
    ("team", 14, 45),
    ("class", 6, 45),
    ("two", 2, 20),
]


@cache
def evenings(case):
    return [simulate(*case, seed) for seed in range(3)]


@pytest.mark.parametrize("case", CASES, ids=str)
@pytest.mark.parametrize("target", [targets.everyone_writes, targets.no_phrase_is_lost])
def test_every_evening_meets_it_though_half_of_the_phones_lock(target, case):
    assert all(map(target, evenings(case)))


@pytest.mark.parametrize(
    "target",
    [
        targets.ends_on_time,
        targets.everyone_tells,
        targets.calls_are_brief,
    ],
)
def test_five_evenings_in_six_meet_what_a_slow_guest_can_spoil(target):
    outcomes = [each for case in CASES for each in evenings(case)]
    assert sum(map(target, outcomes)) >= 5 / 6 * len(outcomes)


def test_a_wait_of_two_minutes_is_rare_with_no_tables_and_with_them_none_lasts_eight():
    at_tables = [e for case in CASES if OCCASIONS[case[0]].tables for e in evenings(case)]
    others = [e for case in CASES if not OCCASIONS[case[0]].tables for e in evenings(case)]
    assert sum(map(targets.nobody_waits_long, others)) >= 5 / 6 * len(others)
    assert max(wait for each in at_tables for wait in each.waits) < 8 * 60


@pytest.mark.parametrize(("guests", "minutes"), [(6, 20), (14, 45)])
def test_a_celebration_with_a_shoebox_keeps_its_time_and_its_share_of_stories(guests, minutes):
    outcome = simulate("celebration", guests, minutes, seed=0, photos=40)
    assert outcome.programme[1].is_about_photos
    assert (targets.ends_on_time(outcome), outcome.lost) == (True, 0)
    assert targets.share_of_stories([outcome]) >= 0.5


def test_a_short_celebration_for_a_few_does_not_end_early():
    assert all(map(targets.ends_on_time, evenings(("celebration", 6, 20))))


@pytest.mark.parametrize("case", CASES, ids=str)
def test_with_every_phone_locking_no_call_is_missed_and_nothing_is_lost(case):
    outcome = simulate(*case, seed=0, locking=1)
    assert (outcome.missed_a_call, outcome.lost, outcome.wrote) == (0, 0, outcome.guests)
    assert outcome.calling > 0


def test_a_phrase_that_is_neither_offered_nor_given_back_is_seen_to_be_lost(monkeypatch):
    monkeypatch.setattr(keeping, "offer", lambda party, *_, **__: party)
    assert simulate("two", 2, 20, seed=0).lost >= 2


def test_a_seed_gives_the_same_evening_again():
    assert simulate(*CASES[0], seed=0) == evenings(CASES[0])[0] != evenings(CASES[0])[1]


def test_an_evening_may_be_short_only_if_it_said_so():
    as_asked, said_shorter = evenings(("party", 14, 45))[0], evenings(("team", 3, 90))[0]
    assert not targets.ends_on_time(replace(as_asked, lasted=0.7 * as_asked.asked))
    assert not targets.ends_on_time(replace(said_shorter, lasted=1.3 * said_shorter.asked))
    assert not targets.lasts_as_said(replace(said_shorter, lasted=1.3 * said_shorter.announced))


def test_guests_who_are_too_slow_to_write_are_seen_neither_to_write_nor_to_tell():
    slow = replace(habits.ASSUMED, thinking_of_a_phrase=Seconds(3600, 1))
    outcome = simulate("team", 4, 20, seed=0, assumed=slow)
    assert (outcome.wrote, outcome.told) == (0, 0)


def test_waiting_for_the_finalists_to_write_is_seen_to_be_a_wait():
    slow = replace(habits.ASSUMED, thinking_of_a_phrase=Seconds(130, 1), typing=(0, 0))
    outcome = simulate("party", 3, 20, seed=0, locking=0, assumed=slow)
    assert targets.long_waiters(outcome) == 1
    assert max(outcome.waits) == pytest.approx(TEACHING_CARD + 130, abs=5)


def test_in_an_hours_celebration_for_twelve_the_stories_get_more_time_than_the_tiles():
    outcomes = evenings(("celebration", 12, 60))
    assert targets.seconds_to_the_story(outcomes) <= 60
    assert targets.share_of_stories(outcomes) >= 0.5
    for outcome in outcomes:
        told = Counter(each.author for each in outcome.phrases)
        assert (len(told), min(told.values())) == (12, 2)
