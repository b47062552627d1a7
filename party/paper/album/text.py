"""Text set as a paragraph. Whatever was typed, none of it is taken for markup."""

from dataclasses import dataclass
from html import escape
from itertools import groupby

from reportlab.lib.colors import Color
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Paragraph

from party.paper.album.coverage import Weight
from party.paper.album.fonts import font_for, main_font
from party.paper.album.look import HEIGHT, INK
from party.paper.album.printable import printable

# A word is made this much smaller at most, before it is broken across lines.
_SMALLEST = 0.75


@dataclass(frozen=True)
class Type:
    size: float
    weight: Weight = 800
    colour: Color = INK
    centred: bool = False

    def set(self, text: str, width: float, lines: int) -> Paragraph:
        """No taller than so many lines at full size: a longer text is set smaller."""
        shown = "\n".join(map(printable, text.splitlines()))
        widest = max(map(self.measure, shown.split()), default=0) + 1
        size = self.size * min(1, max(_SMALLEST, width / widest))
        markup = "<br/>".join(
            "".join(f'<font name="{font}">{escape(run)}</font>' for font, run in self._runs(line))
            for line in shown.splitlines()
        )
        while True:
            paragraph = Paragraph(markup, self._style(size))
            if paragraph.wrap(width, HEIGHT)[1] <= lines * _leading(self.size) + 0.01:
                break
            size *= 0.9
        if self.centred:
            _balance(paragraph, widest * size / self.size)
        return paragraph

    def measure(self, shown: str) -> float:
        """The width on one line of a text that is printable."""
        return sum(stringWidth(run, font, self.size) for font, run in self._runs(shown))

    def _runs(self, shown: str) -> list[tuple[str, str]]:
        runs = groupby(shown, lambda character: font_for(character, self.weight))
        return [(font, "".join(run)) for font, run in runs if font]

    def _style(self, size: float) -> ParagraphStyle:
        return ParagraphStyle(
            "album",
            fontName=main_font(self.weight),
            fontSize=size,
            leading=_leading(size),
            textColor=self.colour,
            alignment=TA_CENTER if self.centred else TA_LEFT,
            spaceShrinkage=0,
        )


def _balance(paragraph: Paragraph, widest_word: float) -> None:
    """Narrow it as far as takes no more lines, so that the last one is not a word alone."""
    width, height = paragraph.width, paragraph.height
    # Only a word that is broken already may be broken somewhere else.
    least = widest_word if widest_word <= width + 1 else width / 2
    if height > paragraph.style.leading:
        while width * 0.94 > least and paragraph.wrap(width * 0.94, HEIGHT)[1] <= height:
            width *= 0.94
        paragraph.wrap(width, HEIGHT)


def _leading(size: float) -> float:
    return size * 1.15 + 1.8
