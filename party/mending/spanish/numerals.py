"""Spanish cardinals, in the form that agrees with what they count."""

import re
from typing import Literal

from party.mending.spelling import spell

# "Veintiuno" stands alone, "veintiún" is masculine and "veintiuna" is feminine.
Form = Literal["alone", "masculine", "feminine"]

_THOUSANDS = r"[1-9]\d{0,2}(?:(?:[. ]\d{3})+|(?:,\d{3}){2,}|,000)(?!\d)"
NUMBER = rf"(?P<number>(?:{_THOUSANDS}|\d+)(?:[.,'’]\d+)?)"
_PARTS = re.compile(rf"({_THOUSANDS}|\d+)(?:(\D)(\d+))?")


def parts_of(number: str) -> tuple[str, str, str]:
    """The whole digits, the decimal mark and the decimals of what `NUMBER` matched."""
    whole, mark, decimals = _PARTS.findall(number)[0]
    return re.sub(r"\D", "", whole), mark, decimals


def say(number: int | str, form: Form = "alone") -> str:
    whole, mark, decimals = parts_of(str(number))
    if decimals:
        return f"{say(whole)} {'punto' if mark == '.' else 'coma'} {spell(decimals, 'es')}"
    if form == "alone":
        return spell(whole, "es")
    words = spell(whole, "es", f"cardinal-{form}")
    # The CLDR leaves the hundreds of thousands masculine: "doscientas mil personas" agrees.
    return re.sub(r"ientos(?!.*ll[oó]n)", "ientas", words) if form == "feminine" else words


def count(number: str, form: Form) -> str:
    """The words that go before a noun: "veintiún", "doscientas", "un millón de"."""
    words = say(number, form)
    return f"{words} de" if words.endswith(("llón", "llones")) else words
