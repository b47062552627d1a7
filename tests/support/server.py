"""The real server in a process of its own, on loopback."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parents[2]
SALOME = [sys.executable, "-m", "party"]
# The same server with seeded dice and a clock that tests can move: see rigged.py.
RIGGED = [sys.executable, "-m", "tests.support.rigged"]
# Only ever reached by a test that fails.
PATIENCE = int(os.environ.get("SALOME_PATIENCE", 60))


def wait_until(condition):
    """Returns the first true value that it gives."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, data, *options, command=SALOME, cwd=ROOT, **popen):
        self.data = Path(data)
        self._line = [*map(str, command), "--data", str(data), "--bind", "127.0.0.1"]
        self._line += ["--no-browser", "--json"]
        self._options = options
        self._popen = {"cwd": cwd, **popen}
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed on exit)
        self._clients = []
        self.process = None

    def __enter__(self):
        return self.start("--port", "0")

    def __exit__(self, failure, *_):
        self.kill()
        for client in self._clients:
            client.close()
        errors = self.errors
        self._errors.close()
        print(errors, file=sys.stderr)
        assert failure or "Traceback" not in errors

    def start(self, *options):
        self.process = subprocess.Popen(
            [*self._line, *self._options, *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            **self._popen,
        )
        line = self.process.stdout.readline()
        assert line, self.errors
        self.info = json.loads(line)
        self.port, self.code, self.host_key = (self.info[k] for k in ("port", "code", "host_key"))
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def kill(self):
        if not self.process.stdout.closed:
            self.process.kill()
            self.process.communicate()

    def restart(self, *options):
        self.kill()
        return self.start(*options)

    def rig(self, **orders):
        """Gives orders to a RIGGED server, and waits until they are carried out."""
        self.process.stdin.write(json.dumps(orders).encode() + b"\n")
        self.process.stdin.flush()
        assert self.process.stdout.readline() == b"done\n"

    def at_the_desk(self, method, path, token=None, **body):
        headers = {"Authorization": f"Bearer {token or self.host_key}"}
        return requests.request(method, f"{self.url}/desk/{path}", headers=headers, **body)

    def adopt(self, client):
        self._clients.append(client)

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")


def a_week_later(server):
    """Starts it again as if its latest party had been idle for so long."""
    server.kill()
    older = "json_set(value, '$.active', json_extract(value, '$.active') - 7 * 86400)"
    with closing(sqlite3.connect(max(server.data.glob("*.sqlite3")))) as database, database:
        database.execute(f"UPDATE party SET value = {older} WHERE id = 'cover'")
    return server.start("--port", "0")


def salome(tmp_path, *options):
    return [*SALOME, "--bind", "127.0.0.1", "--data", str(tmp_path / "data"), *options]


def failure_of(command):
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode != 0
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    return result.stderr
