"""What is asked of an evening."""

from benchmarks.evenings.simulation import Outcome

TOLERANCE = 0.2
LONGEST_WAIT = 120
MOST_IN_CALLS = 0.1


def ends_on_time(outcome: Outcome) -> bool:
    """Near the time asked, or else shorter, as the host was told before Start."""
    said_shorter = outcome.announced < (1 - TOLERANCE) * outcome.asked
    return _is_near(outcome.lasted, outcome.asked) or (
        said_shorter and outcome.lasted < outcome.asked
    )


def lasts_as_said(outcome: Outcome) -> bool:
    return _is_near(outcome.lasted, outcome.announced)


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


def long_waiters(outcome: Outcome) -> int:
    return sum(wait >= LONGEST_WAIT for wait in outcome.waits)


def is_a_large_celebration(outcome: Outcome) -> bool:
    """One whose programme says from the start that there is no time for everyone's phrase."""
    first = outcome.programme[0]
    return first.kind == "circle" and first.size < outcome.guests
