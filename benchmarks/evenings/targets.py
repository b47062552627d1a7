"""What is asked of an evening."""

from benchmarks.evenings.simulation import Outcome

TOLERANCE = 0.2
LONGEST_WAIT = 120


def ends_on_time(outcome: Outcome) -> bool:
    """Near the time asked, or near the shorter time that the host was told before Start."""
    said_shorter = outcome.announced < (1 - TOLERANCE) * outcome.asked
    promises = [outcome.asked, outcome.announced] if said_shorter else [outcome.asked]
    return any(abs(outcome.lasted - each) <= TOLERANCE * each for each in promises)


def everyone_writes(outcome: Outcome) -> bool:
    return outcome.wrote == outcome.guests


def everyone_tells(outcome: Outcome) -> bool:
    return outcome.told == outcome.guests or is_a_large_celebration(outcome)


def nobody_waits_long(outcome: Outcome) -> bool:
    return long_waiters(outcome) == 0


def long_waiters(outcome: Outcome) -> int:
    return sum(wait >= LONGEST_WAIT for wait in outcome.waits)


def is_a_large_celebration(outcome: Outcome) -> bool:
    """One whose programme says from the start that there is no time for everyone's phrase."""
    first = outcome.programme[0]
    return first.kind == "circle" and first.size < outcome.guests
