import pytest

from party.locales.numbers import spell_out


@pytest.mark.parametrize(
    ("language", "typed", "spelled"),
    [
        ("es", "auto 0 Km", "auto cero Km"),
        ("es", "21000", "veintiún mil"),
        ("es", "Eran 1.000.", "Eran mil."),
        ("es", "3,5 kilos", "tres coma cinco kilos"),
        ("es", "21 años y 1 casa", "veintiún años y una casa"),
        ("es", "1 día, el 1 de mayo", "un día, el uno de mayo"),
        ("es", "la 2ª vez", "la segunda vez"),
        ("es", "un 4x4", "un cuatro x cuatro"),
        ("es", "agente 007", "agente cero cero siete"),
        ("en", "1,000 or 3.25", "one thousand or three point two five"),
        ("en", "my 21st, in 1998", "my twenty-first, in nineteen ninety-eight"),
    ],
)
def test_figures_are_offered_back_in_words(language, typed, spelled):
    assert spell_out(typed, language) == spelled


def test_a_number_too_long_to_name_is_read_digit_by_digit():
    assert set(spell_out("9" * 60_000, "es").split()) == {"nueve"}
