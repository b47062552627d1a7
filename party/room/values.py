"""Ways to change an immutable value, and to see what was changed."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, TypeVar

T = TypeVar("T")

if TYPE_CHECKING:
    # mypy checks the fields that are given to this one alone.
    from dataclasses import replace as replace
else:

    def replace(value: T, /, **changes: object) -> T:
        """As `dataclasses.replace`, in a fraction of the time, since it calls no `__init__`.

        Ending a round of 125 duels takes thousands of these, and everyone waits for it.
        """
        names, fields = value.__dataclass_fields__, vars(value)
        if fields.keys() != names.keys():
            # It holds what was cached from it, or was loaded with its defaults left to the class.
            fields = {name: getattr(value, name) for name in names}
        copy = object.__new__(type(value))
        vars(copy).update(fields, **changes)
        if len(vars(copy)) > len(names):
            raise TypeError(f"{type(value).__name__} lacks one of {list(changes)}")
        return copy


def without(values: Mapping[str, T], key: str) -> Mapping[str, T]:
    return {each: value for each, value in values.items() if each != key}


def with_side(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    return (value, pair[1]) if side == 0 else (pair[0], value)


def touched(before: Mapping[str, T], after: Mapping[str, T]) -> Iterator[str]:
    """The keys that were added, replaced or dropped."""
    if before is not after:
        yield from (key for key, value in after.items() if before.get(key, before) is not value)
        yield from before.keys() - after.keys()
