"""A guest's face, from the same drawings as on the pages."""

import json
import re
from functools import cache
from typing import Any

from reportlab.lib.colors import Color, HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from party.built import BUNDLE
from party.paper.album.blocks import Block
from party.paper.album.look import GOLD, INK, PAPER
from party.room.people.faces import Face

_GRID = 64
# SVG's rule for filling a path that crosses itself, which is not reportlab's default.
_NON_ZERO = 1
_OUTLINED = ("colour", "shade", "paper", "gold", "line")


class Portrait(Block):
    """A face is drawn once in a document, as a form, however often it appears."""

    def __init__(self, face: Face, size: float) -> None:
        super().__init__(size, size)
        self.face = face

    def draw(self) -> None:
        canvas, name = self.canv, f"face-{self.face.character}-{self.face.colour}"
        if not canvas.hasForm(name):
            # An outline may reach a little beyond the grid.
            canvas.beginForm(name, -4, -4, _GRID + 4, _GRID + 4)
            _draw_face(canvas, self.face)
            canvas.endForm()
        canvas.translate(0, self.height)
        canvas.scale(self.width / _GRID, -self.height / _GRID)
        canvas.doForm(name)


def colours_of(face: Face) -> tuple[Color, Color]:
    """The main one and its shade."""
    main, shade = _drawings()["colours"][face.colour]
    return HexColor(main), HexColor(shade)


@cache
def _drawings() -> Any:
    return json.loads((BUNDLE / "drawings.json").read_bytes())


def _draw_face(canvas: Canvas, face: Face) -> None:
    character, mood = _drawings()["characters"][face.character], _drawings()["moods"]["calm"]
    main, shade = colours_of(face)
    fills = {"colour": main, "shade": shade, "patch": shade}
    fills |= {"paper": PAPER, "light": PAPER, "gold": GOLD, "ink": INK}

    def draw(layers: list[list[str]], x: float = 0, y: float = 0, mirrored: bool = False) -> None:
        canvas.saveState()
        canvas.transform(-1 if mirrored else 1, 0, 0, 1, x, y)
        for role, outline in layers:
            canvas.setFillColor(fills.get(role, INK))
            path = _path(canvas, outline)
            canvas.drawPath(path, role in _OUTLINED, role in fills, _NON_ZERO)
        canvas.restoreState()

    canvas.setStrokeColor(INK)
    canvas.setLineWidth(2.5)
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    draw(character["layers"])
    x, y, spread = character["eyes"]
    draw(mood["eye"], x - spread, y)
    draw(mood["eye"], x + spread, y, mirrored=True)
    if character["mouth"]:
        draw(mood["mouth"], *character["mouth"])


def _path(canvas: Canvas, outline: str) -> PDFPathObject:
    """From SVG's absolute M, L, C, Q and Z."""
    path = canvas.beginPath()
    pen = start = [0.0, 0.0]
    for command, written in re.findall(r"([MLCQZ])([^MLCQZ]*)", outline):
        numbers = [float(each) for each in re.findall(r"-?(?:\d*\.\d+|\d+)", written)]
        if command == "M":
            path.moveTo(*numbers)
            start = numbers
        elif command == "L":
            path.lineTo(*numbers)
        elif command == "C":
            path.curveTo(*numbers)
        elif command == "Q":
            # PDF has only cubic curves, whose handles go two thirds of the way to the control.
            control, end = numbers[:2], numbers[2:]
            handles = [(a + 2 * b) / 3 for a, b in zip(pen + end, control * 2, strict=True)]
            path.curveTo(*handles, *end)
        else:
            path.close()
        pen = numbers[-2:] or start
    return path
