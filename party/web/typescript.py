"""Writes the wire's types for the pages: `python -m party.web.typescript`.

It ends with status 1 if that changed the file, which must then be committed.
"""

import json
import sys
from pathlib import Path
from typing import Any, get_args

from msgspec import NODEFAULT, inspect

from party.game.tiles import Special
from party.room.clock import Pace
from party.room.evening.state import Occasion, VotedAward
from party.room.rules import RULES
from party.room.state import Fixed, FormatName, Level
from party.room.themes import Pack
from party.themes.preview import ListUpload
from party.views import wire
from party.web import attendance, handlers, queries, reactions

TARGET = Path(__file__).resolve().parents[2] / "static/src/shared/wire/types.ts"

# What a page may ask, beside commands.
_QUERIES = {
    "preview": queries.Preview,
    "themes": queries.Browse,
    "ideas": queries.Browse,
    "starters": queries.OnTheme,
    "time_left": queries.TimeLeft,
    "programme": queries.Programme,
    "told": queries.OwnPhrases,
    "album": queries.AlbumPage,
    "own_themes": queries.OwnThemes,
    "shut_down": handlers.ShutDown,
    "signal": reactions.React,
    "attend": attendance.Attend,
}
# The pages loop over these, so each is a list as well as a type.
_LISTS = {
    ("FormatName", "FORMATS"): FormatName,
    ("Pace", "PACES"): Pace,
    ("Fixed", "FIXED"): Fixed,
    ("Occasion", "OCCASIONS"): Occasion,
    ("VotedAward", "VOTED_AWARDS"): VotedAward,
    ("Level", "LEVELS"): Level,
    ("Pack", "PACKS"): Pack,
    ("Special", "SPECIALS"): Special,
    ("Reaction", "REACTIONS"): wire.Reaction,
}
_PLAIN = {
    inspect.StrType: "string",
    # In base 64.
    inspect.BytesType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}
_Shape = inspect.StructType | inspect.DataclassType | inspect.TypedDictType


class _Writer:
    """Not json-schema-to-typescript, which lacks `prefixItems` and writes no lists."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}

    def type(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata(extra_json_schema={"title": title}):
                return str(title)
            case inspect.Metadata():
                return self.type(info.type)
            case inspect.LiteralType():
                named = (name for (name, _), each in _LISTS.items() if _same(each, info))
                return next(named, " | ".join(map(json.dumps, info.values)))
            case inspect.UnionType():
                return " | ".join(map(self.type, info.types))
            case inspect.TupleType():
                return f"[{', '.join(map(self.type, info.item_types))}]"
            case inspect.CollectionType():
                return f"Array<{self.type(info.item_type)}>"
            case inspect.DictType():
                record = f"Record<{self.type(info.key_type)}, {self.type(info.value_type)}>"
                return (
                    record if isinstance(info.key_type, inspect.StrType) else f"Partial<{record}>"
                )
            case inspect.StructType() | inspect.DataclassType() | inspect.TypedDictType():
                name = info.cls.__name__
                fields = "".join(f"  {field};\n" for field in self.fields(info))
                self.interfaces[name] = f"export interface {name} {{\n{fields}}}"
                return name
        return _PLAIN[type(info)]

    def fields(self, shape: _Shape) -> list[str]:
        return [self.field(each, _may_be_absent(shape, each)) for each in shape.fields]

    def field(self, field: inspect.Field, optional: bool) -> str:
        return f"{field.encode_name}{'?' * optional}: {self.type(field.type)}"

    def message(self, cls: Any, *first: str) -> str:
        shape = inspect.type_info(cls)
        assert isinstance(shape, _Shape)
        fields = [*first, *(self.field(each, not each.required) for each in shape.fields)]
        return f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"


def _same(literal: object, info: inspect.LiteralType) -> bool:
    return set(get_args(literal)) == set(info.values)


def _may_be_absent(shape: _Shape, field: inspect.Field) -> bool:
    """A view's field is sent even if it has a default, unless that default is `UNSET`."""
    always_sent = isinstance(shape, inspect.StructType) and field.default is not NODEFAULT
    return not (field.required or always_sent)


def generate() -> str:
    writer = _Writer()
    for sent in (wire.View, wire.Signal, wire.Answer, ListUpload):
        writer.type(inspect.type_info(sent))
    commands = [writer.message(cls, f'type: "{rule.name}"') for cls, rule in RULES.items()]
    asked = "".join(f"  {event}: {writer.message(cls)};\n" for event, cls in _QUERIES.items())
    parts = [
        "// Generated from party/views/wire.py and party/room/commands.py. Do not edit it:\n"
        "// run `python -m party.web.typescript`.",
        *(
            f"export const {plural} = {json.dumps(get_args(literal))} as const;\n"
            f"export type {name} = (typeof {plural})[number];"
            for (name, plural), literal in _LISTS.items()
        ),
        "export type SideIndex = 0 | 1;",
        *writer.interfaces.values(),
        "export type Command =" + "".join(f"\n  | {each}" for each in commands) + ";",
        'export type CommandType = Command["type"];',
        "export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;",
        f"export interface Queries {{\n{asked}}}",
    ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    source = generate()
    if TARGET.read_text(encoding="utf-8") != source:
        TARGET.write_text(source, encoding="utf-8", newline="\n")
        sys.exit(f"{TARGET.name} was out of date, and has been written again.")
