from types import SimpleNamespace

from party.game.refusal import Refusal
from party.room import commands, rules
from party.room.context import HOST, Actor
from party.room.state import Party
from tests.support.room import session_of


def session_that(save):
    session, told = session_of(Party("KXRT"), SimpleNamespace(save=save)), []
    session.listeners.append(lambda *_: told.append(session.party))
    return session, told


def join_all(session, *names):
    requests = [session.submit(Actor(str(n)), commands.Join(name)) for n, name in enumerate(names)]
    session.flush()
    return [request.refusal and request.refusal.code for request in requests]


def test_what_is_queued_shares_one_save_and_nobody_sees_it_before():
    seen_at_save = []
    session, told = session_that(lambda states: seen_at_save.append((session.party, len(told))))
    assert join_all(session, "Ana", "ana", "Bo") == [None, "name_taken", None]
    assert seen_at_save == [(Party("KXRT"), 0)]
    assert [len(party.players) for party in told] == [2]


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
