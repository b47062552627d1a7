"""A page to draw on, in millimetres from the top left of its printable area."""

from typing import Literal

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from party.locales import say
from party.room.state import Language

# What fits on both A4 and Letter, inside the margins of a home printer.
WIDTH = 186
HEIGHT = 255

# Every PDF reader has these, and they cover all the letters and signs of the game.
PLAIN = "Helvetica"
BOLD = "Helvetica-Bold"

DOTS = (0.1, 4.0)
DASHES = (4.0, 3.0)


def leading(points: float) -> float:
    """The distance from one baseline to the next, in millimetres, for type of this size."""
    return float(points * 1.3 / mm)


class Page:
    def __init__(self, canvas: Canvas, size: tuple[float, float], language: Language) -> None:
        self.language = language
        self._canvas = canvas
        canvas.translate((size[0] - WIDTH * mm) / 2, (size[1] + HEIGHT * mm) / 2)

    def say(self, key: str, **values: object) -> str:
        return say(self.language, key, **values)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        points: float = 10,
        font: str = PLAIN,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """Draws one line with its baseline at `y`."""
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        self._canvas.setFont(font, points)
        start = x * mm - share * self._canvas.stringWidth(text, font, points)
        self._canvas.drawString(start, -y * mm, text)

    def paragraph(self, x: float, y: float, width: float, text: str, points: float = 10) -> float:
        """Draws wrapped text. Returns the baseline of the line that would follow."""
        for line in simpleSplit(text, PLAIN, points, width * mm):
            self.text(x, y, line, points)
            y += leading(points)
        return y

    def place(self, x: float, y: float, paragraph: Paragraph) -> None:
        """Draws a paragraph that has been set, with its top at `y`."""
        paragraph.drawOn(self._canvas, x * mm, -y * mm - paragraph.height)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        radius: float = 1,
        weight: float = 0.6,
        painted: bool = False,
    ) -> None:
        self._canvas.setLineWidth(weight)
        corner = (x * mm, -(y + height) * mm)
        self._canvas.roundRect(*corner, width * mm, height * mm, radius * mm, fill=painted)

    def line(
        self, x: float, y: float, to_x: float, to_y: float, *, dash: tuple[float, ...] = ()
    ) -> None:
        self._canvas.setLineWidth(1.4 if dash == DOTS else 0.5)
        self._canvas.setLineCap(1)
        self._canvas.setDash(list(dash))
        self._canvas.line(x * mm, -y * mm, to_x * mm, -to_y * mm)
        self._canvas.setDash([])

    def masthead(self, title: str) -> None:
        for index, letter in enumerate("SALOMÉ"):
            self.box(index * 10, 0, 9, 9, radius=1.8, weight=1.2)
            self.text(index * 10 + 4.5, 6.7, letter, 16, BOLD, "centre")
        self.text(64, 6.5, self.say("kit.one_sided"), 8)
        self.text(WIDTH, 6.5, title, 13, BOLD, "right")
