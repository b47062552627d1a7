"""The `salome` command, as the wheel and a git URL install it outside the checkout."""

import re
import shutil
import subprocess
import sys
import zipfile

import pytest
import requests

from launchers.bootstrap.environment import Environment
from party import __version__
from tests.support.download import rehearsal
from tests.support.guests import play_a_duel
from tests.support.server import Server


def run(*command):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def from_a_wheel(clone, python, tmp_path):
    dist = tmp_path / "dist"
    run(sys.executable, "-m", "build", "--sdist", "--outdir", dist, clone.folder)
    shutil.rmtree(clone.folder)

    [sdist] = dist.glob("*.tar.gz")
    log = run(python, "-m", "pip", "wheel", "--verbose", "--no-deps", "--wheel-dir", dist, sdist)
    assert "nodejs" not in log, "an sdist brings its bundle, and needs no Node"
    [wheel] = dist.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "party/static/dist/licences/preact.txt" in archive.namelist()
    run(python, "-m", "pip", "install", wheel)


def from_a_git_url(clone, python, _tmp_path):
    git = ["git", "-C", clone.folder, "-c", "user.name=Test", "-c", "user.email=test@fiesta.test"]
    for step in (["init"], ["add", "--all"], ["commit", "--message", "All"]):
        run(*git, *step)
    run(python, "-m", "pip", "install", f"git+{clone.folder.as_uri()}")


@pytest.mark.parametrize(
    ("install", "play"),
    [
        (from_a_wheel, play_a_duel),
        pytest.param(from_a_wheel, rehearsal, marks=pytest.mark.release),
        pytest.param(from_a_git_url, rehearsal, marks=pytest.mark.release),
    ],
)
def test_an_install_plays_outside_the_checkout(clone, tmp_path, install, play):
    python, elsewhere = Environment(tmp_path / "fresh").python, tmp_path / "elsewhere"
    run(sys.executable, "-m", "venv", tmp_path / "fresh")
    install(clone, python, tmp_path)
    elsewhere.mkdir()
    salome = shutil.which("salome", path=python.parent)
    assert run(salome, "--version").strip() == __version__
    with Server(tmp_path / "data", command=[salome], cwd=elsewhere) as server:
        for page in ("/", "/tv"):
            assert_served_with_its_assets(server.url, page)
        play(server)


def assert_served_with_its_assets(origin, page):
    def fetch(path):
        response = requests.get(origin + path, timeout=60)
        assert response.status_code == 200 and response.content, path
        return response.text

    assets = {path: fetch(path) for path in re.findall(r'"(/static/[^"]+)"', fetch(page))}
    assert any(".js" in path for path in assets)
    [styles] = [text for path, text in assets.items() if ".css" in path]
    fonts = re.findall(r"[\w-]+\.woff2", styles)
    assert fonts
    for font in fonts:
        fetch(f"/static/{font}")
