"""Makes the programme from the occasion, the time and the number of guests. It never pads."""

from collections.abc import Sequence

from party.room.activities.registry import FOR_ACT, fewest_for
from party.room.evening.state import ALBUM, Act, Evening, Occasion
from party.room.values import replace

CARD = 10
# What is allowed before each act for the phones that have gone to sleep.
CALL = 15

PACKS: dict[Occasion, tuple[str, ...]] = {
    "party": ("family", "friends", "music_film"),
    "celebration": ("celebration",),
    "team": ("colleagues",),
    "class": ("learners",),
    "two": ("couples",),
}
# With less play than this, hardly any duel is won. With the second, nearly all are.
_LEAST_PLAY = 180
_AMPLE_PLAY = 300
_MOST_ROUNDS = 8
_MOST_CIRCLES = 6
_SHORT_CIRCLE = 5
_CLOSING = (Act("awards"), Act(ALBUM))


def plan(occasion: Occasion, minutes: int, guests: int) -> tuple[Act, ...]:
    seconds = 60 * minutes - expected(_CLOSING)
    if occasion == "two" or guests < fewest_for("circle"):
        acts = _best_of_three(seconds)
    elif occasion == "celebration":
        acts = _circles(seconds, guests)
    else:
        acts = _tables_and_a_circle(occasion, seconds, guests)
    return (*acts, *_CLOSING)


def expected(acts: Sequence[Act]) -> float:
    """The seconds that these acts should take."""
    seconds = sum(map(_expected, acts))
    duels = [act for act in acts if act.kind == "stage"]
    if len(duels) == 3:
        # Half of the time, one side wins the first two, or there is no time for the third.
        seconds -= _expected(duels[-1]) / 2
    return seconds


def still_to_play(evening: Evening, most_wins: int, now: float) -> list[Act]:
    """The acts to come, less those that there is no time or no need for."""
    acts = list(evening.acts[evening.act + 1 :])
    if most_wins >= 2:
        acts = [act for act in acts if act.kind != "stage"]
    left = evening.began + evening.seconds - now
    # Another of the kind that has just been played is what can best be spared.
    while acts[0].kind == evening.kind:
        least = [
            replace(act, size=min(act.size, 2)) if act.kind == "circle" else act for act in acts
        ]
        if expected(least) - expected(least[:1]) / 2 <= left:
            break
        del acts[0]
    return acts


def _expected(act: Act) -> float:
    if act.kind == ALBUM:
        return 0
    return CARD + CALL + FOR_ACT[act.kind].seconds_for(act.kind, act.size)


def _play_clock(seconds: float, duels: int, most: int) -> int:
    """As much play as leaves room for so many duels, within what makes a game."""
    return int(max(_LEAST_PLAY, min(most, seconds / duels - expected([Act("stage")]))))


def _best_of_three(seconds: float) -> list[Act]:
    return [Act("stage", _play_clock(seconds, 3, most=480))] * 3


def _circles(seconds: float, guests: int) -> list[Act]:
    """Everyone's phrase on one theme, before a second theme is begun."""
    acts: list[Act] = []
    while len(acts) < _MOST_CIRCLES:
        # Rounded down: the host is not told that everyone's phrase will come up if it may not.
        room = _phrases_in(seconds - expected(acts) - _a_phrase() / 2)
        if room < (2 if acts else 0):
            break
        acts.append(Act("circle", max(1, min(guests, room))))
    return acts


def _tables_and_a_circle(occasion: Occasion, seconds: float, guests: int) -> list[Act]:
    play = _play_clock(seconds, 3, most=_LEAST_PLAY if occasion == "team" else _AMPLE_PLAY)
    table = Act("tables", play)
    final = [Act("final", play)] if occasion == "party" else []
    spare = seconds - expected(final)
    # The circle's share of the time, and the tables take the rest.
    share = 0.6 if occasion == "party" else 0.3
    most = min(guests, _SHORT_CIRCLE) if occasion == "class" else guests
    phrases = max(1, min(most, _phrases_in(spare * share)))
    rounds = round((spare - expected([Act("circle", phrases)])) / expected([table]))
    tables = [table] * max(1, min(rounds, guests - 1, _MOST_ROUNDS))
    # Where many write for the circle, a round gives way before it is cut to one phrase.
    may_give_way = guests > _SHORT_CIRCLE and len(tables) > (2 if occasion == "team" else 1)
    if may_give_way and _phrases_in(spare - expected(tables)) < 2:
        tables.pop()
    phrases = max(1, min(most, _phrases_in(spare - expected(tables))))
    return [*tables, Act("circle", phrases), *final]


def _phrases_in(seconds: float) -> int:
    return round((seconds - expected([Act("circle")])) / _a_phrase())


def _a_phrase() -> float:
    return expected([Act("circle", 1)]) - expected([Act("circle")])
