"""Dates, decades and times of day."""

import re

from party.mending.rewriting import END, Match, Readings, Rule, after
from party.mending.spanish.numerals import say

_MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
_HOUR = r"(?P<article>las? )?(?P<hour>[01]?\d|2[0-4])"
_MINUTES = r"(?P<minutes>[0-5]\d)(?!\d)"
_HALF_DAY = rf"(?P<half>[ap])(?:m|\. ?m(?:\.(?!$))?){END}"
_SUFFIX = rf"(?: ?(?:{_HALF_DAY}|(?:h|hs|hrs|horas){END}))?"


def _days(day: int) -> Readings:
    """Reads a day of the month. The first is "uno" in Spain, and "primero" in the Americas."""
    return ["uno", "primero"] if day == 1 else [say(day)]


def _date(found: Match) -> Readings:
    day, month, year = int(found["day"]), int(found["month"]), found["year"]
    if month > 12:
        day, month = month, day
    if not (1 <= day <= 31 and 1 <= month <= 12):
        return []
    of_year = f" {'de' if len(year) == 4 else 'del'} {say(year)}" if year else ""
    return [f"{each} de {_MONTHS.split()[month - 1]}{of_year}" for each in _days(day)]


def _time(found: Match) -> Readings:
    """Reads a time as spoken, "nueve y media de la noche", then as written, "veintiuna treinta"."""
    hour, minutes = int(found["hour"]), int(found["minutes"] or 0)
    half = (found["half"] or "").lower()
    past = {0: "", 15: " y cuarto", 30: " y media"}.get(minutes, f" y {say(minutes)}")
    spoken = _hour(found, hour % 12 or 12) + past
    if half:
        return [f"{spoken} de la {_part_of_day(hour % 12 + 12 * (half == 'p'))}"]
    if not 1 <= hour <= 12 and not re.match(" (?:de|por) la ", after(found)):
        spoken += f" de la {_part_of_day(hour)}"
    if minutes:
        return [spoken, f"{_hour(found, hour)} {say(found['minutes'])}"]
    return [spoken] if 1 <= hour <= 12 else [spoken, f"{_hour(found, hour)} horas"]


def _hour(found: Match, hour: int) -> str:
    article = f"{found['article'][:2]}{'s' * (hour != 1)} " if found["article"] else ""
    return article + say(hour, "feminine")


def _part_of_day(hour: int) -> str:
    if 1 <= hour < 12:
        return "mañana"
    return "tarde" if 12 <= hour < 20 else "noche"


RULES = (
    Rule(r"(?P<day>\d\d?)([/.-])(?P<month>\d\d?)\2(?P<year>\d{4}|\d\d)(?!\d)", _date),
    Rule(r"(?P<year>\d{4})([/-])(?P<month>\d\d)\2(?P<day>\d\d)(?!\d)", _date),
    Rule(
        r"(?:(?<=\bel )|(?<=\bdel )|(?=\d\d?/0))(?P<day>\d\d?)/(?P<month>\d\d?)(?P<year>)(?!\d)",
        _date,
    ),
    Rule(rf"1(?= de (?:{_MONTHS.replace(' ', '|')}){END})", _days(1)),
    Rule(rf"{_HOUR}(?(article)[:.h]|:){_MINUTES}{_SUFFIX}", _time),
    Rule(rf"{_HOUR}(?P<minutes>) ?{_HALF_DAY}", _time),
    Rule(rf"['’]?(\d\d\d0|\d0)['’]?s{END}", lambda found: [say(found[1])]),
    Rule(r"(?<!\w)['’](\d\d)(?![\d'’])", lambda found: [say(found[1])]),
)
