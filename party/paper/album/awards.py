"""The awards, each on a gold card with its winners."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from reportlab.platypus import Flowable

from party.locales import say
from party.paper.album.blocks import Pile, Row, batches
from party.paper.album.guests import gathering
from party.paper.album.look import GOLD, RED, SOFT, WIDTH
from party.paper.album.ornaments import Card, Medal, row_of
from party.paper.album.pages import Section
from party.paper.album.text import Type
from party.room.album.contents import Prize
from party.room.state import Language

_GAP, _PADDING = 10, 10
# A card cannot break across pages, so a tie among more guests takes several.
_WINNERS_ON_A_CARD = 48
_WINNERS_ON_HALF_A_ROW = 3


def awards(prizes: Sequence[Prize], language: Language) -> Section:
    shares = [share for prize in prizes for share in _shares(prize)]
    rows = [
        _row(row, language)
        for columns, alike in groupby(sorted(shares, key=_rank), _columns)
        for row in batches(list(alike), columns)
    ]
    title = say(language, "evening.act.awards")
    heading = Type(24, centred=True).set(title, WIDTH, 1)
    return Section(heading, Type(11, colour=SOFT, centred=True).set(title, WIDTH, 1), rows)


def _shares(prize: Prize) -> Iterator[Prize]:
    """What goes on each card: one story, or a group of winners."""
    if prize.phrases:
        for winner, phrase in zip(prize.winners, prize.phrases, strict=True):
            yield Prize(prize.award, (winner,), (phrase,))
    else:
        for winners in batches(prize.winners, _WINNERS_ON_A_CARD):
            yield Prize(prize.award, tuple(winners))


def _columns(prize: Prize) -> int:
    return 2 if len(prize.winners) <= _WINNERS_ON_HALF_A_ROW else 1


def _rank(prize: Prize) -> tuple[bool, int]:
    """The stories come first and the large ties last, so that cards of a kind stand together."""
    return not prize.phrases, -_columns(prize)


def _row(prizes: Sequence[Prize], language: Language) -> Row:
    inside = (WIDTH + _GAP) / len(prizes) - _GAP - 2 * _PADDING
    return row_of([Card(_content(each, inside, language), GOLD, _PADDING) for each in prizes], _GAP)


def _content(prize: Prize, width: float, language: Language) -> Flowable:
    medal, style = Medal(24), Type(12, colour=RED)
    name = say(language, f"evening.award.{prize.award}")
    label = style.set(name, min(style.measure(name) + 2, width - medal.width - 6), 1)
    count = len(prize.winners)
    columns, face = (count, 44) if count <= 6 else (8, 32)
    parts = [Row([medal, label], 6, middle=True), *gathering(prize.winners, width, columns, face)]
    parts += [Type(14, centred=True).set(phrase, width, 4) for phrase in prize.phrases]
    return Pile(parts, width, 5)
