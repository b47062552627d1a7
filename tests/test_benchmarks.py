import json
import re
import subprocess
import sys

import pytest

from benchmarks.speed.client import Client, close_all, while_reading
from party.room.rules import RULES
from tests.support.server import ROOT, wait_until


def test_the_benchmarks_clients_are_attended_to_during_a_long_wait(server):
    client = Client(server.port, {"code": server.code})
    try:
        assert while_reading(lambda: wait_until(lambda: client.connected))
    finally:
        close_all()


@pytest.mark.release
def test_the_speed_benchmark_runs_every_measure_and_reports_it_twice(tmp_path):
    out = tmp_path / "figures.json"
    command = [sys.executable, "-m", "benchmarks.speed", "--quick", "--json", out]
    table = subprocess.check_output(command, cwd=ROOT, text=True, encoding="utf-8")
    measures = [figure["measure"] for figure in json.loads(out.read_bytes())]
    assert all(measure in table for measure in measures)
    for topic in (
        "floor",
        "flat files",
        "tables",
        "duels",
        "slow disk",
        "return",
        "circle",
        "scan",
        "drawings",
    ):
        assert topic in str(measures)
    # Only the computer sends a remark.
    timed = {"remark", *re.findall(r"stall: `(\w+)`", table)}
    assert timed == {rule.name for rule in RULES.values()}, "every command's stall is measured"
