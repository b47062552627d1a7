"""What the handler of an event is given, beside its message."""

from party.room.context import Context
from party.session import Session
from party.storage.store import Store
from party.views.screens import Screen
from party.web.passes import Passes


class Caller(Context):
    """The screen that sent an event, and the parts of the server that can answer it."""

    def __init__(self, screen: Screen, session: Session, store: Store, passes: Passes) -> None:
        super().__init__(session.party, screen.actor, session.facts)
        self.screen = screen
        self.session = session
        self.store = store
        self.passes = passes
