"""Who gets which section of the view. A shared section is encoded once, however many get it."""

from collections.abc import Callable
from functools import partial
from operator import is_
from typing import Protocol

import msgspec

from party.room import calls, formats
from party.room.context import Actor, Context
from party.room.state import Match, Party
from party.session import Session
from party.storage.store import Store
from party.storage.wifi import Wifi
from party.views import album, circle, duel, evening, review, room, wire
from party.views.desk import desk
from party.views.me import me

_encode = msgspec.json.Encoder().encode
NULL = _encode(None)


class Entrances(Protocol):
    """The ways in, which depend on the laptop's network."""

    @property
    def addresses(self) -> list[wire.Address]:
        """The same object for as long as the laptop's addresses are the same."""

    def door(self, party: Party, wifi: Wifi | None) -> wire.Door: ...

    def desk_qr(self, party: Party) -> wire.Qr: ...


class Sections:
    def __init__(self, session: Session, store: Store, links: Entrances) -> None:
        self._session = session
        self._store = store
        self._links = links
        self._encoded: dict[str, tuple[tuple[object, ...], bytes]] = {}

    def of(self, actor: Actor) -> dict[str, bytes]:
        """The whole view of one actor: each field of `wire.View`, encoded."""
        party, facts = self._session.party, self._session.facts
        context = Context(party, actor, facts)
        waiting = context.phase == "waiting"
        return {
            "me": self._me(context),
            "party": self._party(party),
            "duel": self.duel(formats.shown_to(context)),
            # A pair that waits follows the duel on the TV too.
            "stage": self.duel(formats.featured(party)) if waiting else NULL,
            "circle": self.circle(party),
            "evening": self._evening(party),
            "album": self._album(party),
            # The rest of the room is in constant flux, and no news to those in a duel.
            "lobby": self._lobby(party) if waiting or not context.match else NULL,
            "tables": NULL if context.player else self._tables(party),
            "scene": NULL
            if context.player
            else _encode(room.scene(party, calls.hold_on(party, facts))),
            "door": self._door(party),
            "desk": self._desk(party) if actor.host else NULL,
            "review": _encode(review.review(party)) if actor.reviews else NULL,
        }

    def common(self) -> tuple[object, ...]:
        """What every screen shows something of."""
        party, facts = self._session.party, self._session.facts
        shared = (self._party, self._door, self._evening, self._album)
        return *(section(party) for section in shared), facts.gone, facts.away

    def of_the_laptop(self) -> tuple[object, ...]:
        """What a desk shows that can change with no command."""
        return self._store.notices, self._links.addresses, self._session.facts.absent

    def duel(self, match: Match | None) -> bytes:
        if match is None:
            return NULL
        return self._shared(match.id, (match,), partial(duel.duel, match))

    def circle(self, party: Party) -> bytes:
        sources = (party.circle, party.entries, party.attempts, party.settings, party.call)
        return self._shared("circle", sources, partial(circle.circle, party))

    def forget(self, match: str) -> None:
        """Lets go of a match that has closed."""
        for name in (match, f"table {match}"):
            self._encoded.pop(name, None)

    def _me(self, context: Context) -> bytes:
        view = me(context)
        if context.actor.host:
            view.desk_qr = self._links.desk_qr(context.party)
        return _encode(view)

    def _party(self, party: Party) -> bytes:
        hold = calls.hold_on(party, self._session.facts)
        sources = (party.players, party.settings, party.former_guests, party.call, hold)
        return self._shared("party", sources, partial(room.party, party, hold))

    def _evening(self, party: Party) -> bytes:
        sources = (party.evening, party.players, party.told, party.settings, party.call)
        return self._shared("evening", sources, partial(evening.evening, party))

    def _album(self, party: Party) -> bytes:
        return self._shared("album", (party.told, party.settings), partial(album.album, party))

    def _lobby(self, party: Party) -> bytes:
        away = self._session.facts.away
        sources = (
            party.players,
            party.matches,
            party.settings,
            party.evening,
            party.predictions,
            away,
        )
        return self._shared("lobby", sources, partial(room.lobby, party, away))

    def _door(self, party: Party) -> bytes:
        sources = (party.code, party.settings, self._links.addresses, self._store.wifi)
        return self._shared("door", sources, partial(self._links.door, party, self._store.wifi))

    def _desk(self, party: Party) -> bytes:
        return _encode(desk(party, self._session.themes, self._store, self._links.addresses))

    def _tables(self, party: Party) -> bytes:
        def table(match: Match) -> msgspec.Raw:
            build = partial(duel.table, match)
            return msgspec.Raw(self._shared(f"table {match.id}", (match,), build))

        def tables() -> list[msgspec.Raw]:
            return [table(each) for each in formats.private_matches(party)]

        return self._shared("tables", (party.matches, party.settings, party.evening), tables)

    def _shared(self, name: str, sources: tuple[object, ...], build: Callable[[], object]) -> bytes:
        """Builds a section again only when one of the values that it is made from is replaced."""
        known = self._encoded.get(name)
        if known is None or not all(map(is_, known[0], sources)):
            known = self._encoded[name] = (sources, _encode(build()))
        return known[1]
