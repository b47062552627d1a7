"""The longest that any command or upload within the limits keeps another client waiting."""

from collections.abc import Iterator

from benchmarks.speed import servers
from benchmarks.speed.client import close_all
from benchmarks.speed.results import Figure, median_ms
from benchmarks.speed.stalls.bystander import Waits, watching
from benchmarks.speed.stalls.evening import Evening
from benchmarks.speed.stalls.saved import among_saved_parties, with_leftovers
from benchmarks.speed.taps import idle_tap

# In idle taps.
_TARGET = 50


def stalls(players: int, themes: int, saved: int, evenings: int) -> Iterator[Figure]:
    idle = idle_tap(rounds=evenings)
    waits: Waits = {}
    for _ in range(evenings):
        with servers.product() as server, watching(server, waits, players) as bystander:
            Evening(server, bystander).play(players, themes)
        close_all()
        with_leftovers(themes, waits)
    among_saved_parties(saved, evenings, waits)
    longest = {case: median_ms(times) for case, times in waits.items()}
    yield Figure("an idle tap", idle, " ms")
    for case in sorted(longest, key=longest.__getitem__, reverse=True):
        yield Figure(f"stall: {case}", longest[case], " ms", round(_TARGET * idle))
    yield Figure(
        "the longest stall against an idle tap", max(longest.values()) / idle, "×", _TARGET
    )
