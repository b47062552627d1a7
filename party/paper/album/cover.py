"""The cover: the title, the date and who was there."""

from datetime import date

from reportlab.platypus import Flowable, Spacer

from party.locales import say
from party.paper.album.blocks import Pile, Section
from party.paper.album.guests import gathering
from party.paper.album.look import HEIGHT, RED, SOFT, WIDTH
from party.paper.album.ornaments import Fold, logo
from party.paper.album.printable import printable_name
from party.paper.album.text import Type
from party.room.album.contents import Album, Chapter
from party.room.state import Language

# Columns and the size of a face. The first that lets everyone on to the cover is used.
_GRIDS = ((3, 96), (4, 74), (5, 60), (6, 50), (7, 42), (8, 34), (9, 29))
_HEADING = Type(15, colour=RED, centred=True)


def title_of(part: Album | Chapter, language: Language) -> str:
    """A title of which nothing can be printed counts as none."""
    if part.title and printable_name(part.title):
        return part.title
    if part.honoree_name and printable_name(part.honoree_name):
        return say(language, "evening.in_honour", name=part.honoree_name)
    if isinstance(part, Album):
        return say(language, "pdf.untitled")
    if part.number is None:
        return say(language, "host.free_play")
    return say(language, "pdf.evening", number=part.number)


def chapter_heading(chapter: Chapter, language: Language) -> Pile:
    day = _in_words(date.fromisoformat(chapter.day), language)
    parts = [
        Type(32, centred=True).set(title_of(chapter, language), WIDTH, 2),
        Type(13, 600, SOFT, centred=True).set(day, WIDTH, 1),
        Fold(WIDTH, 2.4),
        Spacer(0, 10),
    ]
    return Pile(parts, WIDTH, 8)


def cover(album: Album, language: Language) -> list[Flowable]:
    """One page, unless there are too many guests for it."""
    masthead = _masthead(album, language)
    if not album.guests:
        return [Spacer(0, (HEIGHT - masthead.height) * 0.4), masthead]
    were_there = say(language, "pdf.were_there")
    heading = Pile([Spacer(0, 8), Fold(WIDTH, 2.4), _HEADING.set(were_there, WIDTH, 1)], WIDTH, 22)
    continued = _HEADING.set(say(language, "pdf.continued", theme=were_there), WIDTH, 1)
    for columns, face in _GRIDS:
        rows = gathering(album.guests, WIDTH, columns, face)
        guests = Section(heading, continued, rows, face / 4)
        spare = HEIGHT - masthead.height - guests.height
        if spare > face:
            break
    return [Spacer(0, max(0, spare * 0.45)), masthead, guests]


def _masthead(album: Album, language: Language) -> Pile:
    parts = [
        Spacer(0, 4),
        logo(46),
        Spacer(0, 34),
        _HEADING.set(say(language, "pdf.album"), WIDTH, 1),
        Spacer(0, 2),
        Type(46, centred=True).set(title_of(album, language), WIDTH, 3),
    ]
    if album.day:
        day = _in_words(date.fromisoformat(album.day), language)
        parts += [Spacer(0, 10), Type(17, 600, SOFT, centred=True).set(day, WIDTH, 1)]
    if not album.entries:
        empty = Type(12, 600, SOFT, centred=True).set(say(language, "pdf.empty"), WIDTH, 2)
        parts += [Spacer(0, 14), empty]
    return Pile(parts, WIDTH)


def _in_words(day: date, language: Language) -> str:
    month = say(language, "pdf.months").split()[day.month - 1]
    return say(language, "pdf.date", day=day.day, month=month, year=day.year)
