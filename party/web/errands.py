"""The host's commands about the saved parties, rather than about something in one."""

from dataclasses import dataclass

from party.game.refusal import Refusal
from party.room.commands import Command
from party.room.scene import Actor
from party.session import Session
from party.storage.keeper import Keeper
from party.web.door import Door


@dataclass(frozen=True)
class Errand(Command):
    party: str


class NewParty(Errand):
    """`party` is the one in play, so that a repeat is stale."""


class Reopen(Errand):
    pass


class Erase(Errand):
    pass


class Dismiss(Errand):
    """The host has read the notices."""


ERRANDS: dict[str, type[Command]] = {
    "new_party": NewParty,
    "reopen": Reopen,
    "erase": Erase,
    "dismiss": Dismiss,
}


class Errands:
    def __init__(self, session: Session, keeper: Keeper, door: Door) -> None:
        self._session = session
        self._keeper = keeper
        self._door = door

    def run(self, actor: Actor, errand: Errand) -> None:
        if not actor.host:
            raise Refusal("not_allowed")
        session, keeper, door = self._session, self._keeper, self._door
        if isinstance(errand, Dismiss):
            keeper.notices &= {"not_saved"}
            return
        in_play = errand.party == keeper.name
        if isinstance(errand, NewParty) and not in_play:
            raise Refusal("stale")
        # What is still queued was meant for the party in play.
        session.flush()
        with keeper.refusing():
            if isinstance(errand, Reopen):
                session.replace(keeper.reopen(errand.party, door.host_key, door.port))
            elif in_play:
                settings = session.party.settings.for_another_party()
                session.replace(keeper.start_new(settings, door.host_key, door.port))
            if isinstance(errand, Erase):
                keeper.erase(errand.party)
