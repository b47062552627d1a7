"""The macOS launcher, which any POSIX shell can run."""

import os
import shutil
import subprocess
import sys

import pytest

from launchers.bootstrap import ROOT
from tests.support.systems import posix_only

pytestmark = posix_only


def open_launcher(tmp_path):
    """Open the macOS launcher with only `tmp_path` on PATH, and press Return."""
    launcher = shutil.copytree(ROOT / "launchers", tmp_path / "launchers") / "SALOME-macOS.command"
    env = os.environ | {"PATH": str(tmp_path)}
    return subprocess.run([launcher], env=env, input="\n", capture_output=True, encoding="utf-8")


def test_the_mac_launcher_says_where_to_get_python(tmp_path):
    result = open_launcher(tmp_path)
    assert result.returncode == 1
    assert "python.org/downloads" in result.stderr


@pytest.mark.parametrize("status", [0, 3])
def test_the_mac_launcher_stays_open_only_on_an_error(tmp_path, status):
    (tmp_path / "python3").symlink_to(os.path.realpath(sys.executable))
    (tmp_path / "run.py").write_text(f"raise SystemExit({status})")
    result = open_launcher(tmp_path)
    assert result.returncode == status
    assert ("Press Return" in result.stderr) == (status != 0)
