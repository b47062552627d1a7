"""A crowd's commands share their saves, and leave the server free between them."""

from types import SimpleNamespace

from party.room.context import Actor
from party.room.state import Party
from party.views.screens import Screen
from party.web.handlers import Handlers
from party.web.transport.server import eventlet
from tests.support.room import session_of

CROWD = 40
# More than it takes the server to read a message and write its answer.
TURNS = 5


def test_someone_else_has_several_turns_between_two_shares_of_a_crowd():
    happened, listeners = [], []
    store = SimpleNamespace(save=lambda states: happened.append(len(states) - 1))
    session = session_of(Party("KXRT"), store)
    transport = SimpleNamespace(
        listen=lambda *given: listeners.extend(given), take_turns=lambda: eventlet.sleep(0)
    )
    names = [f"Guest {number}" for number in range(CROWD)]
    screens = SimpleNamespace(connected={name: Screen(name, Actor(name)) for name in names})
    Handlers(transport, session, screens, admission=None, passes=None)
    *_, on_event = listeners

    joining = [
        eventlet.spawn(on_event, name, "command", [{"type": "join", "name": name}])
        for name in names
    ]
    while len(session.party.players) < CROWD:
        for _ in range(TURNS):
            eventlet.sleep(0)
        if happened[-1] != "bystander":
            happened.append("bystander")

    assert [each.wait() for each in joining] == [{"ok": True}] * CROWD
    assert [player.name for player in session.party.players.values()] == names
    assert happened == [16, "bystander", 16, "bystander", 8, "bystander"]
