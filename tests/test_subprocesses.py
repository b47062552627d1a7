import io
import os
import pickle
import re
import subprocess
import sys
import time
from functools import partial
from operator import methodcaller

import psutil
import pytest

from party.game.refusal import Refusal
from party.subprocesses import Failed, Limits, Overdue, Worker, send_back
from party.themes.reader import read_unattended
from party.web.transport.server import eventlet, tpool
from party.web.transport.waiting import WorkerPool
from tests.support.server import PATIENCE, ROOT, wait_until

ENDLESS = partial(re.match, "(a*)*b", "a" * 99)
AMPLE = Limits(PATIENCE)


@pytest.fixture
def worker():
    return Worker(idle_seconds=PATIENCE)


@pytest.fixture
def pool():
    yield WorkerPool(2, idle_seconds=PATIENCE)
    tpool.killall()


def output_of_a_worker(jobs):
    """What a worker leaves behind whose server sends it these bytes, and then dies."""
    command = [sys.executable, "-m", "party.subprocesses"]
    return subprocess.run(command, cwd=ROOT, input=jobs, capture_output=True, timeout=PATIENCE)


def test_jobs_share_one_other_process_and_may_print(worker):
    process = worker.run(os.getpid, AMPLE)
    assert worker.run(partial(print, "hola"), AMPLE) is None
    assert worker.run(os.getpid, AMPLE) == process != os.getpid()


def test_a_refusal_comes_back_with_its_details(worker):
    with pytest.raises(Refusal) as caught:
        worker.run(partial(read_unattended, b"Cine\nMar;Sol\nPan;Sal"), AMPLE)
    assert vars(caught.value) == {
        "code": "theme_file",
        "details": {"cause": "ambiguous", "line": 2},
    }


@pytest.mark.parametrize(
    ("job", "survives"), [(partial(int, "secreto"), True), (partial(os._exit, 3), False)]
)
def test_a_fault_or_a_death_is_logged_without_quoting_the_input(pool, job, survives, caplog):
    process = pool.run(os.getpid, PATIENCE)
    with pytest.raises(Failed):
        pool.run(job, PATIENCE)
    assert caplog.text and "secreto" not in caplog.text
    assert (pool.run(os.getpid, PATIENCE) == process) == survives


def test_a_worker_that_runs_out_of_time_is_replaced(worker):
    process = worker.run(os.getpid, AMPLE)
    with pytest.raises(Overdue):
        worker.run(ENDLESS, Limits(0.2))
    assert worker.run(os.getpid, AMPLE) != process


def test_an_idle_worker_ends_and_the_next_job_starts_another():
    worker = Worker(idle_seconds=0.1)
    process = worker.run(os.getpid, AMPLE)
    wait_until(lambda: not psutil.pid_exists(process))
    assert worker.run(os.getpid, AMPLE) != process


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a limit on memory")
def test_a_limit_on_memory_holds_for_its_own_job_alone(worker):
    allocate = partial(exec, "bytes(300 * 2**20)", {})
    with pytest.raises(Failed, match="MemoryError"):
        worker.run(allocate, Limits(PATIENCE, memory=200 * 2**20))
    worker.run(allocate, AMPLE)


def test_a_pool_runs_no_more_jobs_at_once_than_its_size_and_blocks_nobody(pool):
    jobs = [eventlet.spawn(pool.run, os.getpid, PATIENCE) for _ in range(5)]
    assert len({job.wait() for job in jobs}) == 2
    slow = eventlet.spawn(pool.run, partial(time.sleep, 1), PATIENCE)
    eventlet.sleep(0.01)
    assert not slow.dead
    slow.wait()


def test_a_worker_ends_with_its_server():
    ended = output_of_a_worker(pickle.dumps((int, AMPLE)))
    assert (ended.returncode, pickle.loads(ended.stdout)) == (0, (0, None))


def test_a_job_that_no_server_is_left_to_end_ends_itself():
    assert output_of_a_worker(pickle.dumps((ENDLESS, Limits(0)))).stderr.startswith(b"Timeout")


@pytest.mark.parametrize(("megabytes", "is_kept"), [(3, True), (17, False)])
def test_a_job_sends_back_its_file_and_after_a_large_one_its_process_ends(
    worker, megabytes, is_kept
):
    content, before = os.urandom(megabytes * 2**20), worker.run(os.getpid, AMPLE)
    worker.run(partial(send_back, methodcaller("write", content)), AMPLE, file := io.BytesIO())
    assert (file.getvalue() == content, worker.run(os.getpid, AMPLE) == before) == (True, is_kept)
