import json
import os
import socketserver
import threading
from dataclasses import asdict

import pytest
from filelock import FileLock

from tests.setup.checkout import Checkout, Start


@pytest.fixture
def clone(tmp_path):
    """A checkout that has never been started."""
    return Checkout.clone(tmp_path / "salomé party")


@pytest.fixture(scope="session")
def first_start(tmp_path_factory, worker_id):
    """A checkout and how its first start went. That is slow, so all of xdist's workers share it."""
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "first-start"
    folder.mkdir(exist_ok=True)
    checkout, record = folder / "salomé party", folder / "start.json"
    with FileLock(folder / "lock"):
        if not record.exists():
            record.write_text(json.dumps(asdict(Checkout.clone(checkout).start())))
    return Checkout(checkout), Start(**json.loads(record.read_text()))


@pytest.fixture
def installed(first_start, tmp_path):
    """A checkout that was set up in another folder and then copied here."""
    checkout, _ = first_start
    return checkout.copy(tmp_path / "copied")


class DeadNetwork(socketserver.TCPServer):
    """Stands in for every registry and proxy: it counts the calls and hangs up on them."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.calls = 0
        url = f"http://127.0.0.1:{self.server_address[1]}"
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.upper().startswith(("PIP_", "NPM_")) and "PROXY" not in name.upper()
        }
        self.env |= dict.fromkeys(
            ["PIP_INDEX_URL", "npm_config_registry", "http_proxy", "https_proxy"], url
        )
        self.env["PIP_CONFIG_FILE"] = os.devnull

    def verify_request(self, request, client_address):
        self.calls += 1
        return False


@pytest.fixture
def offline():
    with DeadNetwork() as network:
        threading.Thread(target=network.serve_forever, args=[0.05], daemon=True).start()
        yield network
        network.shutdown()
