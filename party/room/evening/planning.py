"""Makes the programme from the occasion, the time and the number of guests."""

from collections.abc import Sequence
from typing import NamedTuple

from party.room.activities.registry import FOR_ACT, fewest_for
from party.room.evening.state import ALBUM, Act, Evening
from party.room.occasions.occasion import Occasion, Tables
from party.room.values import replace

FEWEST_GUESTS = 2
FEWEST_MINUTES, USUAL_MINUTES, MOST_MINUTES = 15, 45, 180

# The seconds of the card that announces an act.
CARD = 10
# The first card of each way to play has an example that plays itself.
TEACHING_CARD = 15
# What is allowed before each act for the phones that have gone to sleep.
CALL = 15

# The seconds of play in which some duels are won, and in which nearly all are.
_LEAST_PLAY = 180
_AMPLE_PLAY = 300
_MOST_ROUNDS = 8
# This many rounds of duels make about twenty minutes.
_ROUNDS_IN_A_ROW = 2
_LONGEST_QUICK_ROUND = 16
_MOST_CIRCLES = 7
_SHORT_CIRCLE = 5
# Half of the phrases that a circle solves before it turns quick.
_MOST_SOLVED_SENT_IN = 6
FEWEST_PHOTOS = 3
# The least of the time for play that a round about the shoebox gets.
_SHARE_FOR_PHOTOS = 0.35
_WAY = {"tables": "duel", "stage": "duel", "final": "duel", "circle": "circle", "quick": "quick"}
# The acts that follow the evening's play.
CLOSING = ("awards", "tribute", ALBUM)
# What is set aside for a phrase that was sent in. Such phrases get half of the time at most.
_A_SENT_PHRASE = 100


class Prepared(NamedTuple):
    """How many of each thing that the host prepared an evening has to find time for."""

    sent_in: int = 0
    # Of those, the ones that are saved for the end.
    last: int = 0
    photos: int = 0


NOTHING = Prepared()


def is_for_two(occasion: Occasion, guests: int) -> bool:
    return occasion.is_for_two or guests < fewest_for("circle")


def plan(
    occasion: Occasion, minutes: int, guests: int, prepared: Prepared = NOTHING
) -> tuple[Act, ...]:
    closing = [Act(occasion.close, prepared.photos), Act(ALBUM)]
    set_aside = min(prepared.sent_in, room_for(minutes)) * _A_SENT_PHRASE
    seconds = 60 * minutes - expected(closing) - set_aside
    if is_for_two(occasion, guests):
        acts = [Act("stage"), *(each for each in closing if each.kind != "awards")]
    elif occasion.tables:
        acts = [*_tables_and_circles(occasion.tables, seconds, guests), *closing]
    else:
        acts = [*_circles(seconds, guests, prepared.photos >= FEWEST_PHOTOS), *closing]
    if first := next((act for act in acts if act.kind == "circle"), None):
        taken = min(prepared.sent_in - prepared.last, first.size, _MOST_SOLVED_SENT_IN)
        acts[acts.index(first)] = replace(first, size=first.size + taken, sent_in=taken)
    return tuple(with_the_rest_read_out(acts, prepared.sent_in))


def room_for(minutes: int) -> int:
    """How many phrases can be sent in before the evening grows longer than was asked."""
    return 60 * minutes // 2 // _A_SENT_PHRASE


def seconds_allowed(minutes: int, sent_in: int) -> float:
    """An evening's length, with time added for sent-in phrases that it has no room for."""
    more = max(0, sent_in - room_for(minutes))
    return 60 * minutes + FOR_ACT["sent_in"].seconds_for("sent_in", more)


def expected(acts: Sequence[Act]) -> float:
    """The seconds that these acts should take."""
    return sum(map(_expected, acts))


def reserved_after(evening: Evening) -> float:
    """The seconds that the current act must leave for later ones.

    None are left for a circle that only repeats one, or for a quick round that follows one.
    """
    kinds = [act.kind for act in evening.acts]
    later = (
        act
        for at, act in enumerate(evening.acts)
        if at > evening.act
        and not (act.takes_a_circle and (act.kind in kinds[:at] or kinds[at - 1] == "circle"))
    )
    return expected(list(later))


def teaches(evening: Evening) -> bool:
    """Whether the current act is the evening's first of its way to play."""
    *before, now = (_WAY.get(act.kind) for act in evening.acts[: evening.act + 1])
    return now is not None and now not in before


