"""Whether a short text is in Spanish or in English, whatever its phone is set to."""

import re
from collections.abc import Sequence

# Common words, and spellings that the other language hardly has.
_SIGNS = {
    "es": re.compile(
        r"[áéíóúñ¿¡]|\b(?:el|la|los|las|de|del|en|y|con|por|para|que|un|una|mi|mis|es|fue|te|se)\b"
        r"|\w\w(?:[oa]s|ia|ba)\b"
    ),
    "en": re.compile(
        r"\b(?:i|my|the|and|of|to|in|at|on|is|it|for|our|you|had|old)\b"
        r"|th|sh|w|ck|\w\w(?:ing|ed|ly|[^\Waeiouáéíóú]s)\b"
    ),
}


def languages_of(text: str, likely: Sequence[str]) -> list[str]:
    """The language in `likely` that the text shows most signs of, or all if none stands out."""
    options = list(dict.fromkeys(likely))
    if not _SIGNS.keys() >= set(options):
        return options[:1]
    signs = {each: len(_SIGNS[each].findall(text.lower())) for each in options}
    return [each for each in options if signs[each] == max(signs.values())]
