"""Each level of the computer against the one below it: `python -m benchmarks.levels`."""

import argparse
import statistics
import time
from random import Random

from benchmarks.reading import LANGUAGES, phrases_of
from party.rival import suggest
from party.rival.tactics import move
from party.room import rules
from party.room.activities.duels import commands, own_views, views
from party.room.activities.duels.base import matches
from party.room.commands import Command, Join
from party.room.context import HOST, Actor, Context, Facts
from party.room.people.state import Computer, Level
from party.room.state import Party
from party.views.computer import Question

SEATS = (Actor("first"), Actor("second"))
PAIRS: tuple[tuple[Level, Level], ...] = (("normal", "easy"), ("hard", "normal"))


def play(computers: list[Computer], phrases: list[str], dice: Random, times: list[float]) -> int:
    """One duel through the real rules and views. Returns the side that won."""
    facts, party = Facts(0, dice, {}), Party("KXRT")
    opening: list[tuple[Actor, Command]] = [(HOST, commands.SetTheme("any"))]
    opening += [(seat, Join(seat.seat or "")) for seat in SEATS]
    opening += [(seat, commands.Ready(True)) for seat in SEATS]
    opening += [(s, commands.Write("d1", text)) for s, text in zip(SEATS, phrases, strict=True)]
    for actor, command in opening:
        party = rules.apply(party, actor, command, facts)
    while (duel := matches(party)[0].duel) and duel.winner is None:
        side = duel.to_move
        context = Context(party, SEATS[side], facts)
        shown = views.duel(context, ("d1", "playing"))
        own, computer = own_views.own(context), computers[side]
        asked = Question(rules.actions(context), own, shown, computer, computer.language)
        began = time.process_time()
        chosen = move(asked)
        times.append(time.process_time() - began)
        assert chosen is not None
        party = rules.apply(party, SEATS[side], chosen, facts)
    assert duel and duel.winner is not None
    return duel.winner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=2000, help="for each pair of levels")
    parser.add_argument("--half", choices=("held-out", "tuning"), default="held-out")
    options, dice = parser.parse_args(), Random(6)
    duels = options.duels
    sentences = {each: [p.typed for p in phrases_of(each, options.half)] for each in LANGUAGES}
    for language in LANGUAGES:
        suggest("_", "", language)
    print("| Levels | Duels | The higher wins | A decision: median | 99th percentile |")
    print("|---|---|---|---|---|")
    for higher, lower in PAIRS:
        times: list[float] = []
        wins = 0
        for number in range(duels):
            language = LANGUAGES[number % 2]
            computers = [Computer(higher, language), Computer(lower, language)]
            wins += play(computers, dice.sample(sentences[language], 2), dice, times) == 0
        cuts = statistics.quantiles(times, n=100, method="inclusive")
        figures = f"{wins / duels:.1%} | {cuts[49] * 1000:.1f} ms | {cuts[98] * 1000:.1f} ms"
        print(f"| {higher} against {lower} | {duels} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
