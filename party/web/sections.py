"""Who gets which section of the view. A shared section is encoded once, however many get it."""

from collections.abc import Callable
from operator import is_

import msgspec

from party.room.scene import Actor, Scene
from party.room.state import Match
from party.session import Session
from party.storage.keeper import Keeper
from party.web import views
from party.web.door import Door

_encode = msgspec.json.Encoder().encode
_NULL = _encode(None)


class Sections:
    def __init__(self, session: Session, keeper: Keeper, door: Door) -> None:
        self._session = session
        self._keeper = keeper
        self._door = door
        self._encoded: dict[str, tuple[tuple[object, ...], bytes]] = {}

    def of(self, actor: Actor) -> dict[str, bytes]:
        """The whole view of one actor."""
        party, facts, door = self._session.party, self._session.facts, self._door
        scene = Scene(party, actor, facts)
        return {
            "me": _encode(views.me(scene)),
            "party": self._shared(
                "party",
                (party.players, party.settings, facts.gone),
                lambda: views.party(party, facts.gone),
            ),
            "duel": self._duel(scene.shown),
            "queue": self._shared("queue", (party.matches,), lambda: views.queue(party)),
            "door": self._shared(
                "door", (party.code, party.settings, door.interfaces), lambda: door.view(party)
            ),
            "desk": _encode(views.desk(party, self._keeper, door)) if actor.host else _NULL,
        }

    def forget(self, match: str) -> None:
        """Lets go of a match that has closed."""
        self._encoded.pop(match, None)

    def _duel(self, match: Match | None) -> bytes:
        if match is None:
            return _NULL
        return self._shared(match.id, (match,), lambda: views.duel(match, self._session.themes))

    def _shared(self, name: str, sources: tuple[object, ...], build: Callable[[], object]) -> bytes:
        """Builds a section again only when one of the values that it is made from is replaced."""
        known = self._encoded.get(name)
        if known is None or not all(map(is_, known[0], sources)):
            known = self._encoded[name] = (sources, _encode(build()))
        return known[1]
