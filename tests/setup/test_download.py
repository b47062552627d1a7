"""The download, built from a clone that is then deleted, and run with no Python on the path."""

import os
import re
import shutil
import subprocess
import sys

import pytest
import requests

from launchers.bootstrap import ROOT
from launchers.download import CONSTRAINTS, PINNED_PYTHON, needs
from tests.support.download import Download, play_a_party
from tests.support.server import PATIENCE, wait_until

BROWSER = """#!/bin/sh
printf '%s %s\\n' "$1" "${LD_LIBRARY_PATH-unset}" >"$HOME/opened"
"""


def test_every_version_is_pinned_and_no_registry_is_named():
    lines = CONSTRAINTS.read_text(encoding="utf-8").splitlines()[1:]
    assert all("==" in line.partition(";")[0] and "://" not in line for line in lines)


def test_the_workflows_take_one_exact_python_from_its_file():
    assert re.fullmatch(r"3\.\d+\.\d+", PINNED_PYTHON)
    for name in ("release", "tests"):
        workflow = (ROOT / f".github/workflows/{name}.yml").read_text(encoding="utf-8")
        asked = re.findall(r"python-version(?:-file)?: (.*)", workflow)
        assert set(asked) == {"launchers/download/python-version.txt"}


@pytest.mark.release
@pytest.mark.timeout(1200)
@pytest.mark.skipif(sys.platform != "linux", reason="The workflow plays the other downloads.")
@pytest.mark.skipif(sys.version_info < (3, 11), reason="The pinned packages need Python 3.11.")
@pytest.mark.skipif(bool(needs.unmet()), reason=str(needs.unmet()))
def test_the_download_is_all_that_a_host_needs(clone, tmp_path):
    """One test, so that no second worker stands idle waiting for the same build."""
    bundle = [sys.executable, clone.folder / "launchers/bundle.py", "--out", "out"]
    subprocess.run(bundle, cwd=tmp_path, check=True)
    shutil.rmtree(clone.folder)
    [archive] = (tmp_path / "out").iterdir()
    assert archive.stat().st_size <= 90_000_000
    home = tmp_path / "Álvaro"
    download = Download.unpack(archive, home)

    holds_the_pages_the_icon_and_the_licences(download.executable.parent)
    play_a_party(download, home)
    host = Host(download, home)
    with download.server(home, "--address", "fiesta.test") as server:
        a_second_double_click_opens_the_running_board(host, server)
        a_second_start_from_a_terminal_or_a_script_is_one_line(host)
    a_double_click_opens_the_board(host)
    a_failure_to_start_is_shown_in_the_browser(host)


class Host:
    """Has a browser that tells what it was opened with."""

    def __init__(self, download, home):
        self.download, self.home = download, home
        (home / "browser").write_text(BROWSER)
        (home / "browser").chmod(0o700)

    def starts(self, *options, stdin=subprocess.DEVNULL):
        (self.home / "opened").unlink(missing_ok=True)
        return subprocess.Popen(
            [*self.download.command, "--bind=127.0.0.1", "--data=data", "--lang=en", *options],
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **self.download.surroundings(self.home, BROWSER=str(self.home / "browser")),
        )

    def runs(self, *options, **how):
        """Returns the exit status, and the lines on standard error."""
        process = self.starts(*options, **how)
        try:
            _, errors = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
        return process.returncode, errors.splitlines()

    def sees(self):
        opened = self.home / "opened"
        wait_until(lambda: opened.exists() and opened.read_text().endswith("\n"))
        url, libraries = opened.read_text().split(maxsplit=1)
        assert libraries == "unset\n", "the browser must not load the download's libraries"
        return url


def holds_the_pages_the_icon_and_the_licences(folder):
    def names_in(pages):
        return {path.relative_to(pages) for path in pages.rglob("*")}

    assert names_in(folder / "_internal/party/static/dist") == names_in(ROOT / "static/dist")
    assert (folder / "SALOME.png").read_bytes().startswith(b"\x89PNG")
    licences = folder / "licences"
    assert "CC BY-SA 4.0" in (licences / "README.txt").read_text(encoding="utf-8")
    assert "PYTHON SOFTWARE FOUNDATION" in (licences / "Python/LICENSE.txt").read_text("utf-8")
    for package in ("wordfreq", "eventlet", "pillow", "pyinstaller"):
        assert any(licences.glob(f"packages/{package}-*/[LC]*")), package


def a_second_double_click_opens_the_running_board(host, server):
    assert host.runs() == (0, [])
    assert host.sees() == f"{server.url}/tv/{server.code}#{server.host_key}"


def a_second_start_from_a_terminal_or_a_script_is_one_line(host):
    terminal = os.openpty()
    endings = [host.runs("--json"), host.runs("--no-browser"), host.runs(stdin=terminal[1])]
    for end in terminal:
        os.close(end)
    for status, [line] in endings:
        assert status == 1 and "already running" in line


def a_double_click_opens_the_board(host):
    with host.starts("--port=0") as process:
        try:
            assert 'class="board"' in requests.get(host.sees(), timeout=PATIENCE).text
        finally:
            process.terminate()
    assert process.returncode == 0


def a_failure_to_start_is_shown_in_the_browser(host):
    def shown(*options):
        assert host.runs("--port=0", *options)[0] == 1
        return requests.get(host.sees(), timeout=PATIENCE).text

    assert "Cannot save in browser/&lt;b&gt;" in shown("--data=browser/<b>")
    for part in ("party/static", "msgspec"):
        shutil.rmtree(host.download.executable.parent / "_internal" / part)
        assert "Unpack the whole download again" in shown()
