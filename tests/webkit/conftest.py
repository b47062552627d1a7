import pytest

from tests.support import guests
from tests.support.browser import PHONE, TV
from tests.support.browser_install import WITHOUT_WEBKIT, has_webkit
from tests.support.server import RIGGED, Server
from tests.support.webkit import window


@pytest.fixture(scope="module")
def windows(tmp_path_factory):
    if not has_webkit():
        pytest.skip(WITHOUT_WEBKIT)
    with (
        window(PHONE, tmp_path_factory.mktemp("phone")) as phone,
        window(TV, tmp_path_factory.mktemp("board")) as board,
    ):
        yield phone, board


@pytest.fixture
def server(windows, tmp_path):
    with Server(tmp_path / "data", "--address", "127.0.0.1", command=RIGGED) as running:
        # No wait runs out, however slow the test.
        running.rig(clock="stopped")
        yield running


@pytest.fixture
def host(server):
    return guests.host(server)


def showing(page, url):
    page.open(url)
    yield page
    errors = page.errors
    page.open("about:blank")
    assert errors == []


@pytest.fixture
def phone(windows, server):
    yield from showing(windows[0], server.info["join"])


@pytest.fixture
def board(windows, server):
    yield from showing(windows[1], server.info["board"])
