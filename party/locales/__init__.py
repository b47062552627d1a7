"""Text for people: one flat catalogue a language, shared by Python and the pages.

A catalogue with a region in its name, such as `es-AR`, is an overlay: it holds only the lines that
differ from its base language's.
"""

import json
from functools import cache
from importlib.resources import files

# Not the room's own alias, since a missing library must still be told in words.
Language = str

# What has not been translated is said in this one.
FALLBACK = "en"
_FILES = [each.name for each in files(__name__).iterdir() if each.name.endswith(".json")]
# One for each catalogue, the game's own first.
LANGUAGES = tuple(dict.fromkeys(["es", *sorted(name.removesuffix(".json") for name in _FILES)]))


def base_of(language: Language) -> Language:
    """The language without its region, as "es" is to "es-AR"."""
    return language.partition("-")[0]


@cache
def catalogue(language: Language) -> dict[str, str]:
    """Every line: the language's own, over its base language's, over the fallback's."""
    source = files(__name__) / f"{language}.json"
    own: dict[str, str] = json.loads(source.read_bytes()) if language in LANGUAGES else {}
    beneath = FALLBACK if base_of(language) == language else base_of(language)
    return own if language == FALLBACK else catalogue(beneath) | own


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
