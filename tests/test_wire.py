"""The wire is typed once, in Python. The pages and the docs are held to that."""

import re
import shutil
from dataclasses import fields
from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from party.game.refusal import Code
from party.room.rules import RULES
from party.views import wire
from party.web import typescript
from tests.support.node import STATIC, node
from tests.support.server import ROOT

PROTOCOL = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
# These are shown in more than one section, or are long, so each has a table of its own.
OWN_TABLES = {wire.Duel: "Field of a duel", wire.Circle: "Field of the circle"}


def quoted(text):
    return {name for code in re.findall("`([^`\n]+)`", text) for name in re.findall(r"\w+", code)}


def table(*titles):
    """Each name in the first column of these tables, with the other cells of its row."""
    found = (re.search(rf"(?m)^\| {title} \|.*\n.*\n((?:\|.*\n)+)", PROTOCOL) for title in titles)
    rows = [line.split("|")[1:] for each in found for line in each[1].splitlines()]
    return {name: "|".join(row) for row in rows for name in quoted(row[0])}


def public_fields(info, top=False):
    """The name of every field in a type, however deep, that is not marked as internal."""
    match info:
        case inspect.Metadata(extra={"internal": True}):
            return None
        case inspect.Metadata():
            return public_fields(info.type)
        case inspect.StructType() if top or info.cls not in OWN_TABLES:
            inner = {field.name: public_fields(field.type) for field in info.fields}
            public = {name: more for name, more in inner.items() if more is not None}
            return public if top else set(public).union(*public.values())
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            return set().union(*map(public_fields, parts))
        case inspect.CollectionType():
            return public_fields(info.item_type)
    return set()


def test_the_docs_name_every_public_command_with_its_fields_and_no_other():
    rows = table("A player's", "The host's")
    public = {rule.name: command for command, rule in RULES.items() if rule.public}
    assert rows.keys() == public.keys()
    for name, command in public.items():
        assert {field.name for field in fields(command)} <= quoted(rows[name]), name


@pytest.mark.parametrize(("shape", "title"), [(wire.View, "Section"), *OWN_TABLES.items()])
def test_the_docs_name_every_public_field(shape, title):
    rows = table(title)
    for name, inner in public_fields(inspect.type_info(shape), top=True).items():
        said = " ".join(row for row in rows.values() if name in quoted(row.split("|")[0]))
        assert {name, *inner} <= quoted(said), name


def test_the_docs_name_no_section_that_is_internal():
    assert table("Section").keys() == public_fields(inspect.type_info(wire.View), top=True).keys()


def test_the_docs_name_every_refusal_that_a_socket_can_get():
    assert set(get_args(Code)) - quoted(PROTOCOL) == {"theme_file"}


def test_a_view_has_exactly_the_typed_sections(room):
    ana, _ = room.duel("Ana", "Bo")
    for viewer in (ana.does("draw"), room.host, room.board):
        assert msgspec.json.decode(
            msgspec.json.encode(msgspec.convert(viewer.view, wire.View))
        ) == (viewer.view)


def test_renaming_a_field_in_python_fails_the_type_check_of_a_page_that_uses_it(
    tmp_path, monkeypatch
):
    class Me(wire.Me, rename={"rivals_gone": "rivals_away"}):
        rivals_gone: bool = False

    monkeypatch.setattr(wire, "View", msgspec.defstruct("View", [("me", Me)], bases=(wire.View,)))
    copy = tmp_path / "static"
    shutil.copytree(STATIC / "src", copy / "src")
    shutil.copytree(ROOT / "party/locales", tmp_path / "party/locales")
    shutil.copy(STATIC / "tsconfig.json", copy)
    shutil.copytree(STATIC / "node_modules/preact", copy / "node_modules/preact")
    (copy / typescript.TARGET.relative_to(STATIC)).write_text(typescript.generate(), "utf-8")
    errors = node(STATIC / "node_modules/typescript/bin/tsc", cwd=copy).stdout
    assert re.search(r"src/phone/duel/\w+.tsx.*'rivals_gone' does not exist on type 'Me'", errors)
