import json
import signal
import subprocess
import sys
from types import SimpleNamespace

import msgspec
import psutil
import pytest

from party.room.duels.computers import computer_seat
from party.web.computers import Computers, Pace
from tests.support.guests import host, joined, next_move, play_a_duel
from tests.support.room import session_of
from tests.support.server import PATIENCE, ROOT


def challenge(server, name="Eva", phrase="la casa de mi abuela"):
    (guest,) = joined(server, name)
    guest.does("challenge", level="hard").until(lambda view: "accept" in view["me"]["actions"])
    guest.does("accept", theme=guest.duel["theme"]).does("write", phrase=phrase)
    return guest.until(lambda view: view["duel"]["phase"] == "playing")


def lose_to_it(guest):
    while guest.duel["phase"] == "playing":
        wrong = guest.duel["sides"][0]["board"].replace("_", "Ñ")
        if guest.can("guess"):
            guest.does("guess", text=wrong)
        elif move := next_move(guest.view, wrong):
            guest.does(move[0], **move[1])
        guest.until(lambda view: {"guess", "give", "finish"} & set(view["me"]["actions"]))
    assert guest.duel["winner"] == 1


def workers_of(server):
    return [
        each
        for each in psutil.Process(server.process.pid).children()
        if "rival" in str(each.cmdline())
    ]


@pytest.fixture
def thinking(rigged):
    """A guest who has drawn, and the process of a computer that is stuck over its answer."""
    eva = challenge(rigged)
    (worker,) = workers_of(rigged)
    worker.send_signal(signal.SIGSTOP)
    rigged.rig(tiles=["LOSE_TURN"])
    return eva.does("draw"), worker


def test_its_process_is_sent_the_two_sections_of_its_own_view_and_no_phrase(room):
    (ana,) = room.join("Ana")
    ana.does("challenge", level="hard").does("propose", theme="Plantas")
    machine = room.device(computer_seat("p2")).does("accept", theme="Plantas")
    ana.does("write", phrase="zarzaparrilla")
    machine.does("write", phrase="olmo")
    asked, at_once = [], SimpleNamespace(later=lambda _, call: call())
    Computers(session_of(room.party), at_once, lambda each: asked.append(each) or [], Pace())
    (question,) = json.loads(msgspec.json.encode(asked))
    computer = {"level": "hard", "language": "es"}
    assert question == {"me": machine.me, "duel": room.board.duel, "computer": computer}
    assert "zarza" not in str(question).lower()


def test_a_party_without_it_neither_loads_nor_starts_it(server):
    play_a_duel(server)
    assert workers_of(server) == []
    script = "import sys, party.cli, party.cli.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert not {"party.rival", "wordfreq", "reportlab", "openpyxl"} & set(loaded)


def test_others_play_on_while_it_is_stuck_thinking_and_it_outlives_its_process(rigged, thinking):
    eva, worker = thinking
    joined(rigged, "Tarde")[0].does("ready", ready=True)
    worker.kill()
    lose_to_it(eva)


def test_its_duel_resumes_after_a_kill_which_leaves_no_process_behind(rigged, thinking):
    eva, worker = thinking
    rigged.kill()
    worker.send_signal(signal.SIGCONT)
    rigged.start()
    lose_to_it(eva.connect())
    while worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE:
        psutil.wait_procs([worker], timeout=PATIENCE / 100)


def test_the_host_can_remove_it_while_it_thinks(rigged, thinking):
    eva, worker = thinking
    host(rigged).does("remove", player="p2")
    worker.send_signal(signal.SIGCONT)
    assert eva.catch_up().duel is None
    lose_to_it(challenge(rigged, "Flor"))
