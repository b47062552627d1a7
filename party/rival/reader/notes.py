"""The format of the text files in `es/` and `en/`.

An entry is `heading: items`, and goes on over indented lines. A `#` starts a comment line.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path


def entries(language: str, name: str) -> Iterator[tuple[list[str], list[str]]]:
    """The words of each entry's heading, and its items."""
    text = (Path(__file__).parent / language / f"{name}.txt").read_text(encoding="utf-8")
    for line in re.sub(r"\n +", " ", text).splitlines():
        if line and not line.startswith("#"):
            heading, items = line.split(":")
            yield heading.split(), items.split()


def weighted(items: Sequence[str]) -> dict[str, float]:
    """Items, each with the number that follows it, or 1."""
    weights: dict[str, float] = {}
    for before, item in zip(["", *items], items, strict=False):
        if item[-1].isdigit() and not item.lstrip("=")[0].isalpha():
            weights[before] = float(item)
        else:
            weights[item] = 1.0
    return weights


def rows(items: Sequence[str], width: int) -> list[Sequence[str]]:
    """The items of an entry that is a table."""
    return [items[start : start + width] for start in range(0, len(items), width)]
