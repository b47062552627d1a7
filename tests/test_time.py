from contextlib import contextmanager
from queue import SimpleQueue

from party.room.presence import Presence
from party.web.awake import GRACE, Awake
from tests.support.server import PATIENCE


def test_a_player_is_gone_after_a_minute_with_no_connection_at_all(room):
    ana, bo = room.join("Ana", "Bo")
    presence = Presence(room.party)
    for person in (ana, bo, bo):
        presence.arrive(person.actor.seat)
    presence.advance(room.party, 1)
    for person in (ana, bo):
        presence.leave(person.actor.seat)
    for _ in range(59):
        presence.advance(room.party, 1)
    assert presence.gone == set()
    presence.advance(room.party, 1)
    assert presence.gone == {ana.id}


def test_no_wait_runs_out_while_the_laptop_sleeps_or_is_off(room):
    room.wait(500)
    room.duel("Ana", "Bo")
    presence = Presence(room.party)
    assert presence.now == 500
    for _ in range(2):
        presence.advance(room.party, 8 * 3600)
    assert (presence.now < 510, presence.gone) == (True, set())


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
    awake.let_go()
    assert escaped == []
