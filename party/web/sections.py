"""Who gets which section of the view. A shared section is encoded once, however many get it."""

from collections.abc import Callable
from functools import partial
from operator import is_

import msgspec

from party.room.scene import Actor, Scene
from party.room.state import Match, Party
from party.session import Session
from party.storage.keeper import Keeper
from party.web import duel_views, views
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
            "me": _encode(views.me(scene, door)),
            "party": self._shared(
                "party",
                (party.players, party.settings, facts.gone),
                lambda: views.party(party, facts.gone),
            ),
            "duel": self._duel(scene.shown),
            # A pair that waits follows the duel on the board too.
            "stage": self._duel(party.featured if scene.phase == "waiting" else None),
            "tables": _NULL if scene.player else self._tables(party),
            "queue": self._shared(
                "queue", (party.matches, party.settings), lambda: views.queue(party)
            ),
            "door": self._shared(
                "door", (party.code, party.settings, door.interfaces), lambda: door.view(party)
            ),
            "desk": _encode(views.desk(party, facts.themes, self._keeper, door))
            if actor.host
            else _NULL,
        }

    def forget(self, match: str) -> None:
        """Lets go of a match that has closed."""
        for name in (match, f"table {match}"):
            self._encoded.pop(name, None)

    def _tables(self, party: Party) -> bytes:
        def table(match: Match) -> msgspec.Raw:
            build = partial(duel_views.table, match)
            return msgspec.Raw(self._shared(f"table {match.id}", (match,), build))

        def tables() -> list[msgspec.Raw]:
            everyone = party.settings.format == "tables"
            return [table(each) for each in party.matches.values() if everyone or each.private]

        return self._shared("tables", (party.matches, party.settings), tables)

    def _duel(self, match: Match | None) -> bytes:
        if match is None:
            return _NULL
        return self._shared(match.id, (match,), lambda: duel_views.duel(match))

    def _shared(self, name: str, sources: tuple[object, ...], build: Callable[[], object]) -> bytes:
        """Builds a section again only when one of the values that it is made from is replaced."""
        known = self._encoded.get(name)
        if known is None or not all(map(is_, known[0], sources)):
            known = self._encoded[name] = (sources, _encode(build()))
        return known[1]
