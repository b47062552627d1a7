"""Simulates every occasion at every size and length, and prints a row for each."""

import argparse
from collections.abc import Callable, Sequence
from itertools import product
from statistics import median

from benchmarks.evenings import habits, targets
from benchmarks.evenings.simulation import Outcome, simulate
from party.room.occasions import OCCASIONS

GUESTS = (2, 3, 6, 14, 40, 250)
MINUTES = (20, 45, 90)
# A large room averages out its own luck, and is slow to simulate.
_GUESTS_A_ROW = 80


def _evenings_that(target: Callable[[Outcome], bool], outcomes: Sequence[Outcome]) -> str:
    return f"{sum(map(target, outcomes))}/{len(outcomes)}"


def _guests_who(count: Callable[[Outcome], int], outcomes: Sequence[Outcome]) -> str:
    return f"{sum(map(count, outcomes)) / sum(each.guests for each in outcomes):.1%}"


def _figures(outcomes: Sequence[Outcome]) -> dict[str, str]:
    won, duels = sum(each.won for each in outcomes), sum(each.duels for each in outcomes)
    seconds = sum(each.lasted for each in outcomes)
    circles = any(each.phrases for each in outcomes)
    return {
        "as said": _evenings_that(targets.lasts_as_said, outcomes),
        "on time": _evenings_that(targets.ends_on_time, outcomes),
        "all wrote": _evenings_that(targets.everyone_writes, outcomes),
        "all told": _evenings_that(targets.everyone_tells, outcomes),
        "no long wait": _evenings_that(targets.nobody_waits_long, outcomes),
        "brief calls": _evenings_that(targets.calls_are_brief, outcomes),
        "in calls": f"{sum(each.calling for each in outcomes) / seconds:.1%}",
        "missed": str(sum(each.missed_a_call for each in outcomes)),
        "lost": str(sum(each.lost for each in outcomes)),
        "who wrote": _guests_who(lambda each: each.wrote, outcomes),
        "who told": _guests_who(lambda each: each.told, outcomes),
        "who waited": _guests_who(targets.long_waiters, outcomes),
        "longest wait": f"{max(max(each.waits) for each in outcomes):.0f} s",
        "duels won": f"{won / duels:.0%}" if duels else "-",
        "to the story": f"{targets.seconds_to_the_story(outcomes):.0f} s" if circles else "-",
        "stories": f"{targets.share_of_stories(outcomes):.0%}" if circles else "-",
        "solve": f"{targets.share_who_solve(outcomes):.0%}" if circles else "-",
    }


def _row(outcomes: Sequence[Outcome]) -> dict[str, str]:
    first = outcomes[0]
    return {
        "occasion": first.occasion,
        "guests": str(first.guests),
        "asked": f"{first.asked / 60:.0f}",
        "said": f"{first.announced / 60:.0f}",
        "lasted": f"{median(each.lasted for each in outcomes) / 60:.0f}",
        **_figures(outcomes),
    }


def _print(row: dict[str, str], heading: bool) -> None:
    widths = [len(name) + (3 if name == "occasion" else 0) for name in row]
    for cells in [list(row), list(row.values())] if heading else [list(row.values())]:
        print("  ".join(map(str.rjust, cells, widths)), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.evenings", description=__doc__)
    occasions = list(OCCASIONS)
    parser.add_argument("--occasions", nargs="+", choices=occasions, default=occasions)
    parser.add_argument("--guests", nargs="+", type=int, default=GUESTS)
    parser.add_argument("--minutes", nargs="+", type=int, default=MINUTES)
    parser.add_argument("--seeds", type=int, default=10, help="the most evenings in a row")
    parser.add_argument(
        "--locking", type=float, default=habits.SHARE_LOCKING, help="the share of phones that lock"
    )
    parser.add_argument("--photos", type=int, default=0, help="how many are in the shoebox")
    asked = parser.parse_args()
    by_occasion: dict[str, list[Outcome]] = {}
    for occasion, guests, minutes in product(asked.occasions, asked.guests, asked.minutes):
        seeds = range(max(1, min(asked.seeds, _GUESTS_A_ROW // guests)))
        outcomes = [
            simulate(occasion, guests, minutes, seed, asked.locking, photos=asked.photos)
            for seed in seeds
        ]
        _print(_row(outcomes), heading=not by_occasion)
        by_occasion.setdefault(occasion, []).extend(outcomes)
    print()
    for number, (occasion, outcomes) in enumerate(by_occasion.items()):
        _print({"occasion": occasion, **_figures(outcomes)}, heading=number == 0)


if __name__ == "__main__":
    main()
