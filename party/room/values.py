"""Ways to change an immutable value, and to see what was changed."""

from collections.abc import Callable, Iterator, Mapping
from operator import is_
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    # mypy checks the names and types of the fields only for the standard library's.
    from dataclasses import replace as replace
else:
    from msgspec.structs import replace as replace

T = TypeVar("T")


def without(values: Mapping[str, T], *keys: str) -> Mapping[str, T]:
    """The very same mapping if it has none of these keys."""
    if values.keys().isdisjoint(keys):
        return values
    rest = dict(values)
    for key in keys:
        rest.pop(key, None)
    return rest


def with_side(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    return (value, pair[1]) if side == 0 else (pair[0], value)


def touched(before: Mapping[str, T], after: Mapping[str, T]) -> Iterator[str]:
    """The keys that were added, replaced or dropped."""
    if before is not after:
        yield from (key for key, value in after.items() if before.get(key, before) is not value)
        yield from before.keys() - after.keys()


def once_per_value(work: Callable[..., T]) -> Callable[..., T]:
    """Keeps the last result while the arguments are the same objects. They need not be hashable."""
    last: list[tuple[tuple[object, ...], T]] = []

    def cached(*values: object) -> T:
        if not last or not all(map(is_, values, last[0][0])):
            last[:] = [(values, work(*values))]
        return last[0][1]

    return cached
