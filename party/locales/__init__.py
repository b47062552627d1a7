"""Text for people: one flat catalogue a language, shared by Python and the pages."""

import json
from functools import cache
from importlib.resources import files

# Not the room's own alias, since a missing library must still be told in words.
Language = str

# What has not been translated is said in this one.
FALLBACK = "en"
_FOUND = sorted(each.name for each in files(__name__).iterdir() if each.name.endswith(".json"))
# One for each catalogue, the game's own first.
LANGUAGES = tuple(dict.fromkeys(["es", *(name.removesuffix(".json") for name in _FOUND)]))


@cache
def catalogue(language: Language) -> dict[str, str]:
    source = files(__name__) / f"{language}.json"
    own: dict[str, str] = json.loads(source.read_bytes()) if language in LANGUAGES else {}
    return own if language == FALLBACK else catalogue(FALLBACK) | own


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
