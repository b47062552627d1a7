"""The host's commands about the saved parties, rather than about something in one."""

from dataclasses import dataclass

from party.game.refusal import Refusal
from party.room.commands import Command
from party.room.context import Actor
from party.session import Session
from party.storage.store import Store
from party.web.lan.links import Links


@dataclass(frozen=True)
class StoreCommand(Command):
    party: str


class NewParty(StoreCommand):
    """`party` is the one in play, so that a repeat is stale."""


class Reopen(StoreCommand):
    pass


class Erase(StoreCommand):
    pass


class Dismiss(StoreCommand):
    """The host has read the notices."""


STORE_COMMANDS: dict[str, type[Command]] = {
    "new_party": NewParty,
    "reopen": Reopen,
    "erase": Erase,
    "dismiss": Dismiss,
}


class StoreCommands:
    def __init__(self, session: Session, store: Store, links: Links) -> None:
        self._session = session
        self._store = store
        self._links = links

    def run(self, actor: Actor, errand: StoreCommand) -> None:
        if not actor.host:
            raise Refusal("not_allowed")
        session, store, links = self._session, self._store, self._links
        if isinstance(errand, Dismiss):
            store.notices &= {"not_saved"}
            return
        in_play = errand.party == store.name
        if isinstance(errand, NewParty) and not in_play:
            raise Refusal("stale")
        # What is still queued was meant for the party in play.
        session.flush()
        with store.refusing():
            if isinstance(errand, Reopen):
                session.replace(store.reopen(errand.party, links.host_key, links.port))
            elif in_play:
                settings = session.party.settings.for_another_party()
                session.replace(store.start_new(settings, links.host_key, links.port))
            if isinstance(errand, Erase):
                store.erase(errand.party)
