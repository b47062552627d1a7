"""The wire is typed once, in Python. The pages and the docs are held to that."""

import re
import shutil
from typing import get_args

import msgspec
from msgspec import inspect

from party.game.refusal import Code
from party.room.rules import RULES
from party.web import typescript
from tests.support.guests import Guest
from tests.support.node import STATIC, node
from tests.support.server import ROOT

PROTOCOL = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")


def quoted(text):
    return {name for code in re.findall("`([^`\n]+)`", text) for name in re.findall(r"\w+", code)}


def table(*titles):
    """Each name in the first column of these tables, with the other cells of its row."""
    found = (re.search(rf"(?m)^\| {title} \|.*\n.*\n((?:\|.*\n)+)", PROTOCOL) for title in titles)
    rows = [line.split("|")[1:] for each in found for line in each[1].splitlines()]
    return {name: "|".join(row) for row in rows for name in quoted(row[0])}


def fields_in(info):
    """The name of every field in a type, however deep."""
    match info:
        case inspect.Metadata():
            return fields_in(info.type)
        case inspect.StructType():
            return {name for each in info.fields for name in (each.name, *fields_in(each.type))}
        case inspect.UnionType(types=parts) | inspect.TupleType(item_types=parts):
            return set().union(*map(fields_in, parts))
        case inspect.CollectionType():
            return fields_in(info.item_type)
    return set()


def test_every_command_in_the_docs_exists_and_has_all_its_fields_named():
    commands = {rule.name: command for command, rule in RULES.items()}
    for name, row in table("A player's", "The host's").items():
        assert set(commands[name].__struct_fields__) <= quoted(row), name


def test_every_section_and_field_in_the_docs_is_sent():
    view = {each.name: each.type for each in inspect.type_info(typescript.view_type()).fields}
    assert table("Section").keys() <= view.keys()
    assert table("Field of a duel").keys() - {"n"} <= fields_in(view["duel"])
    assert table("Field of the circle").keys() <= fields_in(view["circle"])


def test_a_duel_can_be_played_with_nothing_but_what_the_protocols_page_names(server):
    named = quoted(PROTOCOL)

    def documented(value):
        if isinstance(value, dict):
            return {key: documented(each) for key, each in value.items() if key in named}
        return list(map(documented, value)) if isinstance(value, list) else value

    def send(guest, type, **fields):
        assert fields.keys() <= quoted(table("A player's")[type])
        assert guest.ask("command", {"type": type, **fields}) == {"ok": True}
        return documented(guest.view)

    guests, phrases = [Guest(server), Guest(server)], ["Sol", "Mar"]
    for guest, name in zip(guests, ("Ana", "Bo"), strict=True):
        send(guest, "join", name=name)
        view = send(guest, "ready", ready=True)
    duel = view["duel"]["id"]
    send(guests[0], "propose", duel=duel, theme="Verano")
    send(guests[1], "accept", duel=duel, theme="Verano")
    for guest, phrase in zip(guests, phrases, strict=True):
        view = send(guest, "write", duel=duel, phrase=phrase)
    turn, step = view["duel"]["turn"], view["duel"]["step"]
    assert [side["board"] for side in view["duel"]["sides"]] == ["___", "___"]
    view = send(guests[turn], "guess", duel=duel, step=step, text=phrases[1 - turn])
    assert (view["duel"]["winner"], "finish" in view["me"]["actions"]) == (turn, True)
    (own,) = documented(guests[turn].ask("told", {}))["told"]
    assert (own["text"], own["kept"]) == (phrases[turn], False)
    send(guests[turn], "keep", told=own["id"], kept=True)


def test_the_docs_name_every_refusal_that_a_socket_can_get():
    assert set(get_args(Code)) - quoted(PROTOCOL) == {"theme_file"}


def test_a_view_has_exactly_the_typed_sections(room):
    ana, _ = room.duel("Ana", "Bo")
    for viewer in (ana.does("draw"), room.host, room.board):
        assert msgspec.json.decode(
            msgspec.json.encode(msgspec.convert(viewer.view, typescript.view_type()))
        ) == (viewer.view)


def test_renaming_a_field_fails_the_type_check_of_a_page_that_uses_it(tmp_path):
    renamed = typescript.generate().replace("rivals_gone", "rivals_away")
    copy = tmp_path / "static"
    shutil.copytree(STATIC / "src", copy / "src")
    shutil.copytree(ROOT / "party/locales", tmp_path / "party/locales")
    shutil.copy(STATIC / "tsconfig.json", copy)
    shutil.copytree(STATIC / "node_modules/preact", copy / "node_modules/preact")
    (copy / typescript.TARGET.relative_to(STATIC)).write_text(renamed, "utf-8")
    errors = node(STATIC / "node_modules/typescript/bin/tsc", cwd=copy).stdout
    assert re.search(r"src/phone/duel/\w+.tsx.*'rivals_gone' does not exist on type 'Me'", errors)
