"""The pages of the printable game, put together."""

import io

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from party.paper.help_sheet import draw_rules, draw_themes
from party.paper.page import Page
from party.paper.sheet import draw_sheet
from party.paper.tile_sheet import draw_tiles
from party.room.state import Language

PAPERS = {"a4": A4, "letter": LETTER}


def draw_kit(language: Language, paper: str) -> bytes:
    output = io.BytesIO()
    canvas = Canvas(output, pagesize=PAPERS[paper], lang=language, invariant=True)
    canvas.setTitle("SALOMÉ")
    for draw in (draw_sheet, draw_sheet, draw_tiles, draw_rules, draw_themes):
        draw(Page(canvas, PAPERS[paper], language))
        canvas.showPage()
    canvas.save()
    return output.getvalue()
