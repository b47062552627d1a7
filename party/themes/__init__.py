"""The themes that come with the game: one JSON file a pack, each theme in several languages."""

from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

from party.locales import FALLBACK, LANGUAGES
from party.room.themes.theme import CELEBRATION, PACKS, LearnersLevel, Library, Pack, Theme, Wording


class _Text(msgspec.Struct):
    title: str
    questions: tuple[str, ...]
    starters: tuple[str, ...] = ()
    level: LearnersLevel | None = None


@cache
def built_in() -> Library:
    library = {}
    packs: tuple[Pack | Literal["celebration"], ...] = (*PACKS, CELEBRATION)
    for pack in packs:
        source = (files(__name__) / "packs" / f"{pack}.json").read_bytes()
        themes = msgspec.json.decode(source, type=dict[str, dict[str, _Text]])
        for name, text in themes.items():
            in_each = {language: text.get(language, text[FALLBACK]) for language in LANGUAGES}
            wordings = {key: Wording(each.title, each.questions) for key, each in in_each.items()}
            starters = {key: each.starters for key, each in in_each.items()}
            library[name] = Theme(name, pack, wordings, starters, text[FALLBACK].level)
    return library
