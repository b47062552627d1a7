"""Measures how fast a party is, and prints a table."""

import argparse
import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from itertools import chain
from pathlib import Path

from benchmarks.speed import crowds, disk, starts, taps
from benchmarks.speed.book import book
from benchmarks.speed.circle import in_a_circle
from benchmarks.speed.client import close_all
from benchmarks.speed.first_load import first_load
from benchmarks.speed.media import against_pillow, large_downloads, with_photos, with_recordings
from benchmarks.speed.results import Figure
from benchmarks.speed.stalls import stalls
from benchmarks.speed.waits import waits


def measures(quick: bool) -> dict[str, Callable[[], Iterator[Figure]]]:
    rounds, tables, repeats = (1, 3, 1) if quick else (12, 125, 7)
    screens = (3,) if quick else (3, 13, 100)
    return {
        "disk": disk.disk_commit,
        "screens": lambda: chain.from_iterable(taps.on_one_duel(n, rounds) for n in screens),
        "tables": lambda: taps.among_tables(tables, rounds),
        "duels": lambda: taps.after_duels(1 if quick else 500, rounds),
        "soak": lambda: crowds.soak(tables, 4 if quick else 600),
        "slow-disk": lambda: crowds.slow_disk(tables, 4 if quick else 60),
        "rush": lambda: crowds.rush(2 * tables, repeats),
        "start": lambda: starts.with_saved_parties(3 if quick else 300, repeats),
        "circle": lambda: in_a_circle(2 * tables, min(rounds, 4), repeats),
        "stalls": lambda: stalls(6, 20, 3, 1) if quick else stalls(250, 2000, 300, 3),
        "photos": lambda: with_photos(2, 4, 1) if quick else with_photos(14, 250, 500),
        "recordings": lambda: with_recordings(2 if quick else 250),
        "uploads": lambda: against_pillow(3 if quick else 100),
        "downloads": lambda: large_downloads(3, 2) if quick else large_downloads(200, 20),
        "book": lambda: book(6, 1) if quick else chain(book(40, 5), book(200, 3), book(500, 3)),
        "waits": lambda: waits(0.1) if quick else chain(waits(1), waits(10)),
        "first-load": lambda: first_load(repeats),
    }


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="tiny sizes, to see that it runs")
    parser.add_argument("--only", nargs="+", choices=list(measures(True)))
    parser.add_argument("--json", metavar="FILE", type=Path, help="write the figures there too")
    options, figures = parser.parse_args(), []
    print("| Measure | Result | Target |\n|---|---|---|")
    for name, measure in measures(options.quick).items():
        if name in (options.only or [name]):
            for figure in measure():
                print(figure.row(), flush=True)
                figures.append(asdict(figure))
            close_all()
    if options.json:
        options.json.write_text(json.dumps(figures, indent=2, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main()
