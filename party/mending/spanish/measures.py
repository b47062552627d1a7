"""Prices, percentages, temperatures and units."""

import re

from party.mending.rewriting import END, Match, Readings, Rule
from party.mending.spanish.numerals import NUMBER, Form, count, parts_of, say

# The singular and plural of each currency that a sign may stand for, and of its hundredth.
_CURRENCIES = {
    "€": [("euro", "euros", "céntimo")],
    "$": [("dólar", "dólares", "centavo"), ("peso", "pesos", "centavo")],
    "us$": [("dólar", "dólares", "centavo")],
    "£": [("libra", "libras", "penique")],
}
_CURRENCY = r"(?P<currency>(?-i:US|us)\$|[€$£])"
_SCALE = rf"(?P<scale> (?:mil millones|millones|millón|mil){END})?"
# The noun, whose plural adds an "s", and after a space what follows it.
_UNITS = {
    **{"km": "kilómetro", "kms": "kilómetro", "m": "metro", "cm": "centímetro", "mm": "milímetro"},
    **{"kg": "kilo", "g": "gramo", "gr": "gramo", "mg": "miligramo", "l": "litro"},
    **{"ml": "mililitro", "h": "hora", "hs": "hora", "hrs": "hora", "min": "minuto"},
    **{"seg": "segundo", "km/h": "kilómetro por hora", "°": "grado", "º": "grado"},
    **{"m²": "metro cuadrado", "m2": "metro cuadrado", "km²": "kilómetro cuadrado"},
    **{"cm²": "centímetro cuadrado", "m³": "metro cúbico", "cm³": "centímetro cúbico"},
}
_UNIT = "|".join(sorted(_UNITS, key=len, reverse=True))


def _counted(number: str, singular: str, plural: str = "") -> str:
    form: Form = "feminine" if singular in ("hora", "libra") else "masculine"
    plural = plural or re.sub(r"^\w+|cuadrado|cúbico", r"\g<0>s", singular)
    return f"{count(number, form)} {singular if number == '1' else plural}"


def _price(found: Match) -> Readings:
    return [
        _amount(found["number"], found["scale"], *names)
        for names in _CURRENCIES[found["currency"].lower()]
    ]


def _amount(number: str, scale: str | None, singular: str, plural: str, hundredth: str) -> str:
    whole, _, cents = parts_of(number)
    if scale:
        link = "" if scale.lower() == " mil" else " de"
        return f"{say(number, 'masculine')}{scale}{link} {plural}"
    if not 0 < len(cents) <= 2:
        return _counted(number, singular, plural)
    change = int(cents.ljust(2, "0"))
    if whole == "0":
        return _counted(str(change), hundredth)
    return _counted(whole, singular, plural) + (f" con {say(change)}" if change else "")


def _temperature(found: Match) -> Readings:
    degrees = _counted(found["number"], "grado")
    if found["scale"] in "fF":
        return [f"{degrees} Fahrenheit", degrees]
    return [degrees, f"{degrees} {'centígrado' if found['number'] == '1' else 'centígrados'}"]


def _measure(found: Match) -> Readings:
    """Reads a number with its unit. A lone capital, as in "5G" or "1M", is not taken for one."""
    number, symbol = found["number"], found["unit"]
    if symbol.lower() not in _UNITS or (len(symbol) == 1 and symbol.isupper()):
        return []
    said = _counted(number, _UNITS[symbol.lower()])
    if symbol.isalpha() and not symbol.islower():
        return [f"{say(number)} {symbol}", said]
    return [said]


RULES = (
    Rule(rf"\$ ?{NUMBER}(?= pesos| dólares)", lambda found: [count(found["number"], "masculine")]),
    Rule(rf"{_CURRENCY} ?{NUMBER}{_SCALE}", _price),
    Rule(rf"{NUMBER}{_SCALE}(?: de)? ?{_CURRENCY}(?!\d)", _price),
    Rule(rf"{NUMBER} ?%", lambda found: [f"{say(found['number'])} por ciento"]),
    Rule(rf"{NUMBER} ?[°º] ?(?P<scale>[CF]){END}", _temperature),
    Rule(rf"{NUMBER} ?(?P<unit>{_UNIT}){END}", _measure),
)
