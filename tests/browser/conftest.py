import pytest

from tests.support.browser import NAME, Devices, chromium
from tests.support.server import RIGGED, Server


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data", "--address", NAME, command=RIGGED) as running:
        yield running


@pytest.fixture
def devices(browser, server):
    opened = Devices(browser, server)
    yield opened
    opened.close()
    assert [line for line in opened.complaints if not is_about_the_network(line)] == []


def is_about_the_network(line):
    """Chromium logs each failed request, which some tests cause on purpose."""
    return line.startswith(("Failed to load resource", "WebSocket connection to"))
