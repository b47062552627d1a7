"""The cover, the page that opens a chapter, and who was there."""

from collections.abc import Sequence
from datetime import date

from reportlab.platypus import Flowable, Spacer

from party.locales import say
from party.paper import Photos
from party.paper.album.blocks import Pile
from party.paper.album.guests import gathering
from party.paper.album.look import HEIGHT, RED, SOFT, WIDTH
from party.paper.album.ornaments import Fold, logo
from party.paper.album.pages import Section, height_of, paginate, placed
from party.paper.album.pictures import print_of
from party.paper.album.printable import printable_name
from party.paper.album.text import Type
from party.room.album.contents import Album, Chapter, Guest
from party.room.state import Language

# Columns and the size of a face. The first that lets everyone on to one page is used.
_GRIDS = ((3, 96), (4, 74), (5, 60), (6, 50), (7, 42), (8, 34), (9, 29))
_HEADING = Type(15, colour=RED, centred=True)
# Under a cover's photo there is room for a row or two of faces, and no more.
_SMALLEST_PHOTO = 330


def title_of(chapter: Chapter | None, language: Language, untitled: str = "pdf.untitled") -> str:
    """A title of which nothing can be printed counts as none."""
    if chapter and chapter.title and printable_name(chapter.title):
        return chapter.title
    if chapter and chapter.honoree and printable_name(chapter.honoree.name):
        return say(language, "evening.in_honour", name=chapter.honoree.name)
    return say(language, untitled, number=chapter and chapter.number)


def cover(album: Album, language: Language, photos: Photos) -> list[Flowable]:
    """The guests are on it if they fit, and otherwise follow it."""
    evening = album.only_evening
    top = [logo(34), Spacer(0, 4), _heading(title_of(evening, language), 44, album.day, language)]
    foot = _dedication(evening)
    if not album.entries:
        foot.append(Type(12, 600, SOFT, centred=True).set(say(language, "pdf.empty"), WIDTH, 2))
    were_there = _HEADING.set(say(language, "pdf.were_there"), WIDTH, 1)
    room = HEIGHT - height_of([*top, *foot, were_there]) - 40
    has_photo = evening is not None and evening.photo is not None
    faces = _faces_within(album.guests, room - has_photo * _SMALLEST_PHOTO, smallest=42)
    foot += [Fold(WIDTH, 2.4), were_there, *faces] if faces else []
    page = _with_photo(top, evening, foot, photos)
    if faces or not album.guests:
        return [page]
    faces = _faces_within(album.guests, HEIGHT - 60) or gathering(album.guests, WIDTH, *_GRIDS[-1])
    heading = Type(28, colour=RED, centred=True).set(say(language, "pdf.were_there"), WIDTH, 1)
    return [page, *paginate([Section(heading, were_there, faces)])]


def chapter_heading(chapter: Chapter, language: Language) -> Flowable:
    untitled = "host.free_play" if chapter.number is None else "pdf.evening"
    return _heading(title_of(chapter, language, untitled), 32, chapter.day, language)


def chapter_opening(chapter: Chapter, language: Language, photos: Photos) -> Flowable:
    return _with_photo([chapter_heading(chapter, language)], chapter, _dedication(chapter), photos)


def _with_photo(
    top: list[Flowable], chapter: Chapter | None, foot: list[Flowable], photos: Photos
) -> Flowable:
    """The photo takes all the room that the words leave."""
    room = HEIGHT - height_of([*top, *foot]) - 45
    photo = print_of(photos, chapter.photo if chapter else None, WIDTH - 20, room, mounted=True)
    middle = [Pile([Spacer(0, 6), photo, Spacer(0, 10)], WIDTH)] if photo else []
    return placed([*top, *middle, *foot])


def _heading(title: str, size: float, day: str | None, language: Language) -> Flowable:
    parts = [Type(size, centred=True).set(title, WIDTH, 2)]
    if day:
        when = date.fromisoformat(day)
        month = say(language, "pdf.months").split()[when.month - 1]
        words = say(language, "pdf.date", day=when.day, month=month, year=when.year)
        parts.append(Type(15, 600, SOFT, centred=True).set(words, WIDTH, 1))
    return Pile(parts, WIDTH, 4)


def _dedication(chapter: Chapter | None) -> list[Flowable]:
    text = chapter and chapter.dedication
    return [Type(16, 600, centred=True).set(text, WIDTH - 50, 5)] if text else []


def _faces_within(guests: Sequence[Guest], height: float, smallest: float = 0) -> list[Flowable]:
    """Rows of the largest faces that fit, or none."""
    grids = (gathering(guests, WIDTH, *each) for each in _GRIDS if each[1] >= smallest)
    return next((rows for rows in grids if height_of(rows) <= height), [])
