"""What is offered for a refused text. The expected wordings are model-labelled."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.mending import MAX_SUGGESTIONS, mend
from party.web.protocol import refusal_answer


def cases(table):
    """Each line is what is typed, and after the arrow all that is offered, in order."""
    rows = [line.strip().split(" → ") for line in table.strip().splitlines()]
    return pytest.mark.parametrize(("typed", "offered"), [(a, b.split(" | ")) for a, b in rows])


@cases("""
    En 1995 era una niña → En mil novecientos noventa y cinco era una niña
    En 2001 fuimos → En dos mil uno fuimos
    Con 21 me fui → Con veintiuno me fui
    tengo 31 → tengo treinta y uno
    Eran 1.000. → Eran mil.
    agente 007 → agente cero cero siete
    ganamos 2-1 → ganamos dos a uno
    los 80s → los ochenta
""")
def test_a_spanish_number_that_counts_no_noun_stands_alone(typed, offered):
    assert mend(typed, "es").offers == offered


@cases("""
    1 foto y 1 problema → una foto y un problema
    21 años y 1 casa → veintiún años y una casa
    1001 noches → mil una noches
    101 dálmatas → ciento un dálmatas
    200.000 personas → doscientas mil personas
    21 mil pesos → veintiún mil pesos
    1000000 besos → un millón de besos
    200 millones de personas → doscientos millones de personas
    1 águila → un águila
    1 gran amiga → una gran amiga
    1 o 2 veces → una o dos veces
    1 de mis tías → una de mis tías
    200-300 personas → doscientas a trescientas personas
""")
def test_a_spanish_number_agrees_with_its_noun(typed, offered):
    assert mend(typed, "es").offers == offered


@cases("""
    21 estudiantes → veintiún estudiantes | veintiuna estudiantes
    $20 → veinte dólares | veinte pesos
    el 1 de mayo → el uno de mayo | el primero de mayo
    auto 0 Km → auto cero Km | auto cero kilómetros
""")
def test_what_cannot_be_known_is_offered_as_choices(typed, offered):
    assert mend(typed, "es").offers == offered


@cases("""
    1er beso → primer beso
    3º piso → tercer piso
    2da, 5to → segunda, quinto
    la 2ª vez → la segunda vez
    1º de mayo → primero de mayo
    20€ → veinte euros
    3,50 € → tres euros con cincuenta
    40ºC → cuarenta grados | cuarenta grados centígrados
    hacía 40º → hacía cuarenta grados
    -5° → menos cinco grados
    21% → veintiuno por ciento
    50 m² → cincuenta metros cuadrados
    3,5 kilos → tres coma cinco kilos
    12/05/1999 → doce de mayo de mil novecientos noventa y nueve
    a las 21:00 → a las nueve de la noche | a las veintiuna horas
    a las 13:15 → a la una y cuarto de la tarde | a las trece quince
    ½ kilo → medio kilo
    1½ horas → una hora y media
    3/4 de hora → tres cuartos de hora
    un 4x4 → un cuatro por cuatro
""")
def test_spanish_figures_are_written_as_they_are_said(typed, offered):
    assert mend(typed, "es").offers == offered


@cases("""
    1½ veces → una vez y media
    1½ meses → un mes y medio
    1½ mes → un mes y medio
    1½ clases → una clase y media
    1½ limones → un limón y medio
    1½ sobres → un sobre y medio | una sobre y media | uno y medio sobres
    1½ HORAS → una HORA y media
    2½ veces → dos veces y media
""")
def test_one_and_a_half_takes_its_noun_in_the_singular(typed, offered):
    assert mend(typed, "es").offers == offered


@cases("""
    1,000 or 3.25 → one thousand or three point two five
    my 21st, in 1998 → my twenty-first, in nineteen ninety-eight
    the 90s → the nineties
    100s of bees, 1000s of ants → hundreds of bees, thousands of ants
    at 5:30 → at five thirty
    21:00 → nine o'clock | nine p.m.
    $20 → twenty dollars
    a $20 bill → a twenty-dollar bill
    A $8 coffee → An eight-dollar coffee
    an £100 prize → a one hundred-pound prize
    $1.50 → one dollar and fifty cents | one fifty
    £0.01 → one penny
    12/05/1999 → December fifth, nineteen ninety-nine | May twelfth, nineteen ninety-nine
    1½ hours → one and a half hours
    room 2 3/2 → room two three two
    24/7 → twenty-four seven
    5km → five kilometers
