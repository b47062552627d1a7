"""The pages of the printable game, put together."""

import io
from collections.abc import Sequence

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from party.paper.help_sheet import draw_rules, draw_themes
from party.paper.own_themes import draw_own_themes
from party.paper.page import Page
from party.paper.sheet import draw_sheet
from party.paper.tile_sheet import draw_tiles
from party.room.state import Language

SIZES = {"a4": A4, "letter": LETTER}


def draw_kit(language: Language, paper: str, own_titles: Sequence[str]) -> bytes:
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=SIZES[paper], lang=language, invariant=True)
    canvas.setTitle("SALOMÉ")
    pages: list[Page] = []

    def new_page() -> Page:
        if pages:
            canvas.showPage()
        pages.append(Page(canvas, SIZES[paper], language))
        return pages[-1]

    for draw in (draw_sheet, draw_sheet, draw_tiles, draw_rules):
        draw(new_page())
    if own_titles:
        draw_own_themes(new_page, own_titles)
    draw_themes(new_page())
    canvas.save()
    return output.getvalue()
