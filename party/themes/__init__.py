"""The themes that come with the game: one JSON file a pack, each theme in several languages."""

from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

from party.locales import FALLBACK, LANGUAGES
from party.room.themes import CELEBRATION, PACKS, Library, Pack, Theme, Wording


@cache
def built_in() -> Library:
    library = {}
    packs: tuple[Pack | Literal["celebration"], ...] = (*PACKS, CELEBRATION)
    for pack in packs:
        source = (files(__name__) / "packs" / f"{pack}.json").read_bytes()
        themes = msgspec.json.decode(source, type=dict[str, dict[str, Wording]])
        for name, text in themes.items():
            in_each = {language: text.get(language, text[FALLBACK]) for language in LANGUAGES}
            library[name] = Theme(name, pack, in_each)
    return library
