"""The album's pages, put together."""

import io
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from party.paper import Photos
from party.paper.album.awards import awards
from party.paper.album.blocks import Pile
from party.paper.album.cover import chapter_heading, chapter_opening, cover, title_of
from party.paper.album.fonts import main_font
from party.paper.album.honoree import honorees_pages
from party.paper.album.look import FOOT, HEIGHT, SOFT, WIDTH
from party.paper.album.ornaments import Fold, Tile
from party.paper.album.pages import paginate
from party.paper.album.phrases import Cards, scale_for
from party.paper.album.text import Type
from party.paper.document import SIZES
from party.room.album.contents import Album, Chapter
from party.room.state import Language

# As text, each photo would take a quarter more.
rl_config.useA85 = 0


def draw_album(album: Album, language: Language, paper: str, photos: Photos) -> bytes:
    title, output = title_of(album.only_evening, language), io.BytesIO()
    # Its own first font would be one that is not embedded.
    first_font: Any = main_font(600)
    canvas = Canvas(output, SIZES[paper], lang=language, invariant=True, initialFontName=first_font)
    canvas.setTitle(album.title or title)
    canvas.setCreator("SALOMÉ")
    canvas.setAuthor("")
    canvas.setSubject("")
    left, bottom = (SIZES[paper][0] - WIDTH) / 2, (SIZES[paper][1] - HEIGHT - FOOT) / 2
    running_title = Type(8.5, 600, SOFT).set(title, WIDTH - 40, lines=1)
    pages = cover(album, language, photos)
    pages += [page for each in album.chapters for page in _pages(album, each, language, photos)]
    for number, page in enumerate(pages, start=1):
        page.drawOn(canvas, left, bottom + FOOT + HEIGHT - page.height)
        if number > 1:
            tile = Tile(str(number), 17)
            tile.drawOn(canvas, left + WIDTH - tile.width, bottom)
            running_title.drawOn(canvas, left, bottom + 3)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _pages(
    album: Album, chapter: Chapter, language: Language, photos: Photos
) -> Iterator[Flowable]:
    """A chapter that the cover has not opened opens with a page, or at least with a heading."""
    sections = [*Cards(language, photos, scale_for(chapter.entries)).by_theme(chapter.entries)]
    sections += [awards(chapter.prizes, language)] if chapter.prizes else []
    if len(album.chapters) > 1 and chapter != album.only_evening:
        if chapter.photo or chapter.dedication or chapter.honoree:
            yield chapter_opening(chapter, language, photos)
        else:
            parts = [chapter_heading(chapter, language), Fold(WIDTH, 2.4), sections[0].heading]
            sections[0] = replace(sections[0], heading=Pile(parts, WIDTH, 10))
    if chapter.honoree:
        yield from honorees_pages(chapter.honoree, language, photos)
    yield from paginate(sections)
