"""The themes that come with the game: one JSON file a pack, each theme in both languages."""

from functools import cache
from importlib.resources import files

import msgspec

from party.room.themes import PACKS, Library, Theme, Wording


@cache
def built_in() -> Library:
    library = {}
    for pack in PACKS:
        source = (files(__name__) / "packs" / f"{pack}.json").read_bytes()
        themes = msgspec.json.decode(source, type=dict[str, dict[str, Wording]])
        library.update({name: Theme(name, pack, text) for name, text in themes.items()})
    return library
