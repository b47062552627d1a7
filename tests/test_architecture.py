"""Imports point one way, towards the game."""

import ast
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
def test_the_rules_need_no_clock_no_io_and_no_library_but_msgspec(package):
    used = {name[0] for path in SOURCES if path.parts[1] == package for name in imports_of(path)}
    assert used - (sys.stdlib_module_names - IMPURE) <= {"party", "msgspec"}


def activity_of(parts):
    """The folder of an activity that a file or a module is in, if any."""
    is_inside = tuple(parts[:3]) == ("party", "room", "activities") and len(parts) > 3
    return parts[3] if is_inside and (ROOT.joinpath(*parts[:4])).is_dir() else None


def test_no_activity_imports_another_or_the_evening():
    own = [path for path in SOURCES if activity_of(path.parts)]
    assert {activity_of(path.parts) for path in own} >= {"duels", "circle", "awards"}
    for path in own:
        for name in imports_of(path):
            assert activity_of(name) in (None, activity_of(path.parts)), path
            assert not {"evening", "registry", "rules"} & set(name[:4]), path
        assert "party.evening" not in (ROOT / path).read_text(encoding="utf-8"), path


def test_moderation_imports_no_activity_and_in_the_room_only_the_registry_names_one():
    room = [path for path in SOURCES if path.parts[1] == "room" and not activity_of(path.parts)]
    naming = {path.name for path in room for name in imports_of(path) if activity_of(name)}
    assert naming == {"registry.py"}
    moderation = [name for path in room if "moderation" in path.parts for name in imports_of(path)]
    assert moderation and not any("activities" in name for name in moderation)


def test_only_the_transport_imports_eventlet_or_socket_io():
    libraries = ("eventlet", "socketio", "flask_socketio")
    users = {path.parent for path in SOURCES for name in imports_of(path) if name[0] in libraries}
    assert {folder.as_posix() for folder in users} == {"party/web/transport"}


def test_the_server_starts_without_loading_what_it_may_never_need():
    script = "import sys, party.cli.tools, party.cli.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    ours = {"party.rival", "party.mending", "party.themes.reader"}
    assert (ours | {"wordfreq", "typst", "openpyxl"}) & set(loaded) == set()


def test_the_web_folder_has_at_most_twelve_loose_files():
    assert len([path for path in SOURCES if path.parent.as_posix() == "party/web"]) <= 12
