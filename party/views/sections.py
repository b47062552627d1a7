"""Who gets which section of the view. A shared section is encoded once, however many get it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

import msgspec

from party.room.activities.base import Section
from party.room.activities.registry import ACTIVITIES
from party.room.context import WATCHER, Actor
from party.session import Session
from party.storage.store import Store
from party.views import album, desk, evening, room
from party.views.me import me
from party.views.reads import Cache
from party.views.viewer import Entrances, Viewer

T = TypeVar("T")
# A section's name and its subject. The subject of `me` is its actor.
Part = tuple[str, Any]

SHARED: dict[str, Section] = {
    "party": Section(room.party),
    **{name: section for each in ACTIVITIES for name, section in each.sections.items()},
    "evening": Section(evening.evening, lambda viewer: evening.step_of(viewer.party)),
    "album": Section(album.album),
    "scene": Section(room.scene, lambda viewer: viewer.player is None),
    "speaker": Section(room.speaker, lambda viewer: viewer.player is None),
    "door": Section(room.door),
    "desk": Section(desk.desk, lambda viewer: viewer.actor.host),
    "review": Section(desk.review, lambda viewer: viewer.actor.reviews),
}
# The name under which the list of an actor's parts is cached, as if it were a section.
PARTS = "parts"

_encode = msgspec.json.Encoder().encode
_NULL = _encode(None)


class Sections:
    def __init__(self, session: Session, store: Store, links: Entrances) -> None:
        self._session = session
        self._laptop = {"store": store, "links": links}
        self.forget_all()

    def parts_of(self, actor: Actor) -> tuple[Part, ...]:
        def parts(viewer: Viewer) -> tuple[Part, ...]:
            return ("me", actor), *((name, each.subject(viewer)) for name, each in SHARED.items())

        return self._cached((PARTS, actor), actor, parts)

    def encoded(self, part: Part) -> bytes:
        name, subject = part
        if name == "me":
            return self._cached(part, subject, lambda viewer: _encode(me(viewer)))
        if not subject:
            return _NULL
        build = SHARED[name].build
        return self._cached(part, WATCHER, lambda viewer: _encode(build(viewer, subject)))

    def advance(self) -> set[Any]:
        """Catches up with the session and the laptop. Returns the parts that may have changed."""
        return self._cache.advance(party=self._session.party, facts=self._session.facts)

    def forget(self, actor: Actor) -> None:
        self._cache.drop(("me", actor))
        self._cache.drop((PARTS, actor))

    def forget_all(self) -> None:
        self._cache = Cache(party=self._session.party, facts=self._session.facts, **self._laptop)

    def _cached(self, key: Hashable, actor: Actor, build: Callable[[Viewer], T]) -> T:
        return self._cache.get(key, lambda **sources: build(Viewer(actor, **sources)))
