"""Draws the pages' icon as a PNG. It reads only what that SVG uses: rectangles and one stroke."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageDraw

from launchers.bootstrap import ROOT

_SOURCE = ROOT / "static/src/shared/icon.svg"
_PIXELS = 512
# Pillow draws hard edges, so the picture is drawn larger and then reduced.
_OVERSIZE = 4
_DOTS_A_CURVE = 200


def write(path: Path) -> Path:
    svg = ElementTree.parse(_SOURCE).getroot()
    side = _PIXELS * _OVERSIZE
    scale = side / float(svg.attrib["viewBox"].split()[-1])
    picture = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(picture)
    for shape in svg.iterfind("{*}rect"):
        x, y, width, height, radius = (
            scale * float(shape.attrib[name]) for name in ("x", "y", "width", "height", "rx")
        )
        pen.rounded_rectangle((x, y, x + width, y + height), radius, shape.attrib["fill"])
    for shape in svg.iterfind("{*}path"):
        radius = scale * float(shape.attrib["stroke-width"]) / 2
        for dot in _dots_along(shape.attrib["d"]):
            pen.circle((scale * dot.real, scale * dot.imag), radius, shape.attrib["stroke"])
    picture.reduce(_OVERSIZE).save(path)
    return path


def _dots_along(path: str) -> Iterator[complex]:
    if re.findall(r"[A-Za-z]", path) != ["M", "c"]:
        raise ValueError(f"The icon's path is not one move and then relative curves: {path}")
    numbers = [float(each) for each in re.findall(r"-?\d*\.?\d+", path)]
    start, *points = map(complex, numbers[::2], numbers[1::2])
    for first, second, end in zip(points[::3], points[1::3], points[2::3], strict=True):
        for step in range(_DOTS_A_CURVE + 1):
            t = step / _DOTS_A_CURVE
            yield start + 3 * (1 - t) ** 2 * t * first + 3 * (1 - t) * t**2 * second + t**3 * end
        start += end