""")
def test_english_figures_are_written_as_they_are_said(typed, offered):
    assert mend(typed, "en").offers == offered


@cases("""
    tú y/o yo → tú y o yo | tú o yo | tú y yo
    Mª José → María José
    te amo 😀, sol 🇦🇷 → te amo, sol
    sol👨\u200d👩\u200d👧mar → sol mar
    1\ufe0f\u20e3 vez → una vez
    １２ años → doce años
    E=mc² → E=mc al cuadrado
""")
def test_other_characters_with_no_box_are_mended(typed, offered):
    assert mend(typed, "es").offers == offered


@cases("""
    1 dia → un dia
    200 dias → doscientos dias
    1 sofa, 1 camion y 1 cancion → un sofa, un camion y una cancion
    200 ademas → doscientos ademas
    1 papa → un papa | una papa
    a las 6 y 1/2 → a las seis y media
    a la 1 y 1/4 → a la una y cuarto
    entre 200 y 300 personas → entre doscientas y trescientas personas
    de 200 a 300 personas → de doscientas a trescientas personas
    sí/no → sí o no | sí no | sí-no
""")
def test_what_guests_type_in_a_hurry_is_read_as_they_meant_it(typed, offered):
    assert mend(typed, "es").offers == offered


@pytest.mark.parametrize("picture", ["<3", ":3", ":/", "</3", "😀"])
@pytest.mark.parametrize("language", ["es", "en"])
def test_a_face_or_an_emoji_is_dropped_and_that_is_said(picture, language):
    assert mend(f"te amo {picture}", language)[:2] == (["te amo"], picture)


@pytest.mark.parametrize("word", ["salu2", "100pre", "1M", "c/leche", "900€/mes", "mp3", "a/b"])
@pytest.mark.parametrize("language", ["es", "en"])
def test_where_it_is_not_sure_it_offers_nothing_and_points_at_the_word(word, language):
    mending = mend(f"con 2 más, {word}.", language)
    assert (mending.offers, mending.unsure_of) == ([], word)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("Tenía 5 años", ["Tenía cinco años"]),
        ("5 gatos", ["cinco gatos"]),
        ("I was 5", ["I was five"]),
        ("Messi 10", ["Messi ten", "Messi diez"]),
    ],
)
def test_on_an_english_phone_at_a_spanish_party_the_words_tell_the_language(typed, offered):
    assert mend(typed, "en", "es").offers == offered


@pytest.mark.parametrize(
    ("typed", "details"),
    [
        ("a" * 98 + " 1999", {"cause": "too_long"}),
        ("salu2", {"cause": "unsure", "word": "salu2"}),
        ("sol <3", {"suggestion": "sol", "suggestions": ["sol"], "dropped": "<3"}),
    ],
)
def test_a_refusal_says_why_there_is_no_offer_and_what_an_offer_drops(typed, details):
    answer = refusal_answer(Refusal("digits"), {"type": "write", "phrase": typed}, "es")
    assert answer == {"ok": False, "error": "digits", **details}


@pytest.mark.parametrize("typed", ["😀", "hola мир", "a" * 118 + " 7", "9" * 60, "9" * 60_000])
def test_nothing_is_offered_rather_than_a_text_that_is_refused_or_loses_a_word(typed):
    assert mend(typed, "es").offers == []


def test_a_language_with_no_rules_gets_no_number_words_but_still_loses_its_emoji():
    assert mend("3 chats", "fr").offers == []
    assert mend("chats 😀", "fr").offers == ["chats"]


PIECES = [*"0123456789 .,:/-'$€£%ºª°²½xsmhCİſ😀\u20e3\0", "00", "21", "1999", "er", "las ", " mil"]


@settings(max_examples=500, deadline=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.text(),
    st.sampled_from(["es", "en", "fr"]),
)
@example("a" * 118 + " 7", "es")
def test_a_suggestion_is_never_refused(typed, language):
    offered = mend(typed, language).offers
    assert len(set(offered)) == len(offered) <= MAX_SUGGESTIONS
    for text in offered:
        Phrase.write(text)
