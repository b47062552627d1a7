"""Ways to change an immutable value, and to see what was changed."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

T = TypeVar("T")


def without(values: Mapping[str, T], key: str) -> Mapping[str, T]:
    return {each: value for each, value in values.items() if each != key}


def with_side(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    return (value, pair[1]) if side == 0 else (pair[0], value)


def touched(before: Mapping[str, T], after: Mapping[str, T]) -> Iterator[str]:
    """The keys that were added, replaced or dropped."""
    if before is not after:
        yield from (key for key, value in after.items() if before.get(key, before) is not value)
        yield from before.keys() - after.keys()
