"""Flowables that know their size from the start, so that nothing is measured twice."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from reportlab.platypus import Flowable

T = TypeVar("T")


def batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


class Block(Flowable):
    def __init__(self, width: float, height: float) -> None:
        super().__init__()
        self.width, self.height = width, height


class Pile(Block):
    """Parts one below another, centred."""

    def __init__(self, parts: Sequence[Flowable], width: float, gap: float = 0) -> None:
        super().__init__(width, sum(part.height + gap for part in parts) - gap)
        self.parts, self.gap = parts, gap

    def draw(self) -> None:
        top = self.height
        for part in self.parts:
            part.drawOn(self.canv, (self.width - part.width) / 2, top - part.height)
            top -= part.height + self.gap


class Row(Block):
    """Parts side by side, level at the top or at the middle."""

    def __init__(self, parts: Sequence[Flowable], gap: float, middle: bool = False) -> None:
        width = sum(part.width + gap for part in parts) - gap
        super().__init__(width, max(part.height for part in parts))
        self.parts, self.gap, self.middle = parts, gap, middle

    def draw(self) -> None:
        left = 0.0
        for part in self.parts:
            spare = self.height - part.height
            part.drawOn(self.canv, left, spare / 2 if self.middle else spare)
            left += part.width + self.gap
