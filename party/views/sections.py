"""Who gets which section of the view. A shared section is encoded once, however many get it."""

from collections.abc import Callable
from functools import partial
from operator import is_

import msgspec

from party.room.context import Actor, Context
from party.room.state import Match, Party
from party.session import Session
from party.storage.store import Store
from party.views import duel as duel_views
from party.views import room as views
from party.web.lan.links import Links

_encode = msgspec.json.Encoder().encode
NULL = _encode(None)


class Sections:
    def __init__(self, session: Session, store: Store, links: Links) -> None:
        self._session = session
        self._store = store
        self._links = links
        self._encoded: dict[str, tuple[tuple[object, ...], bytes]] = {}

    def of(self, actor: Actor) -> dict[str, bytes]:
        """The whole view of one actor."""
        party, facts = self._session.party, self._session.facts
        context = Context(party, actor, facts)
        waiting = context.phase == "waiting"
        return {
            "me": _encode(views.me(context, self._links)),
            "party": self._party(party),
            "duel": self.duel(context.shown),
            # A pair that waits follows the duel on the board too.
            "stage": self.duel(party.featured) if waiting else NULL,
            # The rest of the room is in constant flux, and no news to those in a duel.
            "lobby": self._lobby(party) if waiting or not context.match else NULL,
            "tables": NULL if context.player else self._tables(party),
            "door": self._way_in(party),
            "desk": self._desk(party) if actor.host else NULL,
        }

    def common(self) -> tuple[object, ...]:
        """What every screen shows something of."""
        party = self._session.party
        return self._party(party), self._way_in(party), self._session.facts.gone

    def duel(self, match: Match | None) -> bytes:
        if match is None:
            return NULL
        return self._shared(match.id, (match,), partial(duel_views.duel, match))

    def forget(self, match: str) -> None:
        """Lets go of a match that has closed."""
        for name in (match, f"table {match}"):
            self._encoded.pop(name, None)

    def _party(self, party: Party) -> bytes:
        return self._shared("party", (party.players, party.settings), partial(views.party, party))

    def _lobby(self, party: Party) -> bytes:
        gone = self._session.facts.gone
        sources = (party.players, party.matches, party.settings, gone)
        return self._shared("lobby", sources, partial(views.lobby, party, gone))

    def _way_in(self, party: Party) -> bytes:
        sources = (party.code, party.settings, self._links.interfaces)
        return self._shared("door", sources, partial(self._links.view, party))

    def _desk(self, party: Party) -> bytes:
        return _encode(views.desk(party, self._session.themes, self._store, self._links))

    def _tables(self, party: Party) -> bytes:
        def table(match: Match) -> msgspec.Raw:
            build = partial(duel_views.table, match)
            return msgspec.Raw(self._shared(f"table {match.id}", (match,), build))

        def tables() -> list[msgspec.Raw]:
            everyone = party.settings.format == "tables"
            return [table(each) for each in party.matches.values() if everyone or each.private]

        return self._shared("tables", (party.matches, party.settings), tables)

    def _shared(self, name: str, sources: tuple[object, ...], build: Callable[[], object]) -> bytes:
        """Builds a section again only when one of the values that it is made from is replaced."""
        known = self._encoded.get(name)
        if known is None or not all(map(is_, known[0], sources)):
            known = self._encoded[name] = (sources, _encode(build()))
        return known[1]
