"""The guest of honour's page: their portrait, their words for everyone, and their pick."""

from reportlab.platypus import Flowable, Spacer

from party.locales import say
from party.paper import Photos
from party.paper.album.blocks import Pile
from party.paper.album.faces import Portrait
from party.paper.album.guests import figure
from party.paper.album.look import GOLD, HEIGHT, RED, SOFT, WIDTH
from party.paper.album.ornaments import Card, Fold
from party.paper.album.pages import Section, height_of, paginate, placed
from party.paper.album.phrases import LARGE, Cards
from party.paper.album.pictures import print_of
from party.paper.album.printable import printable_name
from party.paper.album.text import Type
from party.room.album.contents import Entry, Honoree
from party.room.state import Language

_LABEL = Type(13, colour=RED, centred=True)
_PADDING = 14
_SMALLEST_PHOTO = 200


def honorees_pages(honoree: Honoree, language: Language, photos: Photos) -> list[Flowable]:
    """One page, and more only if their own phrases have photos or are many."""
    name = printable_name(honoree.name)
    title = Type(40, centred=True).set(name, WIDTH, 2)
    for_all = _LABEL.set(say(language, "circle.own_words"), WIDTH, 1)
    short = [each for each in honoree.words if not (each.photo or each.account or each.hosts_photo)]
    below = [for_all, *map(_words, short)] if short else []
    closing = (
        [Spacer(0, 2), _remembered(honoree.remembered, language)] if honoree.remembered else []
    )
    closing += [Type(12, 600, SOFT, centred=True).set(say(language, "pdf.for_you"), WIDTH, 1)]
    if height_of([title, *below, *closing]) > HEIGHT - _SMALLEST_PHOTO:
        short, below = [], []
    room = HEIGHT - height_of([title, *below, *closing]) - 40
    portrait: Flowable | None = print_of(photos, honoree.photo, WIDTH - 40, room, mounted=True)
    portrait = portrait or (
        Portrait(honoree.face, min(room, 190)) if honoree.face else Fold(120, 3)
    )
    rest = Cards(language, photos, LARGE).rows(
        [each for each in honoree.words if each not in short]
    )
    heading = Type(20, colour=RED, centred=True).set(
        say(language, "tribute.from_them", name=name), WIDTH, 2
    )
    return [
        placed([portrait, title, *below, *closing]),
        *paginate([Section(heading, heading, rest)]),
    ]


def _words(entry: Entry) -> Flowable:
    parts = [Type(24, centred=True).set(entry.text, WIDTH, 2)]
    parts += [Type(12, 600, SOFT, centred=True).set(entry.note, WIDTH, 3)] if entry.note else []
    return Pile(parts, WIDTH, 4)


def _remembered(entry: Entry, language: Language) -> Flowable:
    width = WIDTH - 2 * _PADDING
    parts = [
        _LABEL.set(say(language, "pdf.remembered"), width, 1),
        Type(19, centred=True).set(entry.text, width, 2),
        figure(entry.author, width, 38),
    ]
    return Card(Pile(parts, width, 5), GOLD, _PADDING)
