"""The pages' imports point one way: from a shell to its features, and from those to `shared`."""

import re
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest

from tests.support.server import ROOT

SRC = ROOT / "static/src"
MOST_LOOSE_FILES = 12
RELATIVE_IMPORT = re.compile(r'(?:from|import) "(\.[^"]+)"')
ENDINGS = ("", ".ts", ".tsx", "/index.ts")
# It is generated and imports nothing, so any folder may use it without depending on `wire`.
WIRE_TYPES = SRC / "shared/wire/types.ts"


def imports_of(source):
    """The files under static/src that a script imports, for their types or for anything else."""
    for name in RELATIVE_IMPORT.findall(source.read_text(encoding="utf-8")):
        candidates = [(source.parent / f"{name}{end}").resolve() for end in ENDINGS]
        (target,) = (path for path in candidates if path.is_file())
        if target.is_relative_to(SRC) and target != WIRE_TYPES:
            yield target


IMPORTS = [
    (source.relative_to(SRC), target.relative_to(SRC))
    for source in sorted(SRC.rglob("*.ts*"))
    for target in imports_of(source)
]


def page_of(path):
    return path.parts[0]


def feature_of(path):
    """The folder under a page that holds a file, or the page itself for a file of its shell."""
    return "/".join(path.parent.parts[:2])


def test_a_page_imports_only_itself_and_shared_and_shared_imports_no_page():
    strays = [pair for pair in IMPORTS if page_of(pair[1]) not in (page_of(pair[0]), "shared")]
    assert strays == []


def test_no_activity_imports_another():
    activities = {feature_of(path.relative_to(SRC)) for path in SRC.rglob("activity.tsx")}
    assert activities >= {"phone/duel", "board/circle", "host/circle"}
    strays = [pair for pair in IMPORTS if len(set(map(feature_of, pair)) & activities) == 2]
    assert strays == []


@pytest.mark.parametrize("unit_of", [str, feature_of], ids=["files", "features"])
def test_imports_make_no_circle(unit_of):
    graph = defaultdict(set)
    for source, target in IMPORTS:
        if unit_of(source) != unit_of(target):
            graph[unit_of(source)].add(unit_of(target))
    TopologicalSorter(graph).prepare()  # Raises a CycleError that names the circle.


def test_no_folder_has_more_than_twelve_loose_files():
    files = defaultdict(list)
    for path in SRC.rglob("[!.]*.*"):
        files[path.parent].append(path.name)
    assert [folder for folder, names in files.items() if len(names) > MOST_LOOSE_FILES] == []


def test_every_stylesheet_is_imported_and_an_entry_point_imports_only_the_base():
    styles = [(source, target) for source, target in IMPORTS if target.suffix == ".css"]
    assert {target for _, target in styles} == {p.relative_to(SRC) for p in SRC.rglob("*.css")}
    assert {target.name for source, target in styles if source.name == "main.tsx"} == {"base.css"}
