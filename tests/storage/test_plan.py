"""The plan follows the host from party to party, until it is played."""

import pytest

from tests.support import guests
from tests.support.server import a_week_later

SENT = {"name": "Tía Luz", "phrase": "El barco de papel", "note": "Fue en agosto.", "kept": True}
PLAN = {"occasion": "celebration", "minutes": 60, "honoree_name": "Rosa", "sent_in": [SENT]}


def saved(server):
    return guests.host(server).ask("plan", {})["plan"]


def at_the_desk(name):
    def leave(server):
        host = guests.host(server)
        host.does(name, party=host.view["desk"]["party"])

    return leave


def holding(server, text):
    return [path.name for path in server.data.iterdir() if text.encode() in path.read_bytes()]


@pytest.mark.parametrize(
    "leave",
    [
        lambda server: server.restart(),
        lambda server: server.restart("--new"),
        a_week_later,
        at_the_desk("new_party"),
        at_the_desk("erase"),
    ],
    ids=["restart", "--new", "a week", "new_party", "erase"],
)
def test_it_is_there_afterwards_and_once_discarded_is_in_no_file(server, leave):
    guests.host(server).does("plan_evening", **PLAN)
    before = saved(server)
    leave(server)
    assert saved(server) == before
    assert (before["sent_in"][0] | SENT, before["honoree_name"]) == (before["sent_in"][0], "Rosa")
    guests.host(server).does("forget_plan")
    assert holding(server, "barco") == []


def test_it_goes_along_into_a_reopened_party_and_is_not_found_again_once_played(server):
    host = guests.host(server)
    host.does("new_party", party=host.view["desk"]["party"]).does("plan_evening", **PLAN)
    host.does("reopen", party=host.catch_up().view["desk"]["parties"][0]["id"])
    server.restart()
    guests.joined(server, "Ana", "Bo", "Cai")
    host = guests.host(server).does("start_evening")
    assert host.view["evening"]["honoree_name"] == "Rosa"
    host.does("reopen", party=host.view["desk"]["parties"][0]["id"])
    assert saved(server) is None


def test_a_class_that_was_planned_last_week_is_moderated_before_its_pupils_join(server):
    guests.host(server).does("plan_evening", occasion="class", minutes=45)
    a_week_later(server)
    assert guests.watcher(server).view["party"]["moderated"]


def test_only_the_host_is_answered_and_a_phrase_with_figures_is_mended(server):
    host, (ana,) = guests.host(server), guests.joined(server, "Ana")
    assert host.ask("plan", {}) == {"ok": True, "plan": None}
    for asker in (ana, guests.watcher(server)):
        assert {asker.ask(each, PLAN)["error"] for each in ("plan", "programme")} == {"not_allowed"}
    answer = host.tries(
        "plan_evening", **PLAN | {"sent_in": [SENT, SENT | {"phrase": "Con 3 años"}]}
    )
    assert (answer["at"], answer["suggestion"]) == (1, "Con tres años")
