"""The sdist, the wheel built from it, and the `salome` command that the wheel installs."""

import re
import shutil
import subprocess
import sys
import zipfile

import requests

from launchers.bootstrap.environment import Environment
from tests.support.guests import play_a_duel
from tests.support.server import Server


def run(*command):
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


def test_a_wheel_built_from_the_sdist_plays_a_duel_outside_the_checkout(clone, tmp_path):
    dist = tmp_path / "dist"
    run(sys.executable, "-m", "build", "--sdist", "--outdir", dist, clone.folder)
    shutil.rmtree(clone.folder)

    python = Environment(tmp_path / "fresh").python
    run(sys.executable, "-m", "venv", tmp_path / "fresh")
    [sdist] = dist.glob("*.tar.gz")
    log = run(python, "-m", "pip", "wheel", "--verbose", "--no-deps", "--wheel-dir", dist, sdist)
    assert "nodejs" not in log, "an sdist brings its bundle, and needs no Node"
    [wheel] = dist.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert "party/static/dist/licences/preact.txt" in archive.namelist()
    run(python, "-m", "pip", "install", wheel)

    elsewhere = tmp_path / "elsewhere"
    elsewhere.mkdir()
    salome = shutil.which("salome", path=python.parent)
    with Server(tmp_path / "data", command=[salome], cwd=elsewhere) as server:
        for page in ("/", "/tv"):
            assert_served_with_its_assets(server.url, page)
        play_a_duel(server)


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