def still_to_play(evening: Evening, now: float, unheard: int) -> list[Act]:
    """The acts to come, less those that there is no time for. The last repeat is spared first.

    `unheard` is how many of the phrases that were sent in have yet to come up.
    """
    acts = list(evening.acts[evening.act + 1 :])
    if evening.kind in ("sent_in", *CLOSING):
        return acts
    acts = with_the_rest_read_out(acts, unheard)
    spared = {"quick", *(act.kind for act in evening.acts[: evening.act + 1])}
    left = evening.began + evening.seconds - now
    while spare := [
        at for at, act in enumerate(acts) if act.kind in spared and not act.is_about_photos
    ]:
        least = [replace(a, size=min(a.size, 2)) if a.kind == "circle" else a for a in acts]
        if expected(least) - _expected(least[spare[-1]]) / 2 <= left:
            break
        del acts[spare[-1]]
    # A circle that was spared may have been meant to take some of them.
    return with_the_rest_read_out(acts, unheard)


def with_the_rest_read_out(acts: list[Act], sent_in: int) -> list[Act]:
    """The acts, with one before the close for the sent-in phrases that no circle takes."""
    play = [act for act in acts if act.kind not in ("sent_in", *CLOSING)]
    rest = sent_in - sum(act.sent_in for act in play)
    read_out = [Act("sent_in", rest, sent_in=rest)] if rest > 0 else []
    return [*play, *read_out, *(act for act in acts if act.kind in CLOSING)]


def _expected(act: Act) -> float:
    if act.kind == ALBUM:
        return 0
    return CARD + CALL + FOR_ACT[act.kind].seconds_for(act.kind, act.size)


def _circles(seconds: float, guests: int, has_photos: bool) -> list[Act]:
    """A circle, one about any photos, and then more while they bring the end nearer to its time.

    Each of those later circles plays at least half of the guests' phrases.
    """
    share = 1 - _SHARE_FOR_PHOTOS if has_photos else 1
    acts = [Act("circle", max(1, min(guests, _phrases_in(share * seconds))))]
    if has_photos:
        size = max(2, min(guests, _phrases_in(seconds - expected(acts))))
        acts.append(Act("circle", size, is_about_photos=True))
    fewest = max(2, guests // 2)
    while len(acts) < _MOST_CIRCLES:
        left, kind = seconds - expected(acts), "quick" if acts[-1].kind == "circle" else "circle"
        if 2 * left < expected([Act("quick", fewest)]):
            break
        acts.append(Act(kind, max(fewest, min(guests, _phrases_in(left, kind)))))
    return acts


def _tables_and_circles(tables: Tables, seconds: float, guests: int) -> list[Act]:
    most_play = _LEAST_PLAY if tables.has_short_duels else _AMPLE_PLAY
    play = int(max(_LEAST_PLAY, min(most_play, seconds / 3 - expected([Act("final")]))))
    table, quick = Act("tables", play), Act("quick", min(guests, _LONGEST_QUICK_ROUND))
    final = [Act("final", play)] if tables.has_a_final else []
    most = min(guests, tables.most_phrases or guests)

    def programme(rounds: int, phrases: int) -> list[Act]:
        """The circle comes before or after the first rounds. Quick rounds break up later ones."""
        acts = [table] * min(rounds, _ROUNDS_IN_A_ROW)
        is_first = guests <= tables.opens_with_the_circle_up_to
        acts.insert(0 if is_first else len(acts), Act("circle", phrases))
        acts += [quick] if is_first and rounds > _ROUNDS_IN_A_ROW else []
        for number in range(rounds - _ROUNDS_IN_A_ROW):
            acts += [quick, table] if number and number % _ROUNDS_IN_A_ROW == 0 else [table]
        return [*acts, *final]

    def phrases_beside(rounds: int) -> int:
        return _phrases_in(seconds - expected(programme(rounds, 0)) + expected([Act("circle")]))

    phrases = max(1, min(most, _phrases_in((seconds - expected(final)) * tables.circle_share)))
    options = range(1, min(guests - 1, _MOST_ROUNDS) + 1)
    rounds = min(options, key=lambda each: abs(expected(programme(each, phrases)) - seconds))
    # Where many write for the circle, a round gives way before it is cut to one phrase.
    may_give_way = guests > _SHORT_CIRCLE and rounds > tables.fewest_rounds
    rounds -= may_give_way and phrases_beside(rounds) < 2
    return programme(rounds, max(1, min(most, phrases_beside(rounds))))


def _phrases_in(seconds: float, kind: str = "circle") -> int:
    writing = expected([Act(kind)])
    return round((seconds - writing) / (expected([Act(kind, 1)]) - writing))
