"""Figures in words, offered back to whoever typed digits."""

import re
from functools import cache

from unicode_rbnf import FormatPurpose, RbnfEngine

from party.room.state import Language

# Far more than fits a sheet, and little enough to spell at once.
_MAX_TEXT = 480
_MAX_DIGITS = 15

_NUMBER = {
    "es": re.compile(
        r"(?P<whole>[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?![0-9])|[0-9]+)"
        r"(?:(?P<point>[,.])(?P<fraction>[0-9]+)|\.?(?P<ordinal>[ºª]))?"
    ),
    "en": re.compile(
        r"(?P<whole>[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![0-9])|[0-9]+)"
        r"(?:(?P<point>\.)(?P<fraction>[0-9]+)|(?P<ordinal>st|nd|rd|th)\b)?"
    ),
}
_POINT = {("es", ","): "coma", ("es", "."): "punto", ("en", "."): "point"}
_NEXT_WORD = re.compile(r" ?([^\W\d_]+)")
_NOT_NOUNS = {"a", "al", "con", "de", "del", "e", "en", "es", "o", "para", "por", "que", "y"}
_FEMININE = re.compile(r"(?!días?$)\w*(as?|ión|iones|dad|dades|vez|veces|noches?|mujer|mujeres)")


def spell_out(text: str, language: Language) -> str:
    """The text with its numbers in words: "21 años" is "veintiún años", "1.000" is "mil"."""
    return _NUMBER[language].sub(lambda found: _spaced(found, language), text[:_MAX_TEXT])


def _spaced(found: re.Match[str], language: Language) -> str:
    before, after = found.string[: found.start()], found.string[found.end() :]
    words = _words(found, after, language)
    return f"{' ' * before[-1:].isalpha()}{words}{' ' * after[:1].isalnum()}"


def _words(found: re.Match[str], after: str, language: Language) -> str:
    whole = re.sub("[.,]", "", found["whole"])
    if found["fraction"]:
        fraction = found["fraction"]
        said = _cardinal(fraction, language) if language == "es" else _digits(fraction, language)
        return f"{_cardinal(whole, language)} {_POINT[language, found['point']]} {said}"
    if found["ordinal"]:
        gender = {"º": "-masculine", "ª": "-feminine"}.get(found["ordinal"], "")
        return _cardinal(whole, language, f"spellout-ordinal{gender}")
    if language == "en" and re.fullmatch("(1[1-9]|20)[0-9][0-9]", found["whole"]):
        return _engine(language).format_number(int(whole), FormatPurpose.YEAR).text
    noun = _NEXT_WORD.match(after.lower())
    if language == "es" and noun and noun[1] not in _NOT_NOUNS:
        gender = "feminine" if _FEMININE.fullmatch(noun[1]) else "masculine"
        return _cardinal(whole, language, f"spellout-cardinal-{gender}")
    return _cardinal(whole, language)


def _cardinal(digits: str, language: Language, rules: str = "spellout-numbering") -> str:
    if len(digits) > _MAX_DIGITS or (len(digits) > 1 and digits[0] == "0"):
        return _digits(digits, language)
    words = _engine(language).format_number(int(digits), ruleset_names=[rules]).text
    return words.replace("\u00ad", "")


def _digits(digits: str, language: Language) -> str:
    return " ".join(_cardinal(digit, language) for digit in digits)


@cache
def _engine(language: Language) -> RbnfEngine:
    return RbnfEngine.for_language(language)
