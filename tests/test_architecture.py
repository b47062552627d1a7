"""Imports point one way, towards the game."""

import ast
import re
import subprocess
import sys

import pytest

from tests.support.server import ROOT

# Each may import from those before it.
LAYERS = ["game", "room", "", "storage", "views", "rival", "paper", "web", "cli", "__main__"]
IMPURE = {"os", "sys", "time", "datetime", "io", "pathlib", "socket", "sqlite3", "secrets"}
SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "party").rglob("*.py"))


def imports_of(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def layer_of(parts):
    return LAYERS.index(parts[1] if parts[1] in LAYERS else "")


def test_imports_point_towards_the_game():
    upward = [
        (path, name)
        for path in SOURCES
        for name in imports_of(path)
        if name[0] == "party" and layer_of(name) > layer_of(path.with_suffix("").parts)
    ]
    assert upward == []


@pytest.mark.parametrize("package", ["game", "room"])
def test_the_rules_need_no_library_no_clock_and_no_io(package):
    used = {name[0] for path in SOURCES if path.parts[1] == package for name in imports_of(path)}
    assert used - (sys.stdlib_module_names - IMPURE) == {"party"}


def test_the_room_changes_its_values_in_one_way():
    users = [path for path in SOURCES if ["dataclasses", "replace"] in imports_of(path)]
    assert [path.name for path in users if path.parts[1] == "room"] == ["values.py"]


def test_only_the_transport_imports_eventlet_or_socket_io():
    libraries = ("eventlet", "socketio", "flask_socketio")
    users = {path.parent for path in SOURCES for name in imports_of(path) if name[0] in libraries}
    assert {folder.as_posix() for folder in users} == {"party/web/transport"}


def test_the_server_starts_without_loading_what_it_may_never_need():
    script = "import sys, party.cli.tools, party.cli.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    ours = {"party.rival", "party.mending", "party.themes.reader"}
    assert (ours | {"wordfreq", "reportlab", "openpyxl"}) & set(loaded) == set()


def test_nothing_outside_the_formats_asks_which_one_is_in_use():
    asks = re.compile(
        r"""format\s*(?:[=!]==?|(?:not )?in)\s*[("'\[]|isinstance\(.*(Stage|Tables)"""
    )
    files = [*(ROOT / path for path in SOURCES), *(ROOT / "static/src").rglob("*.ts*")]
    outside = (path for path in files if "formats" not in path.parts)
    assert [path.name for path in outside if asks.search(path.read_text(encoding="utf-8"))] == []
