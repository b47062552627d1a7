"""Bare numbers, ranges, scores and fractions."""

import re

from party.mending.rewriting import END, LETTER, Match, Readings, Rule, after, before
from party.mending.spanish.agreement import forms_before, singular_of
from party.mending.spanish.numerals import NUMBER, Form, count, say
from party.mending.spelling import spell

_YEAR = re.compile(r"(?:1\d|20)\d\d")
_BEFORE_A_YEAR = re.compile(r"\b(?:en|el|del|desde|hasta|año) $")
# What comes between a number and its noun in "1 o 2 veces", "200-300 personas", "1 de mis tías".
_SHARED_NOUN = re.compile(r"(?: [oóu] |[-–]| de cada )\d[\d.,]*| de (?:las|mis|tus|sus|es[at]+s)\b")
_OTHER_END = re.compile(r" [ya] \d[\d.,]*")
_LABEL = re.compile(
    r"(?:\b(?:número|habitación|ruta|calle|línea|página|capítulo|canal|sala|puerta|fórmula)|[º#])"
    r" ?$"
)


def _forms(found: Match) -> tuple[Form, ...]:
    number, preceding = found["number"], before(found)
    following = found.string[found.end("number") :].lower()
    forms = forms_before(following, plural=number != "1")
    if _LABEL.search(preceding):
        return ("alone",)
    is_a_range = re.search(r"\b(?:entre|de) $", preceding)
    if shared := _SHARED_NOUN.match(following) or (is_a_range and _OTHER_END.match(following)):
        feminine = forms_before(following[shared.end() :], plural=True)[0] == "feminine"
        return ("feminine",) if feminine else ("alone",)
    if following.startswith(" de ellas"):
        return ("feminine",)
    if _YEAR.fullmatch(number) and _BEFORE_A_YEAR.search(preceding):
        return ("alone", *forms)
    feminine_article = r"\bla $" if number == "1" else r"\b(?:l|un)as $"
    if forms == ("alone",) and re.search(feminine_article, preceding):
        return ("feminine",)
    return forms


def _cardinal(found: Match) -> Readings:
    number = found["number"]
    forms = _forms(found)
    counts = forms_before(after(found), plural=number != "1") != ("alone",)
    return [count(number, form) if counts else say(number, form) for form in forms]


def _range(found: Match) -> Readings:
    """The first number of "200-300 personas" or "2-1", and the word that links it to the second."""
    link = "y" if before(found).endswith("entre ") else "a"
    return [f"{say(found['number'], _forms(found)[0])} {link}"]


def _part(top: int, bottom: int) -> str:
    name = "tercio" if bottom == 3 else spell(bottom, "es", "ordinal-masculine")
    return f"{say(top, 'masculine')} {name}{'s' * (top > 1)}"


def _mixed_number(found: Match) -> Readings:
    """Puts the noun between the parts: "1½ horas" is "una hora y media"."""
    whole, top, bottom = found["whole"], int(found["top"]), int(found["bottom"])
    noun = found["noun"] or ""
    if not 0 < top < bottom:
        return []
    if re.search(r"\blas? $", before(found)) and bottom in (2, 4):
        # A time of day.
        part = "media" if 2 * top == bottom else _part(top, bottom).replace("un cuarto", "cuarto")
        return [f"{say(whole, 'feminine')} y {part}{noun}"]
    readings = []
    for form in forms_before(noun.lower(), plural=False):
        half = "media" if form == "feminine" else "medio"
        part = half if bottom == 2 else _part(top, bottom).replace("un cuarto", "cuarto")
        if form == "alone":
            readings.append(f"{say(whole)} y {part}{noun}")
        else:
            counted = f" {singular_of(noun.lstrip())}" if whole == "1" else noun
            readings.append(f"{say(whole, form)}{counted} y {part}")
    return readings


def _fraction(found: Match) -> Readings:
    top, bottom = int(found["top"]), int(found["bottom"])
    out_of = f"{say(top)} de {say(bottom)}"
    if not 0 < top < bottom <= 10:
        pair = f"{say(top)} {say(bottom)}"
        return [out_of, pair] if top <= bottom else [pair]
    forms = forms_before(after(found), plural=False)
    if bottom == 2:
        if after(found).startswith(" de"):
            return ["la mitad" if not before(found).endswith("la ") else "mitad"]
        return ["media" if form == "feminine" else "medio" for form in forms]
    if after(found).startswith(" de"):
        return [_part(top, bottom)]
    return [_part(top, bottom), out_of] if forms == ("alone",) else [f"{_part(top, bottom)} de"]


RULES = (
    Rule(
        rf"(?P<whole>\d+) (?:y )?(?P<top>\d)[/⁄](?P<bottom>\d){END}(?P<noun> {LETTER}+)?",
        _mixed_number,
    ),
    Rule(r"(?P<top>\d+)[/⁄](?P<bottom>\d+)", _fraction),
    Rule(rf"(?<!-){NUMBER}[-–](?=\d+(?![\d-]))", _range),
    Rule(NUMBER, _cardinal),
)
