"""The themes that come with the game: one JSON file a pack, each theme in several languages.

A file in `overlays` says how a region words some of its base language's texts.
"""

from functools import cache
from importlib.resources import files
from typing import Literal

import msgspec

from party.locales import FALLBACK, LANGUAGES, Language, base_of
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
            in_each = {language: _in(language, text) for language in LANGUAGES}
            wordings = {key: Wording(each.title, each.questions) for key, each in in_each.items()}
            starters = {key: each.starters for key, each in in_each.items()}
            library[name] = Theme(name, pack, wordings, starters, text[FALLBACK].level)
    return library


@cache
def overlay(language: Language) -> dict[str, str]:
    """The titles, questions and starters that this language rewords, each under its base text."""
    source = files(__name__) / "overlays" / f"{language}.json"
    return msgspec.json.decode(source.read_bytes(), type=dict[str, str]) if source.is_file() else {}


def _in(language: Language, texts: dict[str, _Text]) -> _Text:
    def reworded(*lines: str) -> tuple[str, ...]:
        return tuple(overlay(language).get(line, line) for line in lines)

    text = texts.get(base_of(language), texts[FALLBACK])
    return _Text(reworded(text.title)[0], reworded(*text.questions), reworded(*text.starters))
