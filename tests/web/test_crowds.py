"""A crowd's commands share their saves, and no command keeps the server from the others."""

from math import inf
from types import SimpleNamespace

from party.room.context import Actor
from party.room.state import Party
from party.views.screens import Screen
from party.web.events.handlers import BatchLimits, Handlers
from party.web.transport.server import eventlet
from tests.support.room import session_of

CROWD = 40
# More than it takes the server to read a message and write its answer.
TURNS = 5


def listening(store, actors, share):
    """A session, and a function that sends it a command from one of these actors, by name."""
    session, listeners = session_of(Party("KXRT"), store), []
    transport = SimpleNamespace(
        listen=lambda *given: listeners.extend(given), take_turns=lambda: eventlet.sleep(0)
    )
    screens = SimpleNamespace(connected={name: Screen(name, actors[name]) for name in actors})
    Handlers(transport, session, store, screens, admission=None, passes=None, batch=share)
    *_, on_event = listeners
    return session, lambda name, command: on_event(name, "command", [command])


def saves_and_turns_of_a_crowd(share):
    """The size of each save, and "bystander" wherever someone else has had several turns."""
    happened, names = [], [f"Guest {number}" for number in range(CROWD)]
    store = SimpleNamespace(save=lambda states: happened.append(len(states) - 1))
    session, send = listening(store, {name: Actor(name) for name in names}, share)

    joining = [eventlet.spawn(send, name, {"type": "join", "name": name}) for name in names]
    while len(session.party.players) < CROWD:
        for _ in range(TURNS):
            eventlet.sleep(0)
        if happened[-1] != "bystander":
            happened.append("bystander")

    assert [each.wait() for each in joining] == [{"ok": True}] * CROWD
    assert [player.name for player in session.party.players.values()] == names
    return happened


def test_someone_else_has_several_turns_between_two_shares_of_a_crowd():
    happened = saves_and_turns_of_a_crowd(BatchLimits(seconds=inf))
    assert happened == [16, "bystander", 16, "bystander", 8, "bystander"]


def test_commands_that_use_up_the_time_are_saved_one_by_one():
    happened = saves_and_turns_of_a_crowd(BatchLimits(seconds=0))
    assert [each for each in happened if each != "bystander"] == [1] * CROWD
