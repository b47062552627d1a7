from contextlib import contextmanager
from queue import SimpleQueue

from party.room.commands import Pause
from party.room.context import HOST
from party.web.awake import GRACE, Awake
from tests.support.room import ticking
from tests.support.server import PATIENCE


def test_a_player_is_gone_after_a_minute_with_no_connection_at_all(room):
    ana, bo = room.join("Ana", "Bo")
    session, wait = ticking(room.party)
    for person in (ana, bo, bo):
        session.presence.arrive(person.actor.seat)
    wait(1)
    for person in (ana, bo):
        session.presence.leave(person.actor.seat)
    wait(1, ticks=59)
    assert session.facts.gone == set()
    wait(1)
    assert session.facts.gone == {ana.id}


def test_no_wait_runs_out_while_the_laptop_sleeps_or_is_off(room):
    room.wait(500)
    room.duel("Ana", "Bo")
    session, wait = ticking(room.party)
    assert session.facts.now == 500
    wait(8 * 3600, ticks=2)
    assert (session.facts.now < 510, session.facts.gone) == (True, set())


def test_party_time_stands_still_in_a_pause(room):
    session, wait = ticking(room.party)
    wait(1)
    session.run(HOST, Pause(True))
    wait(1, ticks=5)
    session.run(HOST, Pause(False))
    wait(1)
    assert session.facts.now == 2


def test_the_laptop_is_kept_awake_while_there_are_guests_and_a_while_after():
    events = SimpleQueue()

    @contextmanager
    def hold():
        events.put("held")
        yield
        events.put("let go")

    awake = Awake(hold)
    awake.update(guests=False, now=0)
    for now in (1, 3600):
        awake.update(guests=True, now=now)
    awake.update(guests=False, now=3600 + GRACE)
    assert events.get(timeout=PATIENCE) == "held"
    assert events.empty()
    awake.update(guests=False, now=3601 + GRACE)
    assert events.get(timeout=PATIENCE) == "let go"


def test_the_party_goes_on_where_the_laptop_cannot_be_kept_awake(monkeypatch):
    tried, escaped = SimpleQueue(), []
    monkeypatch.setattr("threading.excepthook", escaped.append)

    def hold():
        tried.put(True)
        raise RuntimeError("no desktop")

    awake = Awake(hold)
    awake.update(guests=True, now=0)
    assert tried.get(timeout=PATIENCE)
    awake.release()
    assert escaped == []
