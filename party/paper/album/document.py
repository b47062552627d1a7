"""The album's pages, put together."""

import io

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageBreak, PageTemplate, Spacer

from party.paper.album.awards import awards
from party.paper.album.blocks import Section
from party.paper.album.cover import chapter_heading, cover, title_of
from party.paper.album.fonts import main_font
from party.paper.album.look import FOOT, HEIGHT, MARGIN, PAGE_HEIGHT, PAGE_WIDTH, SOFT, WIDTH
from party.paper.album.ornaments import Tile
from party.paper.album.phrases import phrases
from party.paper.album.text import Type
from party.room.album.contents import Album
from party.room.state import Language


def draw_album(album: Album, language: Language) -> bytes:
    title = title_of(album, language)
    running_title = Type(8.5, 600, SOFT).set(title, WIDTH - 40, lines=1)

    def draw_foot(canvas: Canvas, _: BaseDocTemplate) -> None:
        if (number := canvas.getPageNumber()) > 1:
            tile = Tile(str(number), 17)
            tile.drawOn(canvas, MARGIN + WIDTH - tile.width, 32)
            running_title.drawOn(canvas, MARGIN, 35)

    output = io.BytesIO()
    frame = Frame(MARGIN, FOOT, WIDTH, HEIGHT, 0, 0, 0, 0)
    BaseDocTemplate(
        output,
        pagesize=(PAGE_WIDTH, PAGE_HEIGHT),
        pageTemplates=[PageTemplate(frames=[frame], onPageEnd=draw_foot)],
        title=album.title or title,
        author="",
        subject="",
        creator="SALOMÉ",
        lang=language,
        initialFontName=main_font(600),
        invariant=True,
    ).build(_story(album, language))
    return output.getvalue()


def _story(album: Album, language: Language) -> list[Flowable]:
    story = cover(album, language)
    # The last of the guests may be few, and would look lost on a page of their own.
    runs_on = sum(part.height for part in story) > HEIGHT
    for chapter in album.chapters:
        themes = list(phrases(chapter.entries, language))
        prizes = [awards(chapter.prizes, language)] if chapter.prizes else []
        if len(album.chapters) > 1:
            story += [PageBreak(), chapter_heading(chapter, language), *themes, *prizes]
            continue
        if themes:
            story += themes if runs_on else [PageBreak(), *_placed(themes)]
        if prizes:
            story += [PageBreak(), *_placed(prizes)]
    return story


def _placed(sections: list[Section]) -> list[Flowable]:
    """What does not fill one page stands a little above its middle."""
    spare = HEIGHT - sum(each.height + each.getSpaceAfter() for each in sections)
    return [Spacer(0, max(0, spare * 0.4)), *sections]
