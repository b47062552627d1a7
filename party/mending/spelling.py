"""Whole numbers in words, by the Unicode CLDR's rules."""

from functools import cache

from unicode_rbnf import RbnfEngine

_MAX_DIGITS = 15


def spell(number: int | str, language: str, rules: str = "numbering") -> str:
    """A number in words, or digit by digit if it starts with a zero or is too long to name."""
    digits = str(number)
    if len(digits) > _MAX_DIGITS or (len(digits) > 1 and digits[0] == "0"):
        return digit_by_digit(digits, language)
    return _engine(language).format_number(int(digits), ruleset_names=[f"spellout-{rules}"]).text


def digit_by_digit(digits: str, language: str) -> str:
    names = {digit: spell(digit, language) for digit in set(digits)}
    return " ".join(names[digit] for digit in digits)


@cache
def _engine(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)
