import json
import signal
from contextlib import suppress
from types import SimpleNamespace

import msgspec
import psutil
import pytest

from party.room.activities.duels.computers import computer_seat
from party.web.computers import Computers, Pace
from tests.support.guests import host, joined, lose_to_the_computer, play_a_duel
from tests.support.room import session_of
from tests.support.server import PATIENCE, wait_until
from tests.support.systems import posix_only


def challenge(server, name="Eva", phrase="la casa de mi abuela"):
    (guest,) = joined(server, name)
    guest.does("challenge", level="hard").until(lambda view: "accept" in view["me"]["actions"])
    guest.does("accept", theme=guest.duel["theme"]).does("write", phrase=phrase)
    return guest.until(lambda view: view["duel"]["phase"] == "playing")


def workers_of(server):
    return psutil.Process(server.process.pid).children()


def hang_a_worker(server):
    """The first that can be caught alive."""

    def caught():
        with suppress(ValueError, psutil.NoSuchProcess):
            (worker,) = workers_of(server)
            # Until it has become a worker, stopping it would stop the server that is starting it.
            if "party.subprocesses" in worker.cmdline():
                worker.suspend()
                return worker
        return None

    return wait_until(caught)


def let_the_looks_come(server):
    """Waits for two ticks, which are further apart than the computer's hurried waits are long."""
    server.rig(skip=0)
    server.rig(skip=0)


def until_ended(worker):
    wait_until(lambda: not worker.is_running())


@pytest.fixture
def thinking(rigged):
    """A guest who has drawn, and the process of a computer that is stuck over its answer."""
    eva = challenge(rigged)
    worker = hang_a_worker(rigged)
    rigged.rig(tiles=["LOSE_TURN"])
    return eva.does("draw"), worker


def test_its_process_is_sent_the_two_sections_of_its_own_view_and_no_phrase(room):
    (ana,) = room.join("Ana")
    ana.does("challenge", level="hard").does("propose", theme="Plantas")
    machine = room.device(computer_seat("p2")).does("accept", theme="Plantas")
    ana.does("write", phrase="zarzaparrilla")
    machine.does("write", phrase="olmo")
    asked, at_once = [], SimpleNamespace(later=lambda _, call: call())
    worker = SimpleNamespace(run=lambda job, _: asked.extend(job.args) or [])
    Computers(session_of(room.party), at_once, worker, Pace())
    (question,) = json.loads(msgspec.json.encode(asked))
    computer = {"level": "hard", "language": "es"}
    own_past = {"computer": computer, "used": ["olmo"], "language": "es"}
    assert {**question.pop("me"), "actions": question.pop("actions")}.items() <= machine.me.items()
    assert question == {"duel": room.board.duel, **own_past}
    assert "zarza" not in str(question).lower()


def test_a_party_without_it_does_not_start_it(server):
    play_a_duel(server)
    assert workers_of(server) == []


@posix_only
def test_others_play_on_while_it_is_stuck_thinking_and_it_outlives_its_process(rigged, thinking):
    eva, worker = thinking
    joined(rigged, "Tarde")[0].does("ready", ready=True)
    worker.kill()
    lose_to_the_computer(eva)


@posix_only
def test_its_duel_resumes_after_a_kill_which_leaves_no_process_behind(rigged, thinking):
    eva, worker = thinking
    rigged.kill()
    worker.send_signal(signal.SIGCONT)
    rigged.start()
    lose_to_the_computer(eva.connect())
    # An orphan that has ended stays a zombie wherever nothing reaps it.
    with suppress(psutil.NoSuchProcess):
        wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


@posix_only
def test_the_host_can_remove_it_while_it_thinks(rigged, thinking):
    eva, worker = thinking
    host(rigged).does("remove", player="p2")
    worker.send_signal(signal.SIGCONT)
    assert eva.catch_up().duel is None
    lose_to_the_computer(challenge(rigged, "Flor"))


def test_a_process_that_hangs_is_replaced(rigged):
    rigged.rig(timeout=1)
    (eva,) = joined(rigged, "Eva")
    eva.does("challenge", level="hard")
    worker = hang_a_worker(rigged)
    eva.does("propose", theme="Algo de lo que no sabe")
    until_ended(worker)
    rigged.rig(timeout=PATIENCE)
    eva.until(lambda view: "accept" in view["me"]["actions"])


@posix_only
def test_any_number_of_duels_waiting_on_it_hold_up_neither_the_pdf_nor_the_end(rigged, thinking):
    _, worker = thinking
    host(rigged).does("configure", format="tables")
    # More than the 20 threads that slow work shares.
    for guest in joined(rigged, *(f"Guest {number}" for number in range(22))):
        guest.does("challenge", level="easy")
    let_the_looks_come(rigged)
    pdf = rigged.at_the_desk("GET", "kit/es/a4/salome.pdf", timeout=PATIENCE)
    assert pdf.content.startswith(b"%PDF-")
    rigged.process.terminate()
    assert rigged.process.wait(PATIENCE) == 0
    assert (worker.is_running(), rigged.errors) == (False, "")


def test_it_is_not_asked_about_another_partys_player_of_the_same_number(rigged):
    joined(rigged, "Ana", "Bo")
    desk = host(rigged)
    people = desk.view["desk"]["party"]
    rigged.code = desk.does("new_party", party=people).view["door"]["code"]
    eva = challenge(rigged)
    worker = hang_a_worker(rigged)
    rigged.rig(tiles=["LOSE_TURN"])
    eva.does("draw")
    let_the_looks_come(rigged)
    desk.does("reopen", party=people)
    # Its question now fails, and would be put again.
    worker.kill()
    until_ended(worker)
    let_the_looks_come(rigged)
    assert (workers_of(rigged), rigged.errors.count("failed")) == ([], 1)
    desk.does("reopen", party=desk.view["desk"]["parties"][0]["id"])
    lose_to_the_computer(eva.connect())
