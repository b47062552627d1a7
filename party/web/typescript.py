"""Writes the wire's types for the pages: `python -m party.web.typescript`.

It ends with status 1 if that changed the file, which must then be committed.
"""

import json
import sys
from pathlib import Path
from typing import Any, get_args, get_type_hints

from msgspec import NODEFAULT, Struct, defstruct, inspect

from party.game.tiles import Special
from party.room.activities.registry import ACTIVITIES, FOR_ACT
from party.room.album import shoebox
from party.room.album.state import VotedAward
from party.room.clock import Pace
from party.room.evening.state import ALBUM
from party.room.people.state import Level
from party.room.rules import RULES
from party.room.state import Fixed, FormatName
from party.room.themes.theme import Pack
from party.themes.preview import ListUpload
from party.views import wire
from party.views.me import me
from party.views.sections import SHARED
from party.views.viewer import Extended
from party.web.events.handlers import EVENTS
from party.web.events.reactions import React
from party.web.protocol import MAX_MESSAGE

TARGET = Path(__file__).resolve().parents[2] / "static/src/shared/wire/types.ts"

# The message of each event other than `command`. A bare `Struct` has no fields.
_QUERIES = {event: shapes[0] if shapes else Struct for event, (_, shapes) in EVENTS.items()}
_QUERIES["signal"] = React
# The pages loop over these, so each is a list as well as a type.
_LISTS = {
    ("FormatName", "FORMATS"): FormatName,
    ("Pace", "PACES"): Pace,
    ("Fixed", "FIXED"): Fixed,
    ("VotedAward", "VOTED_AWARDS"): VotedAward,
    ("Level", "LEVELS"): Level,
    ("Pack", "PACKS"): Pack,
    ("Special", "SPECIALS"): Special,
    ("Reaction", "REACTIONS"): wire.Reaction,
}
_NAMES = {
    "ActKind": [*FOR_ACT, ALBUM],
    "Step": ["card", *(step for each in ACTIVITIES for step in each.steps)],
    "Scene": ["blank", "podium", "held", "evening", *(s for a in ACTIVITIES for s in a.scenes)],
}
# The sections that every viewer gets. Any other may be null.
_FOR_ALL = ("party", "album", "door")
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
    """Turns msgspec's types into TypeScript, and collects the interfaces that they name.

    json-schema-to-typescript would not do: it lacks `prefixItems`, and writes no lists of values.
    """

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
                takes_any_key = isinstance(info.key_type, inspect.StrType)
                return record if takes_any_key else f"Partial<{record}>"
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
    """Whether a field can be missing. A struct sends its defaults, except for `UNSET`."""
    always_sent = isinstance(shape, inspect.StructType) and field.default is not NODEFAULT
    return not (field.required or always_sent)


def _result_of(build: object) -> Any:
    return get_type_hints(build, include_extras=True)["return"]


def view_type() -> type:
    sections: dict[str, Any] = {"me": me.type}
    for name, (build, _, _) in SHARED.items():
        shape = build.type if isinstance(build, Extended) else _result_of(build)
        sections[name] = shape if name in _FOR_ALL else shape | None
    return defstruct("View", sections.items())


def generate() -> str:
    writer = _Writer()
    for sent in (view_type(), wire.Signal, wire.Answer, ListUpload):
        writer.type(inspect.type_info(sent))
    commands = [writer.message(cls, f'type: "{rule.name}"') for cls, rule in RULES.items()]
    asked = "".join(f"  {event}: {writer.message(cls)};\n" for event, cls in _QUERIES.items())
    parts = [
        "// Generated by `python -m party.web.typescript`. Do not edit it.",
        *(
            f"export type {name} = {' | '.join(map(json.dumps, dict.fromkeys(values)))};"
            for name, values in _NAMES.items()
        ),
        *(
            f"export const {plural} = {json.dumps(get_args(literal))} as const;\n"
            f"export type {name} = (typeof {plural})[number];"
            for (name, plural), literal in _LISTS.items()
        ),
        f"export const MAX_MESSAGE = {MAX_MESSAGE};",
        f"export const MOST_SNAPSHOTS = {shoebox.MOST_PHOTOS};",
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
