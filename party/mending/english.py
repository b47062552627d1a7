"""How figures and signs are said in English."""

import re

from party.mending.rewriting import END, LETTER, Match, Readings, Rule, after, before, slash
from party.mending.spelling import digit_by_digit, spell

_NUMBER = r"(?P<number>(?:[1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?)"
_SCALE = rf"(?: ?(?P<scale>thousand|[mb]illion|k|m|bn){END})?"
_PRICE = rf"(?P<currency>[$€£]) ?{_NUMBER}{_SCALE}"
_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_MONTHS = "January February March April May June July August September October November December"
_MONTH = f"(?:{_MONTHS.replace(' ', '|')})"
_CURRENCIES = {"$": "dollar", "€": "euro", "£": "pound"}
_UNITS = {
    **_CURRENCIES,
    **dict.fromkeys(("°", "º"), "degree"),
    **{"¢": "cent", "km": "kilometer", "m": "meter", "cm": "centimeter", "mm": "millimeter"},
    **{"kg": "kilo", "g": "gram", "lb": "pound", "lbs": "pound", "oz": "ounce", "ft": "foot"},
    **{"mi": "mile", "ml": "milliliter", "l": "liter", "min": "minute", "mins": "minute"},
    **{"h": "hour", "hr": "hour", "hrs": "hour", "yr": "year", "yrs": "year", "sec": "second"},
    **{"mph": "mile per hour", "km/h": "kilometer per hour"},
    **{"m²": "square+meter", "km²": "square+kilometer", "m³": "cubic+meter"},
}
_UNIT = "|".join(map(re.escape, sorted(_UNITS, key=len, reverse=True)))


def _say(number: int | str) -> str:
    whole, _, decimals = str(number).replace(",", "").partition(".")
    point = f" point {digit_by_digit(decimals, 'en')}" if decimals else ""
    return spell(whole, "en") + point


def _nth(number: int | str) -> str:
    return spell(number, "en", "ordinal")


def _year(digits: str) -> str:
    if len(digits) == 2:
        return _two_digits(digits)
    if re.fullmatch(r"200\d", digits):
        return _say(digits)
    return spell(digits, "en", "numbering-year")


def _two_digits(digits: str) -> str:
    return f"oh {_say(digits[1])}" if digits[0] == "0" else _say(digits)


def _count(number: str, unit: str) -> str:
    """Says a number with its unit, whose first word takes the plural. "+" joins a noun's words."""
    noun, space, rest = unit.partition(" ")
    if number != "1":
        noun = "feet" if noun == "foot" else f"{noun}s"
    return f"{_say(number)} {noun.replace('+', ' ')}{space}{rest}"


def _date(found: Match) -> Readings:
    first, second = int(found["first"]), int(found["second"])
    return [
        f"{_MONTHS.split()[month - 1]} {_nth(day)}, {_year(found['year'])}"
        for month, day in ((first, second), (second, first))
        if 1 <= month <= 12 and 1 <= day <= 31
    ]


def _time(found: Match) -> Readings:
    hour, minutes = int(found["hour"]), found["minutes"]
    half_day = re.match(r" ?[ap]\.?m\b", after(found))
    on_the_dial = _say(hour % 12 or 12)
    if minutes != "00":
        return [f"{each} {_two_digits(minutes)}" for each in (on_the_dial, _say(hour or 12))]
    if half_day or after(found).startswith(" o'clock"):
        return [on_the_dial]
    if hour in (0, 24):
        return ["midnight"]
    return [f"{on_the_dial} o'clock", f"{on_the_dial} p.m." if hour > 12 else on_the_dial]


def _price(found: Match) -> Readings:
    number, currency = found["number"], _CURRENCIES[found["currency"]]
    if scale := (found["scale"] or "").lower():
        return [f"{_say(number)} {_SCALES.get(scale, scale)} {currency}s"]
    whole, _, cents = number.partition(".")
    if len(cents) != 2 or cents == "00":
        return [_count(whole if cents == "00" else number, currency)]
    change = _count(str(int(cents)), "cent")
    if currency == "pound":
        change = "one penny" if cents == "01" else f"{_say(int(cents))} pence"
    if whole == "0":
        return [change]
    return [f"{_count(whole, currency)} and {change}", f"{_say(whole)} {_two_digits(cents)}"]


def _priced(found: Match) -> Readings:
    """Reads a price that describes a noun, with the article that suits the number's sound."""
    if found["scale"] or "." in found["number"]:
        return []
    said = _say(found["number"])
    article = found["a"] + "n" * said.startswith("e")
    return [f"{article} {said}-{_CURRENCIES[found['currency']]}"]


def _temperature(found: Match) -> Readings:
    degrees = _count(found["number"], "degree")
    return [degrees, f"{degrees} {'Celsius' if found['scale'] in 'cC' else 'Fahrenheit'}"]


