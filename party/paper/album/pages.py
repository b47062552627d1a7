"""Shares rows out among pages, as evenly as they will go, so that no page has a stray one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

from reportlab.platypus import Flowable, Spacer

from party.paper.album.blocks import Pile
from party.paper.album.look import HEIGHT, WIDTH

_GAP = 11
# Above a heading that is not at the top of its page.
_BREATH = 12
# A gap grows by this much at most, to fill a page.
_STRETCH = 20
# A row lower than this share of a page would look lost on one of its own.
_SMALL = 0.4


@dataclass(frozen=True)
class Section:
    heading: Flowable
    # For the top of each further page that it runs on to.
    again: Flowable
    rows: Sequence[Flowable]


# A row, by its section and its place in that.
_Place = tuple[Section, int]


def paginate(sections: Sequence[Section]) -> list[Flowable]:
    """Each page as one flowable. The breaks are those whose pages cost least in all."""
    places = [(each, at) for each in sections for at in range(len(each.rows))]
    # For the rows before each place: the least that they cost, and where their last page begins.
    best = [(0.0, 0)]
    for end in range(1, len(places) + 1):
        options = []
        for start in reversed(range(end)):
            if (cost := _cost(places[start:end])) == inf:
                break
            options.append((best[start][0] + cost, start))
        best.append(min(options))
    pages, end = [], len(places)
    while end:
        start = best[end][1]
        pages.append(placed(list(_parts(places[start:end])), drop=0.1 if len(places) > 1 else 0.35))
        end = start
    return pages[::-1]


def placed(parts: Sequence[Flowable], drop: float = 0.35) -> Flowable:
    """A page. What does not fill it is spread a little, and has `drop` of the rest above it."""
    spare = HEIGHT - height_of(parts)
    pile = Pile(parts, WIDTH, _GAP + min(_STRETCH, spare / len(parts)))
    return Pile([Spacer(0, drop * (HEIGHT - pile.height)), pile], WIDTH)


def height_of(parts: Sequence[Flowable]) -> float:
    return float(sum(each.height + _GAP for each in parts) - _GAP)


def _parts(places: Sequence[_Place]) -> Iterator[Flowable]:
    for index, (section, at) in enumerate(places):
        if index == 0:
            yield section.again if at else section.heading
        elif at == 0:
            yield Pile([Spacer(0, _BREATH), section.heading], WIDTH)
        yield section.rows[at]


def _cost(places: Sequence[_Place]) -> float:
    """Empty paper counts, and more so a small row that is alone or cut off from its section."""
    spare = 1 - height_of(list(_parts(places))) / HEIGHT
    if spare < 0 and len(places) > 1:
        return inf
    (first, at), (last, last_at) = places[0], places[-1]
    is_stray = len(places) == 1 and first.rows[at].height < _SMALL * HEIGHT
    is_widow = 0 < at == len(first.rows) - 1
    is_orphan = last_at == 0 and len(last.rows) > 1
    return 0.2 + spare**2 + 10 * is_stray + 0.05 * (at > 0) + 0.15 * (is_widow + is_orphan)
