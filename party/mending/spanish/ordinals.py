"""Ordinals, however they are abbreviated: 1º, 1.ª, 1er, 2da, 5to, 3°."""

import re

from party.mending.rewriting import END, Match, Readings, Rule, after, before
from party.mending.spanish.agreement import forms_before
from party.mending.spanish.numerals import count
from party.mending.spelling import spell

_WEATHER = re.compile(
    r"\b(?:hac[eí]an?|hizo|calor|frío|fiebre|sombra|temperatura|horno|giro|ángulo|bajo cero)\b"
)
_AFTER_AN_ORDINAL = re.compile(r" ?[b-d]\b| de (?!fiebre|calor|frío|temperatura|máxima|mínima|l)")
_BEFORE_AN_ORDINAL = re.compile(r"\b(?:el|del|al|en|mi|tu|su|un|qued\w+|llegu?\w+) $")


def _is_before_a_noun(found: Match) -> bool:
    return forms_before(after(found), plural=False) != ("alone",)


def _ordinal(found: Match) -> Readings:
    suffix = found["suffix"].lower()
    gender = "feminine" if suffix.endswith(("a", "ª")) else "masculine"
    words = spell(found["number"], "es", f"ordinal-{gender}")
    if found["plural"]:
        return [" ".join(f"{word}s" for word in words.split())]
    if suffix.endswith("r") or _is_before_a_noun(found):
        return [re.sub("(?<=primer|tercer)o$", "", words)]
    return [words]


def _ordinal_or_degrees(found: Match) -> Readings:
    """Reads "º" or "°" as an ordinal or as degrees by its context, since typists mix them up."""
    number = found["number"]
    degrees = f"{count(number, 'masculine')} grado{'s' * (number != '1')}"
    if _AFTER_AN_ORDINAL.match(after(found)):
        return _ordinal(found)
    if _WEATHER.search(found.string.lower()) and not _BEFORE_AN_ORDINAL.search(before(found)):
        return [degrees]
    if before(found).endswith(("-", "−")):
        return [degrees]
    if _BEFORE_AN_ORDINAL.search(before(found)) or _is_before_a_noun(found):
        return _ordinal(found)
    return [*_ordinal(found), degrees] if int(number) <= 10 else [degrees, *_ordinal(found)]


_NUMBER = r"(?P<number>[1-9]\d{0,2})"
RULES = (
    Rule(rf"{_NUMBER}\.?(?P<suffix>[º°])(?P<plural>)(?! ?[CF]{END})", _ordinal_or_degrees),
    Rule(rf"{_NUMBER}\.?(?P<suffix>ª|e?r|(?:e?r|d|t|m|v|n)[oa])(?P<plural>s)?{END}", _ordinal),
    Rule(rf"{_NUMBER}(?P<suffix>(?-i:[oa]))(?P<plural>)(?= [a-z])", _ordinal),
)
