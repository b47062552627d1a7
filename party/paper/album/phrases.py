"""The phrases by theme, each on a card in its author's colour."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from reportlab.platypus import Flowable

from party.locales import say
from party.paper import Photos
from party.paper.album.blocks import Pile, Row, batches
from party.paper.album.faces import Portrait, colours_of
from party.paper.album.guests import figure
from party.paper.album.look import EDGE, RED, SOFT, WIDTH
from party.paper.album.ornaments import Card, Fold, row_of
from party.paper.album.pages import Section
from party.paper.album.pictures import Print, print_of
from party.paper.album.printable import printable_name
from party.paper.album.text import Type
from party.room.album.contents import Entry
from party.room.state import Language

_GAP = 11
_PADDING = 12
_INSIDE = WIDTH - 2 * _PADDING
# Two cards with a photo fill a page.
_PHOTO = 318, 238
# A line longer than this came with a phrase that was sent in, and takes a whole row.
_SHORT_LINE = 280
# It leaves room for any heading.
_TALLEST_ROW = 500
_AGAIN = Type(11, colour=SOFT, centred=True)


@dataclass(frozen=True)
class Scale:
    """The sizes of a card that has no photo. With no `face`, it is a line of a list."""

    columns: int
    face: float
    phrase: float
    line: float
    padding: float


LARGE = Scale(1, 64, 24, 13, 18)


def scale_for(entries: Sequence[Entry]) -> Scale:
    """The fewer the phrases, the more room each one has."""
    if len(entries) == 1:
        return Scale(1, 120, 36, 16, 36)
    if len(entries) <= 4:
        return LARGE
    count = sum(each.photo is None for each in entries)
    return Scale(2, 44, 15.5, 10, _PADDING) if count <= 60 else Scale(2, 0, 11.5, 9, 8)


@dataclass(frozen=True)
class Cards:
    language: Language
    photos: Photos
    scale: Scale

    def by_theme(self, entries: Sequence[Entry]) -> Iterator[Section]:
        for theme, told in groupby(entries, lambda entry: entry.theme):
            heading = Type(20, colour=RED, centred=True).set(theme, WIDTH, 2)
            yield Section(heading, _AGAIN.set(theme, WIDTH, 2), self.rows(list(told)))

    def rows(self, entries: Sequence[Entry]) -> list[Flowable]:
        """Those that take a whole row come first, so that the others stay in pairs."""
        rows: list[Flowable] = []
        plain = []
        for entry in entries:
            if photo := print_of(self.photos, entry.photo, *_PHOTO):
                card = self._with_photo(entry, photo, on_the_left=len(rows) % 2 == 0)
            elif entry.account or entry.hosts_photo or len(entry.note or "") > _SHORT_LINE:
                card = self._plain([entry])
            else:
                plain.append(entry)
                continue
            rows += self._with_what_was_added(entry, card)
        return [*rows, *map(self._plain, batches(plain, self.scale.columns))]

    def _plain(self, entries: Sequence[Entry]) -> Flowable:
        inside = (WIDTH + _GAP) / len(entries) - _GAP - 2 * self.scale.padding
        content = self._framed if self.scale.face else self._listed
        cards = [_card(each, content(each, inside), self.scale.padding) for each in entries]
        return row_of(cards, _GAP)

    def _framed(self, entry: Entry, width: float) -> Flowable:
        """The author is at the top, and the story's line is under a fold."""
        scale = self.scale
        size, lines = (scale.phrase, 4) if entry.note else (scale.phrase * 1.25, 3)
        parts = [
            self._signed(entry, width, scale.face),
            _phrase(size).set(entry.text, width, lines),
        ]
        return Pile([*parts, *_line(entry, width, scale.line)], width, scale.phrase * 0.35)

    def _listed(self, entry: Entry, width: float) -> Flowable:
        """The face is beside the words."""
        face, gap = 30, 7
        width -= face + gap
        name = " · ".join(filter(None, (printable_name(entry.author.name), self._mark(entry))))
        parts = [
            Type(8.5, colour=SOFT).set(name, width, 1),
            Type(self.scale.phrase).set(entry.text, width, 5),
        ]
        if entry.note:
            parts.append(Type(self.scale.line, 600, SOFT).set(entry.note, width, 9))
        return Row([Portrait(entry.author.face, face), Pile(parts, width, 1.5)], gap)

    def _with_photo(self, entry: Entry, photo: Print, on_the_left: bool) -> Flowable:
        width = _INSIDE - photo.width - _PADDING
        size = 17 if width < 200 else 22
        words = [self._signed(entry, width, 44), _phrase(size).set(entry.text, width, 6)]
        pair = [photo, Pile(words, width, 7)]
        top = Row(pair if on_the_left else pair[::-1], _PADDING, middle=True)
        return _card(entry, Pile([top, *_line(entry, _INSIDE, 10.5)], _INSIDE, 7), _PADDING)

    def _with_what_was_added(self, entry: Entry, card: Flowable) -> list[Flowable]:
        """The host's part follows the entry. They are one row if that fits on a page."""
        photo = print_of(self.photos, entry.hosts_photo, _INSIDE, _PHOTO[1])
        if not (entry.account or photo):
            return [card]
        label = say(self.language, "pdf.added", phrase=entry.text)
        parts: list[Flowable] = [Type(9, colour=RED, centred=True).set(label, _INSIDE, 2)]
        parts += [photo] if photo else []
        parts += [Type(11, 600).set(entry.account, _INSIDE, 14)] if entry.account else []
        added = Card(Pile(parts, _INSIDE, 7), EDGE, _PADDING)
        together = Pile([card, added], WIDTH, 4)
        return [together] if together.height <= _TALLEST_ROW else [card, added]

    def _signed(self, entry: Entry, width: float, face: float) -> Flowable:
        mark = [Type(8, 600, SOFT, centred=True).set(self._mark(entry), width, 1)]
        return Pile([figure(entry.author, width, face), *(mark if entry.sent_in else [])], width)

    def _mark(self, entry: Entry) -> str:
        return say(self.language, "album.sent_in") if entry.sent_in else ""


def _card(entry: Entry, content: Flowable, padding: float) -> Card:
    return Card(content, colours_of(entry.author.face)[0], padding)


def _phrase(size: float) -> Type:
    return Type(size, centred=True)


def _line(entry: Entry, width: float, size: float) -> list[Flowable]:
    if entry.note is None:
        return []
    return [Fold(6 * size), Type(size, 600, SOFT, centred=True).set(entry.note, width, 7)]
