import json
import time
from types import SimpleNamespace

from party.game.refusal import Refusal
from party.room import commands, rules
from party.room.context import HOST, WATCHER, Actor
from party.room.state import Party
from party.views.screens import Screen, Screens
from party.views.sections import Sections
from tests.support.room import LINKS, NO_STORE, session_of


def session_that(save):
    session, told = session_of(Party("KXRT"), SimpleNamespace(save=save)), []
    session.listeners.append(lambda *_: told.append(session.party))
    return session, told


def queue_up(session, *names):
    return [session.submit(Actor(str(n)), commands.Join(name)) for n, name in enumerate(names)]


def join_all(session, *names):
    requests = queue_up(session, *names)
    session.flush()
    return [request.refusal and request.refusal.code for request in requests]


def test_what_is_queued_shares_one_save_and_nobody_sees_it_before():
    seen_at_save = []
    session, told = session_that(lambda states: seen_at_save.append((session.party, len(told))))
    assert join_all(session, "Ana", "ana", "Bo") == [None, "name_taken", None]
    assert seen_at_save == [(Party("KXRT"), 0)]
    assert [len(party.players) for party in told] == [2]


def test_a_flush_leaves_in_line_those_past_its_number():
    session, told = session_that(lambda _: None)
    requests = queue_up(session, "Ana", "Bo", "Cata")
    session.flush(most=2)
    assert [request.done for request in requests] == [True, True, False]
    session.flush(most=2)
    assert [len(party.players) for party in told] == [2, 3]


def test_a_flush_takes_no_more_once_the_rules_have_used_its_time(monkeypatch):
    join = rules.RULES[commands.Join]
    slow = join._replace(apply=lambda *given: time.sleep(0.05) or join.apply(*given))
    monkeypatch.setitem(rules.RULES, commands.Join, slow)
    session, told = session_that(lambda _: None)
    requests = queue_up(session, "Ana", "Bo", "Cata")
    session.flush(seconds=0.01)
    assert [request.done for request in requests] == [True, False, False]
    # It always takes one.
    session.flush(seconds=0)
    assert [len(party.players) for party in told] == [1, 2]


def test_a_failed_save_refuses_all_that_it_held():
    def save(_):
        raise Refusal("not_saved")

    session, told = session_that(save)
    assert join_all(session, "Ana", "Bo") == ["not_saved"] * 2
    assert (session.party, told) == (Party("KXRT"), [])


def test_a_fault_in_a_rule_is_refused_and_logged_without_what_was_typed(monkeypatch, caplog):
    secret = "mi frase secreta"
    broken = rules.RULES[commands.Join]._replace(apply=lambda _, command: int(command.name))
    monkeypatch.setitem(rules.RULES, commands.Join, broken)
    assert join_all(session_that(print)[0], secret) == ["internal"]
    assert "ValueError" in caplog.text
    assert secret not in caplog.text


def test_a_fault_while_saving_is_never_taken_for_success():
    assert join_all(session_that(lambda _: 1 / 0)[0], "Ana", "Bo") == ["internal"] * 2


def test_a_fault_after_the_save_is_no_refusal_and_the_other_listeners_are_told(caplog):
    session, told = session_that(lambda _: None)
    session.listeners.insert(0, lambda *_: 1 / 0)
    assert join_all(session, "Ana") == [None]
    assert [len(party.players) for party in told] == [1]
    assert "ZeroDivisionError" in caplog.text


class FaultySections(Sections):
    """Fails to build the desk's view, or to find out what has changed, while it is told to."""

    fault = None

    def parts_of(self, actor):
        assert not (self.fault == "desk" and actor.host)
        return super().parts_of(actor)

    def advance(self):
        assert self.fault != "advance"
        return super().advance()


def screens_with_a_fault(fault):
    """The sections, the screens, and how many players each screen has been told of."""
    session, told = session_of(Party("KXRT")), {}

    def send(_event, view, connections):
        if "party" in view:
            players = json.loads(bytes(view["party"]))["players"]
            told.update(dict.fromkeys(connections, len(players)))

    sections = FaultySections(session, NO_STORE, LINKS)
    at_once = SimpleNamespace(send=send, later=lambda _, call: call())
    screens = Screens(session, sections, at_once)
    sections.fault = fault
    for name, actor in [("desk", HOST), ("tv", WATCHER), ("ana", Actor("0"))]:
        screens.add(Screen(name, actor))
    assert join_all(session, "Ana") == [None]
    return sections, screens, told


def test_a_view_that_fails_holds_up_no_other_is_logged_once_and_comes_when_it_can(caplog):
    sections, screens, told = screens_with_a_fault("desk")
    screens.tick()
    assert (told, len(caplog.records)) == ({"tv": 1, "ana": 1}, 1)
    sections.fault = None
    screens.tick()
    assert told["desk"] == 1


def test_a_fault_in_working_out_whom_to_tell_has_everyone_told():
    assert screens_with_a_fault("advance")[2] == {"desk": 1, "tv": 1, "ana": 1}


def test_what_was_queued_before_a_new_party_is_saved_in_the_old_one_and_the_rest_is_stale():
    saved = []
    store = SimpleNamespace(save=saved.extend, carry_out=lambda *_: Party("BBBB"))
    session = session_of(Party("KXRT"), store)
    requests = [
        session.submit(Actor("ana"), commands.Join("Ana")),
        session.submit(Actor("ana"), commands.NewParty("this")),
        session.submit(HOST, commands.NewParty("this")),
        session.submit(Actor("bo"), commands.Join("Bo")),
    ]
    session.flush()
    codes = [request.refusal and request.refusal.code for request in requests]
    assert codes == [None, "not_allowed", None, "stale"]
    assert (saved[-1].players["p1"].name, session.party) == ("Ana", Party("BBBB"))
