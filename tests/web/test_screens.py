"""Screens are sent only what has changed, and each must end up with its whole, true view.

That is `Person.view`, which caches nothing.
"""

import json
from random import Random

import pytest

from party.views.screens import Screen, Screens
from party.views.sections import Sections
from party.web.protocol import Json
from tests.room.test_any_evening import Evening
from tests.support.random_commands import send_one
from tests.support.room import LINKS, NO_STORE, session_of
from tests.support.size import sized


class Wire:
    def __init__(self):
        self.views, self.pending, self.messages = {}, [], 0

    def send(self, _event, sections, connections):
        self.messages += bool(connections)
        for connection in connections:
            self.views.setdefault(connection, {}).update(json.loads(Json.dumps(sections)))

    def later(self, _seconds, call):
        self.pending.append(call)

    def hang_up(self, connection):
        self.screens.remove(connection)

    def wait(self):
        while self.pending:
            self.pending.pop()()


def connect(room, people):
    session, wire = session_of(room.party), Wire()
    wire.screens = Screens(session, Sections(session, NO_STORE, LINKS), wire)
    for number, person in enumerate(people):
        wire.screens.add(Screen(str(number), person.actor))
    return session, wire


@pytest.mark.parametrize("seed", range(sized(4, 40)))
def test_after_any_commands_every_screen_has_the_view_that_a_reconnection_would_give(seed):
    dice, evening = Random(seed), Evening(seed)
    room = evening.room
    room.host.does("moderate", moderated=seed % 4 == 3)
    evening.viewers.append(room.reviewer)
    session, wire = connect(room, evening.viewers)
    for _ in range(300):
        senders = dice.sample(evening.viewers, dice.randint(1, 3))
        for sender in senders:
            send_one(room, sender, dice)
        session._swap(room.party, {sender.actor for sender in senders})
        everyone = dice.random() < 0.5
        if everyone:
            wire.wait()
        for name in wire.screens.connected:
            viewer = evening.viewers[int(name)]
            if everyone or viewer in senders:
                assert wire.views[name] == viewer.view


def test_a_move_reaches_a_whole_audience_at_once_in_one_message(room):
    ana, bo = room.duel("Ana", "Bo")
    audience = room.join(*map(str, range(50)))
    session, wire = connect(room, [ana, bo, room.board, *audience])
    wire.wait()
    wire.messages = 0
    session._swap(ana.does("draw").room.party, {ana.actor})
    assert {view["duel"]["step"] for view in wire.views.values()} == {1}
    wire.wait()
    assert wire.messages <= 3


def test_arrivals_are_merged_and_other_duels_are_no_news_to_a_table(room):
    room.host.does("configure", format="tables")
    session, wire = connect(room, room.duel("Ana", "Bo"))
    wire.messages = 0
    for name in ("Cai", "Dan"):
        (last,) = room.join(name)
        session._swap(room.party, set())
    wire.wait()
    assert wire.messages == 1
    session._swap(last.does("ready", ready=True).room.party, set())
    wire.wait()
    assert wire.messages == 1
