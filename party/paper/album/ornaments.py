"""The game's own shapes: tiles, the dotted fold, cards and a medal."""

import cmath
from collections.abc import Sequence

from reportlab.lib.colors import Color, white
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from party.paper.album.blocks import Block, Row
from party.paper.album.fonts import main_font
from party.paper.album.look import EDGE, GOLD, INK, PAPER, RED


class Tile(Block):
    def __init__(self, sign: str, size: float, colour: Color = PAPER, tilt: float = 0) -> None:
        super().__init__(size, size * 1.1)
        self.sign, self.colour, self.tilt = sign, colour, tilt

    def draw(self) -> None:
        canvas = self.canv
        canvas.translate(self.width / 2, self.height / 2)
        canvas.rotate(self.tilt)
        canvas.scale(self.width / 40, self.width / 40)
        canvas.setStrokeColor(EDGE)
        for bottom, colour in ((-22, EDGE), (-18, self.colour)):
            canvas.setFillColor(colour)
            canvas.roundRect(-20, bottom, 40, 40, 8, fill=1)
        size = 25 if len(self.sign) < 3 else 18
        canvas.setFillColor(INK)
        canvas.setFont(main_font(800), size)
        canvas.drawCentredString(0, 1.5 - size * 0.35, self.sign)


def logo(size: float) -> Row:
    tiles = [
        Tile(letter, size, GOLD if letter == "É" else PAPER, -3 if index % 2 else 4)
        for index, letter in enumerate("SALOMÉ")
    ]
    return Row(tiles, size * 0.12)


class Fold(Block):
    def __init__(self, width: float, dot: float = 1.6) -> None:
        super().__init__(width, dot)

    def draw(self) -> None:
        dot = self.height
        self.canv.setStrokeColor(EDGE)
        self.canv.setLineWidth(dot)
        self.canv.setLineCap(1)
        self.canv.setDash([0, 2.6 * dot])
        self.canv.line(dot / 2, dot / 2, self.width - dot / 2, dot / 2)


class Card(Block):
    """A coloured edge around some content, thicker at the foot as on the phones."""

    _LIP = 3

    def __init__(self, content: Flowable, colour: Color, padding: float) -> None:
        super().__init__(content.width + 2 * padding, content.height + 2 * padding + self._LIP)
        self.content, self.colour, self.padding = content, colour, padding

    def draw(self) -> None:
        canvas, edge, radius = self.canv, 1.2, 6 + self.padding / 3
        canvas.setFillColor(self.colour)
        canvas.roundRect(0, 0, self.width, self.height, radius, stroke=0, fill=1)
        canvas.setFillColor(white)
        inside = self.width - 2 * edge, self.height - 2 * edge - self._LIP
        canvas.roundRect(edge, edge + self._LIP, *inside, radius - edge, stroke=0, fill=1)
        self.content.drawOn(
            canvas, self.padding, (self.height + self._LIP - self.content.height) / 2
        )


def row_of(cards: Sequence[Card], gap: float) -> Row:
    """Side by side, and all as tall as the tallest."""
    row = Row(cards, gap)
    for card in cards:
        card.height = row.height
    return row


class Medal(Block):
    def __init__(self, height: float) -> None:
        super().__init__(height * 0.72, height)

    def draw(self) -> None:
        canvas = self.canv
        canvas.scale(self.height / 50, self.height / 50)
        canvas.translate(18, 32)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(2)
        canvas.setLineJoin(1)
        ribbon = [(1, -12), (6, -31), (10, -25), (17, -26), (11, -8)]
        for side in (-1, 1):
            _polygon(canvas, [(side * x, y) for x, y in ribbon], RED)
        canvas.setFillColor(GOLD)
        canvas.circle(0, 0, 17, fill=1)
        star = (1j * cmath.rect(5 if n % 2 else 10.5, n * cmath.pi / 5) for n in range(10))
        _polygon(canvas, [(point.real, point.imag) for point in star], PAPER)


def _polygon(canvas: Canvas, corners: Sequence[tuple[float, float]], colour: Color) -> None:
    path = canvas.beginPath()
    path.moveTo(*corners[0])
    for corner in corners[1:]:
        path.lineTo(*corner)
    path.close()
    canvas.setFillColor(colour)
    canvas.drawPath(path, fill=1)
