"""The phrases by theme, each on a card in its author's colour."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from reportlab.platypus import Flowable

from party.locales import say
from party.paper.album.blocks import Pile, Row, Section, batches
from party.paper.album.faces import Portrait, colours_of
from party.paper.album.guests import figure
from party.paper.album.look import RED, SOFT, WIDTH
from party.paper.album.ornaments import Card, Fold, row_of
from party.paper.album.printable import printable_name
from party.paper.album.text import Type
from party.room.album.contents import Entry
from party.room.state import Language


@dataclass(frozen=True)
class _Layout:
    content: Callable[[Entry, float], Flowable]
    columns: int
    heading: Type
    padding: float
    gap: float


def phrases(entries: Sequence[Entry], language: Language) -> Iterator[Section]:
    layout = _layout_for(len(entries))
    for theme, told in groupby(entries, lambda entry: entry.theme):
        rows = [_row(row, layout) for row in batches(list(told), layout.columns)]
        again = say(language, "pdf.continued", theme=theme)
        heading, continued = (layout.heading.set(each, WIDTH, 3) for each in (theme, again))
        yield Section(heading, continued, rows, layout.gap)


def _layout_for(count: int) -> _Layout:
    """The fewer the phrases, the more room each one has."""
    if count == 1:
        return _Layout(_framed(120, 36, 16), 1, Type(24, colour=RED, centred=True), 36, 20)
    if count <= 4:
        return _Layout(_framed(84, 26, 13), 1, Type(22, colour=RED, centred=True), 22, 16)
    if count <= 40:
        return _Layout(_framed(44, 15.5, 10), 2, Type(17, colour=RED, centred=True), 12, 11)
    return _Layout(_listed, 2, Type(14, colour=RED), 8, 7)


def _row(entries: Sequence[Entry], layout: _Layout) -> Row:
    inside = (WIDTH + layout.gap) / len(entries) - layout.gap - 2 * layout.padding
    cards = [
        Card(layout.content(entry, inside), colours_of(entry.author.face)[0], layout.padding)
        for entry in entries
    ]
    return row_of(cards, layout.gap)


def _framed(face: float, phrase: float, note: float) -> Callable[[Entry, float], Flowable]:
    """The author is at the top, and the story's line is under a fold.

    A phrase that has no line takes some of its room.
    """

    def content(entry: Entry, width: float) -> Flowable:
        size, lines = (phrase, 4) if entry.note else (phrase * 1.25, 3)
        text = Type(size, centred=True).set(entry.text, width, lines)
        parts = [figure(entry.author, width, face), text]
        if entry.note:
            line = Type(note, 600, SOFT, centred=True).set(entry.note, width, 7)
            parts += [Fold(4 * phrase), line]
        return Pile(parts, width, phrase * 0.35)

    return content


def _listed(entry: Entry, width: float) -> Flowable:
    """The face is beside the words."""
    face, gap = 30, 7
    width -= face + gap
    parts = [
        Type(8.5, colour=SOFT).set(printable_name(entry.author.name), width, 1),
        Type(11.5).set(entry.text, width, 5),
    ]
    if entry.note:
        parts.append(Type(9, 600, SOFT).set(entry.note, width, 9))
    return Row([Portrait(entry.author.face, face), Pile(parts, width, 1.5)], gap)
