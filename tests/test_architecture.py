"""Imports point one way, towards the game."""

import ast
import sys

import pytest

from tests.support.server import ROOT

# Each may import from those before it.
LAYERS = ["game", "room", "", "storage", "rival", "paper", "web", "cli", "__main__"]
IMPURE = {"os", "sys", "time", "datetime", "io", "pathlib", "socket", "sqlite3", "secrets"}
SOURCES = sorted(path.relative_to(ROOT) for path in (ROOT / "party").rglob("*.py"))


def imports_of(path):
    for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def layer_of(parts):
    name = {"views": "web"}.get(parts[1], parts[1])
    return LAYERS.index(name if name in LAYERS else "")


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


def test_one_file_imports_eventlet():
    users = {path.name for path in SOURCES for name in imports_of(path) if name[0] == "eventlet"}
    assert users == {"server.py"}
