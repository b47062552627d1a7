import os
import pickle
import re
import subprocess
import sys
from functools import partial

import pytest

from party import subprocesses
from party.game.refusal import Refusal
from party.themes.reader import read_unattended
from tests.support.server import PATIENCE, ROOT

ENDLESS = partial(re.match, "(a*)*b", "a" * 99)


def test_work_has_a_process_of_its_own_and_may_print():
    assert subprocesses.run(os.getpid, PATIENCE) != os.getpid()
    assert subprocesses.run(partial(print, "hola"), PATIENCE) is None


def test_a_refusal_comes_back_with_its_details():
    with pytest.raises(Refusal) as caught:
        subprocesses.run(partial(read_unattended, b"Cine\nMar;Sol\nPan;Sal"), PATIENCE)
    assert vars(caught.value) == {
        "code": "theme_file",
        "details": {"cause": "ambiguous", "line": 2},
    }


@pytest.mark.parametrize("work", [partial(int, "secreto"), partial(os._exit, 3)])
def test_a_fault_or_a_death_is_logged_without_quoting_the_input(work, caplog):
    with pytest.raises(subprocesses.Failed):
        subprocesses.run(work, PATIENCE)
    assert caplog.text and "secreto" not in caplog.text


def test_work_that_runs_out_of_time_is_ended():
    with pytest.raises(subprocesses.Overdue):
        subprocesses.run(ENDLESS, 0.2)


def test_work_that_nobody_is_left_to_end_ends_itself():
    command, order = [sys.executable, "-m", "party.subprocesses"], pickle.dumps((ENDLESS, 0, None))
    ended = subprocess.run(command, cwd=ROOT, input=order, capture_output=True, timeout=PATIENCE)
    assert ended.stderr.startswith(b"Timeout")