def _measure(found: Match) -> Readings:
    # A lone capital may be anything, as in "5G" or "1M".
    unit = _UNITS.get(found["unit"].lower() if found["unit"][1:] else found["unit"])
    if unit is None:
        return []
    said = _count(found["number"], unit)
    as_typed = f"{_say(found['number'])} {found['unit']}"
    if not found["unit"].isalpha():
        return [said]
    return [said] if found["unit"].islower() else [as_typed, said]


def _decade(found: Match) -> Readings:
    digits = found["decade"]
    return [re.sub("y$", "ie", _year(digits) if len(digits) == 4 else _say(digits)) + "s"]


def _fraction(found: Match) -> Readings:
    top, bottom = int(found["top"]), int(found["bottom"])
    if not 0 < top < bottom <= 10:
        if found["whole"]:
            # No mixed number: the first is read by itself, and then the pair.
            return []
        pair = (_say(top), _say(bottom))
        return [" out of ".join(pair), " ".join(pair)] if top <= bottom else [" ".join(pair)]
    part = {2: "half", 4: "quarter"}.get(bottom) or _nth(bottom)
    said = f"{'an' if bottom == 8 else 'a'} {part}" if top == 1 else f"{_say(top)} {part}s"
    if found["whole"]:
        return [f"{_say(found['whole'])} and {said}"]
    if bottom == 2:
        return [said] if re.match(r" (?!of\b|an?\b|the\b)\w", after(found)) else ["half"]
    return [said, f"{_say(top)} out of {_say(bottom)}"]


def _plain(found: Match) -> Readings:
    number = found["number"]
    follows_a_month = re.search(rf"(?i)\b{_MONTH} $", before(found))
    if follows_a_month and re.fullmatch(r"[12]?[1-9]|[123]0|31", number):
        return [_nth(number), _say(number)]
    if not re.fullmatch(r"(1[1-9]|20)\d\d", number):
        return [_say(number)]
    if re.match(r" (?!was|is|as|has|his)(\w+s|people|men|women|children|feet)\b", after(found)):
        return [_say(number), _year(number)]
    return [_year(number)]


def _range(found: Match) -> Readings:
    link = "and" if before(found).endswith("between ") else "to"
    return [f"{each} {link}" for each in _plain(found)]


RULES = (
    Rule(r"(?P<first>\d\d?)([/.-])(?P<second>\d\d?)\2(?P<year>\d{4}|\d\d)(?!\d)", _date),
    Rule(r"(?P<year>\d{4})([/-])(?P<first>\d\d)\2(?P<second>\d\d)(?!\d)", _date),
    Rule(r"(?P<hour>[01]?\d|2[0-4]):(?P<minutes>[0-5]\d)(?!\d)", _time),
    Rule(rf"(?P<a>a)n? {_PRICE}", _priced),
    Rule(_PRICE, _price),
    Rule(rf"{_NUMBER} ?[°º] ?(?P<scale>[CF]){END}", _temperature),
    Rule(rf"{_NUMBER} ?%", lambda found: [f"{_say(found['number'])} percent"]),
    Rule(rf"{_NUMBER} ?(?P<unit>{_UNIT}){END}", _measure),
    Rule(rf"100['’]?s{END}", ["hundreds"]),
    Rule(rf"1,?000['’]?s{END}", ["thousands"]),
    Rule(rf"['’]?(?P<decade>[1-9]\d\d0|[1-9]0)['’]?s{END}", _decade),
    Rule(rf"(\d+)(?:st|nd|rd|th){END}", lambda found: [_nth(found[1])]),
    Rule(r"(?:(?P<whole>\d+) (?=\d[/⁄]\d\b))?(?P<top>\d+)[/⁄](?P<bottom>\d+)", _fraction),
    Rule(
        r"(\d)['’](\d\d?)(?:[\"”]|'')?", lambda found: [f"{_say(found[1])} foot {_say(found[2])}"]
    ),
    Rule(rf"(?<!-){_NUMBER}[-–](?=[$€£]?\d+(?![\d-]))", _range),
    Rule(_NUMBER, _plain),
    Rule(r"(?<![^ (])[-−](?=\d)", ["minus"]),
    Rule(r"(?:#|n\.?[º°] ?)(?=\d)", ["number"]),
    Rule(r"(?<=\d)[x×](?=\d)|×", ["by", "times"]),
    Rule("²", ["squared"]),
    Rule("³", ["cubed"]),
    Rule("(?<=\\bI )[❤♥]", ["love"]),
    Rule("and/or", ["and or", "or", "and"]),
    Rule(rf"w/o{END}", ["without"]),
    Rule(rf"w/(?!{LETTER})", ["with"]),
    slash("or", " ", "-"),
)
