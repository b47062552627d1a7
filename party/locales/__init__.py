"""Text for people: one flat catalogue a language, shared by Python and the pages."""

import json
from functools import cache
from importlib.resources import files
from typing import get_args

from party.room.state import Language

LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def catalogue(language: Language) -> dict[str, str]:
    text: dict[str, str] = json.loads((files(__name__) / f"{language}.json").read_bytes())
    return text


def say(language: Language, key: str, **values: object) -> str:
    return catalogue(language)[key].format(**values)


class Failure(Exception):
    """Something that the host must hear about, in one line of the catalogue."""

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def in_words(self, language: Language) -> str:
        return say(language, self.key, **self.values)
