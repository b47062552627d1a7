"""A cache that knows what each of its values read, and drops a value when any of that changes.

So nobody lists what a section depends on, and none can go stale.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from types import FunctionType, MethodType
from typing import Any, TypeVar

from party.room.values import touched

T = TypeVar("T")
# A source's name, and the name of its attribute or a function that is `once_per_state`.
Field = tuple[str, Any]
# A field, and one key of it if it is a mapping. With None, all of it.
Read = tuple[Field, str | None]


class Cache:
    def __init__(self, **sources: Any) -> None:
        self._sources = sources
        self._built: dict[Hashable, tuple[Any, set[Read]]] = {}
        # For each field that was read: its value, and for each key, what read that.
        self._seen: dict[Field, Any] = {}
        self._readers: dict[Field, dict[str | None, set[Hashable]]] = {}

    def get(self, key: Hashable, build: Callable[..., T]) -> T:
        """`build` is handed the sources by name, and must not change them."""
        if key not in self._built:
            reads: set[Read] = set()
            sources = self._sources.items()
            value = build(**{name: _Watched(self, name, each, reads) for name, each in sources})
            self._built[key] = value, reads
            for field, row in reads:
                self._readers.setdefault(field, {}).setdefault(row, set()).add(key)
        built: T = self._built[key][0]
        return built

    def advance(self, **sources: object) -> set[Hashable]:
        """Takes these sources in place of the old ones. Returns the keys of what it dropped."""
        self._sources.update(sources)
        stale: set[Hashable] = set()
        before, self._seen = self._seen, {}
        for field, readers in self._readers.items():
            if (now := self.look(field)) is not before[field]:
                for row in _changes(before[field], now):
                    stale.update(readers.get(row, ()))
        for key in stale:
            self.drop(key)
        return stale

    def drop(self, key: Hashable) -> None:
        for field, row in self._built.pop(key, (None, ()))[1]:
            readers = self._readers[field]
            readers[row].discard(key)
            if not readers[row]:
                del readers[row]
            if not readers:
                del self._readers[field]

    def look(self, field: Field) -> Any:
        """A field's value, which stays the same until the next `advance`."""
        if field not in self._seen:
            source, name = self._sources[field[0]], field[1]
            self._seen[field] = source.derive(name) if callable(name) else getattr(source, name)
        return self._seen[field]


def _changes(old: object, new: object) -> list[str | None]:
    if isinstance(old, dict) and isinstance(new, dict):
        rows = [key for key in touched(old, new) if old.get(key, old) != new.get(key, new)]
        return [None, *rows] if rows or list(old) != list(new) else []
    return [] if old == new else [None]


class _Watched:
    """Stands in for a source, and notes what is read of it."""

    def __init__(self, cache: Cache, name: str, source: object, reads: set[Read]) -> None:
        self.__watching = cache, name, type(source), reads

    def __getattr__(self, name: str) -> object:
        member = getattr(self.__watching[2], name, None)
        value = MethodType(member, self) if isinstance(member, FunctionType) else self._read(name)
        setattr(self, name, value)
        return value

    def _read(self, name: object) -> object:
        cache, source, _, reads = self.__watching
        field = source, name
        value = cache.look(field)
        if isinstance(value, dict):
            return _WatchedRows(value, field, reads)
        reads.add((field, None))
        return value

    # What `once_per_state` calls.
    derive = _read


class _WatchedRows(Mapping[str, T]):
    def __init__(self, rows: dict[str, T], field: Field, reads: set[Read]) -> None:
        self._rows, self._field, self._reads = rows, field, reads

    def __getitem__(self, key: str) -> T:
        self._reads.add((self._field, key))
        return self._rows[key]

    def get(self, key: str, default: Any = None) -> Any:
        # `Mapping.get` raises and catches for each missing key, and most that views ask for are.
        self._reads.add((self._field, key))
        return self._rows.get(key, default)

    def __iter__(self) -> Iterator[str]:
        return iter(self._all())

    def __len__(self) -> int:
        return len(self._all())

    def values(self) -> Any:
        return self._all().values()

    def items(self) -> Any:
        return self._all().items()

    def _all(self) -> dict[str, T]:
        self._reads.add((self._field, None))
        return self._rows
