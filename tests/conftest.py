import pytest
from hypothesis import HealthCheck, settings

from tests.support.room import Room
from tests.support.server import RIGGED, Server

# Seeded, and with no deadline: a test's result never depends on luck or speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def room():
    return Room()


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "data") as running:
        yield running


@pytest.fixture
def rigged(tmp_path):
    with Server(tmp_path / "data", command=RIGGED) as running:
        yield running


@pytest.fixture(scope="module")
def lobby(tmp_path_factory):
    """One server for all the tests of a file that change nothing."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running
