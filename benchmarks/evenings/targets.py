"""What is asked of an evening."""

from collections.abc import Sequence
from statistics import mean, median

from benchmarks.evenings.observer import PhraseUp
from benchmarks.evenings.simulation import Outcome

TOLERANCE = 0.2
LONGEST_WAIT = 120
MOST_IN_CALLS = 0.1


def ends_on_time(outcome: Outcome) -> bool:
    """Near the time asked, or else shorter, as the host was told before Start."""
    said_shorter = outcome.announced < (1 - TOLERANCE) * outcome.asked
    is_short = said_shorter and outcome.lasted < outcome.asked
    return _is_near(outcome.lasted, outcome.asked) or is_short or _has_no_length(outcome)


def lasts_as_said(outcome: Outcome) -> bool:
    return _is_near(outcome.lasted, outcome.announced) or _has_no_length(outcome)


def _has_no_length(outcome: Outcome) -> bool:
    return outcome.programme[0].kind == "stage"


def _is_near(seconds: float, promised: float) -> bool:
    return abs(seconds - promised) <= TOLERANCE * promised


def everyone_writes(outcome: Outcome) -> bool:
    return outcome.wrote == outcome.guests


def everyone_tells(outcome: Outcome) -> bool:
    return outcome.told == outcome.guests or is_a_large_celebration(outcome)


def nobody_waits_long(outcome: Outcome) -> bool:
    return long_waiters(outcome) == 0


def calls_are_brief(outcome: Outcome) -> bool:
    return outcome.calling < MOST_IN_CALLS * outcome.lasted


def no_phrase_is_lost(outcome: Outcome) -> bool:
    return outcome.lost == 0


def seconds_to_the_story(outcomes: Sequence[Outcome]) -> float:
    """The median for a phrase that is solved, with calls left out."""
    return median(each.before_the_story for each in _solved(outcomes))


def share_of_stories(outcomes: Sequence[Outcome]) -> float:
    """Of the time for which phrases are up, with calls left out."""
    phrases = [each for outcome in outcomes for each in outcome.phrases]
    stories = sum(each.story for each in phrases)
    return stories / (stories + sum(each.before_the_story for each in phrases))


def share_who_solve(outcomes: Sequence[Outcome]) -> float:
    return mean(each.solved_by / o.guests for o in outcomes for each in _solved([o]))


def _solved(outcomes: Sequence[Outcome]) -> list[PhraseUp]:
    return [each for outcome in outcomes for each in outcome.phrases if not each.quick]


def long_waiters(outcome: Outcome) -> int:
    return sum(wait >= LONGEST_WAIT for wait in outcome.waits)


def is_a_large_celebration(outcome: Outcome) -> bool:
    """One whose programme says from the start that there is no time for everyone's phrase."""
    phrases = sum(act.size for act in outcome.programme if act.kind in ("circle", "quick"))
    return outcome.occasion == "celebration" and phrases < outcome.guests
