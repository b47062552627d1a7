import pytest

from party.game.refusal import Refusal
from party.keys import seat_of
from party.room.context import HOST, Actor
from party.web.admission import Admission
from party.web.limits import RateLimit
from tests.support.guests import Guest, TurnedAway, host, joined, start, watcher


def test_a_seat_moves_with_the_hosts_approval_and_the_old_token_stops_working(server):
    ana, bo = joined(server, "Ana", "Bo")
    start(ana, bo)
    new = Guest(server).does("claim", player=ana.id)
    number = new.view["me"]["claim"]["number"]
    for guest in (new, bo):
        assert guest.tries("approve", claim=number)["error"] == "not_allowed"
    assert "ABUELA" not in "".join(new.heard)

    desk = host(server)
    assert desk.view["desk"]["claims"] == [{"number": number, "player": ana.id}]
    desk.does("approve", claim=number)
    new.until(lambda view: view["me"]["phrase"] == "MI ABUELA CANTABA")
    assert ana.until_dropped()
    with pytest.raises(TurnedAway, match="seat_lost"):
        ana.connect()
    server.restart()
    with pytest.raises(TurnedAway, match="seat_lost"):
        ana.connect()


def test_approval_goes_to_the_browser_with_that_number_and_ends_the_other_claims(room):
    (ana,) = room.join("Ana")
    impostor, owner = (room.device(name).does("claim", player=ana.id) for name in "ab")
    room.host.does("approve", claim=owner.me["claim"]["number"])
    assert (owner.me["id"], impostor.me["id"], impostor.me["claim"]) == ("p1", None, None)
    assert room.host.refused("approve", claim=1) == "stale"


def test_a_claim_ends_when_it_is_denied_or_its_browser_joins(room):
    (ana,) = room.join("Ana")
    room.device("a").does("claim", player=ana.id)
    room.device("b").does("claim", player=ana.id).does("join", name="Bo")
    room.host.does("deny", claim=1)
    assert room.party.claims == {}
    assert room.device("a").refused("claim", player="p9") == "not_allowed"


def test_a_claim_can_be_withdrawn_even_in_a_pause(room):
    (ana,) = room.join("Ana")
    room.host.does("pause", paused=True)
    asker = room.device("a").does("claim", player=ana.id).does("withdraw_claim")
    assert (asker.me["claim"], room.host.view["desk"]["claims"]) == (None, [])


def test_being_on_the_laptop_gives_no_power(server):
    for guest in (Guest(server, token=None), *joined(server, "Ana")):
        assert guest.view["desk"] is None
        assert guest.tries("wifi", name="x", password="")["error"] == "not_allowed"
        assert server.host_key not in "".join(guest.heard)


def test_wrong_codes_and_keys_are_slowed_down_but_seats_and_the_host_get_in(room):
    now, token, key = [0.0], "t" * 22, "k" * 32
    room.device(seat_of(token)).does("join", name="Ana")
    admission = Admission(key, clock=lambda: now[0])

    def verdict(address="same", **auth):
        try:
            return admission.admit(room.party, auth, address)
        except Refusal as refusal:
            return refusal.code

    guesses = [verdict(code="BBBB") for _ in range(10)] + [
        verdict(token="x" * 32) for _ in range(11)
    ]
    assert guesses == ["wrong_code"] * 20 + ["too_fast"]
    assert verdict(code="KXRT") == "too_fast"
    assert (verdict(token=token), verdict(token=key)) == (Actor(seat_of(token)), HOST)
    assert verdict("another", code="kxrt") == Actor()
    now[0] += 1
    assert verdict(code="KXRT") == Actor()


def test_an_allowance_is_a_burst_and_then_a_rate():
    now = [1000.0]
    allowance = RateLimit(burst=200, per_second=50, clock=lambda: now[0])
    assert sum(allowance.take("ana") for _ in range(300)) == 200
    assert allowance.take("bo")
    now[0] += 1
    allowance.forget_idle()
    assert sum(allowance.take("ana") for _ in range(300)) == 50


def test_only_the_hosts_screens_follow_into_another_party(server):
    tv, desk = watcher(server), host(server)
    code = desk.does("new_party", party=desk.view["desk"]["party"]).view["door"]["code"]
    assert tv.until_dropped()
    assert f'"{code}"' not in "".join(tv.heard)
    with pytest.raises(TurnedAway):
        tv.connect()
