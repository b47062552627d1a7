"""What a section is built from: the party as one viewer stands in it, and the laptop."""

from collections.abc import Callable
from typing import Any, Protocol, get_type_hints

from msgspec import NODEFAULT, UNSET, Struct, defstruct
from msgspec.structs import asdict, fields

from party.room.activities.registry import ACTIVITIES
from party.room.context import Actor, Context, Facts
from party.room.state import Party
from party.storage.store import Store
from party.storage.wifi import Wifi
from party.views import wire


class Entrances(Protocol):
    """The ways in, which depend on the laptop's network."""

    addresses: list[wire.Address]

    def door(self, party: Party, wifi: Wifi | None) -> wire.Door: ...

    def desk_qr(self, party: Party) -> wire.Qr: ...


class Viewer(Context):
    def __init__(
        self, actor: Actor, party: Party, facts: Facts, store: Store, links: Entrances
    ) -> None:
        super().__init__(party, actor, facts)
        self.store = store
        self.links = links


class Extended:
    """A section to which activities add fields. If two set one field, the first wins."""

    def __init__(self, name: str, core: Callable[[Any], Struct]) -> None:
        added = (each.additions[name] for each in ACTIVITIES if name in each.additions)
        self._parts = (core, *added)
        shapes = (get_type_hints(part)["return"] for part in self._parts)
        typed = {
            each.name: (each.name, each.type, UNSET if each.default is UNSET else NODEFAULT)
            for shape in shapes
            for each in fields(shape)
        }
        self.type = defstruct(name.title(), typed.values(), kw_only=True)

    def __call__(self, viewer: Context, _: object = None) -> Any:
        values: dict[str, object] = {}
        for part in self._parts:
            for name, value in asdict(part(viewer)).items():
                if values.get(name) in (None, ""):
                    values[name] = value
        return self.type(**values)
