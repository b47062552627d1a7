"""Makes the programme from the occasion, the time and the number of guests. It never pads."""

from collections.abc import Iterable

from party.room.circle.life import FEWEST_PEOPLE
from party.room.evening.state import Act, Occasion

# In seconds: what each part is expected to take. benchmarks/evenings.py holds them to a simulation.
CARD = 10
WRITING = 90
LAST_GUESS_AND_STORIES = 150
PHRASE = 170
CLOSE = 90

PACKS: dict[Occasion, tuple[str, ...]] = {
    "party": ("family", "friends", "music_film"),
    "celebration": ("celebration",),
    "team": ("colleagues",),
    "class": ("children",),
    "two": ("couples",),
}
_MOST_ROUNDS = 8
_MOST_CIRCLES = 6
_SHORT_CIRCLE = 5
_CLOSING = (Act("awards"), Act("album"))


def plan(occasion: Occasion, minutes: int, guests: int) -> tuple[Act, ...]:
    seconds = 60 * minutes - CLOSE
    if occasion == "two" or guests < FEWEST_PEOPLE:
        acts = _best_of_three(seconds)
    elif occasion == "celebration":
        acts = _circles(seconds, guests)
    else:
        acts = _tables_and_a_circle(occasion, seconds, guests)
    return (*acts, *_CLOSING)


def expected(acts: Iterable[Act]) -> float:
    """The seconds that these acts should take."""
    return sum(map(_expected, acts))


def _expected(act: Act) -> float:
    match act.kind:
        case "circle":
            return CARD + WRITING + PHRASE * act.size
        case "awards":
            return CLOSE
        case "album":
            return 0
        case _:
            return CARD + WRITING + act.size + LAST_GUESS_AND_STORIES


def _play_clock(seconds: float, duels: int, most: int) -> int:
    """As much play as leaves room for so many duels, within what makes a game."""
    return int(max(120, min(most, seconds / duels - expected([Act("stage")]))))


def _best_of_three(seconds: float) -> list[Act]:
    return [Act("stage", _play_clock(seconds, 3, most=480))] * 3


def _circles(seconds: float, guests: int) -> list[Act]:
    """Everyone's phrase on one theme, before a second theme is begun."""
    acts: list[Act] = []
    while len(acts) < _MOST_CIRCLES:
        room = _phrases_in(seconds - expected(acts))
        if room < (2 if acts else 0):
            break
        acts.append(Act("circle", max(1, min(guests, room))))
    return acts


def _tables_and_a_circle(occasion: Occasion, seconds: float, guests: int) -> list[Act]:
    play = _play_clock(seconds, 3, most=180 if occasion == "team" else 300)
    table = Act("tables", play)
    final = [Act("final", play)] if occasion == "party" else []
    spare = seconds - expected(final)
    # The circle's share of the time, and the tables take the rest.
    share = 0.6 if occasion == "party" else 0.3
    most = min(guests, _SHORT_CIRCLE) if occasion == "class" else guests
    phrases = max(1, min(most, _phrases_in(spare * share)))
    rounds = round((spare - expected([Act("circle", phrases)])) / expected([table]))
    tables = [table] * max(1, min(rounds, guests - 1, _MOST_ROUNDS))
    phrases = max(1, min(most, _phrases_in(spare - expected(tables))))
    return [*tables, Act("circle", phrases), *final]


def _phrases_in(seconds: float) -> int:
    return round((seconds - expected([Act("circle")])) / PHRASE)
