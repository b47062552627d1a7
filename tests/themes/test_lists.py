import pytest

from tests.themes.files import read, refusal_of

THEMES = ["Películas", "Sal, azúcar y limón", "¿Qué harías mañana?"]
NAMES = ["", "temas.txt", "temas.csv"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n", "\u2028", " \n\n\u00a0\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_unicode_with_any_line_ends_gives_the_same_list(encoding, end):
    assert read(end.join(THEMES).encode(encoding)) == THEMES


def test_windows_1252_is_read_with_its_dashes_and_quotes():
    themes = [*THEMES, "“Ñoño” – 5 €", "Rock’n’roll", "Mum’s café", "Five o’clock", "PINGÜINO"]
    assert read("\r\n".join(themes).encode("cp1252")) == themes


@pytest.mark.parametrize("space", [" ", "\t", ""])
@pytest.mark.parametrize(
    "mark", ["{}.", "{})", "({})", "{}.-", "{} -", "-", "•", "*", "–", "\uf0b7"]
)
@pytest.mark.parametrize("heading", ["", "Para el sábado\n", "Fiesta\nDe Ana y Luis\n\n"])
def test_bullets_numbers_and_the_heading_above_them_are_left_out(heading, mark, space):
    items = (f"{mark.format(number)}{space}{theme}" for number, theme in enumerate(THEMES, 1))
    assert read(heading + "\n".join(items)) == THEMES


@pytest.mark.parametrize(
    "themes",
    [
        ["1984", "2001: una odisea", "3 deseos", "1.000 cosas", "11-S", "-5 grados", "1992. Expo"],
        ["1 de mayo", "2 de mayo", "3 de mayo"],
        ["1,5 litros", "2,5 kilos"],
        ["Perros, gatos", "Amor, desamor", "Tú, Yo"],
        ["Perros, gatos y loros", "Cine", "Comer; dormir"],
        ["Cine", "Mar", "Perros,gatos", "Sol"],
        ["¿Qué harías?", "¿Playa, o montaña?", "What now?"],
        ["Y tú, ¿qué dices?", "Cine"],
        ["Y tú,¿qué dices?", "Cine", "Mar"],
        ["Cine", "Completa la frase:", "Sí | No"],
        ["Si fueras rico, ¿qué harías?", "If you could fly, where would you go?"],
        ["Tema, variaciones y fuga", "Cine"],
        ["Temas de conversación", "Tema libre", "Cine"],
        ['"Titanic" y otras', 'Discos de 12"', 'Dijo, "hola'],
        ["A. Machado", "J. Cortázar", "#viajes", "[Censurado]", "<3", "🎬", "映画"],
    ],
)
@pytest.mark.parametrize("name", ["", "temas.txt"])
def test_plain_themes_are_kept_as_typed(themes, name):
    assert read("\n".join(themes), name) == themes


def test_a_year_survives_the_number_before_it():
    assert read("1. 1984\n2. 3 deseos\n3. 2001: una odisea") == [
        "1984",
        "3 deseos",
        "2001: una odisea",
    ]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("header", ["tema", "THEME", "Temas:", "Fiesta\n\nThemes", "Tema / Theme"])
def test_under_a_one_column_header_a_comma_is_part_of_the_theme(header, name):
    assert read(f"{header}\nSal,azúcar\nTú,yo", name) == ["Sal,azúcar", "Tú,yo"]


@pytest.mark.parametrize(
    "text",
    [
        "Para hoy:\nCine\nMar\nSol",
        "Temas de la fiesta\n\nCine\nMar\nSol",
        "# Fiesta\n\n## Arte\n- Cine\n\n## Verano\n- Mar\n- [x] Sol",
        "Arte\n- Cine\n\nVerano\n- Mar\n- Sol",
        "- Cine\n- Mar\nSol",
        "Cine\n-----\nMar\n\u200b\nSol",
        "Cine,\nMar,\nSol",
        "a) Cine\nb) Mar\nc) Sol\nd)",
        "```text\nCine\nMar\nSol\n```",
        "1 Cine\n2 Mar\n3 Sol",
    ],
)
def test_what_only_gives_a_list_its_shape_is_no_theme(text):
    assert read(text) == ["Cine", "Mar", "Sol"]


def test_a_late_header_does_not_discard_the_themes_above_it():
    assert read("Cine\nMar\nSol\nPan\nTema\nSal") == ["Cine", "Mar", "Sol", "Pan", "Sal"]


@pytest.mark.parametrize(
    "text",
    [
        "1. Cine\n   - ¿Cuál?\n2. Mar\n   - ¿Dónde?",
        "Cine\n- ¿Cuál?\nMar\n- ¿Dónde?",
        "Cine\n\t¿Cuál?\nMar\n\t¿Dónde?",
    ],
)
def test_questions_that_hang_under_a_theme_belong_to_it(text):
    assert read(text) == [("Cine", "¿Cuál?"), ("Mar", "¿Dónde?")]


def test_a_question_among_other_themes_is_a_theme():
    assert read("Cine\n ¿Cuál?\nMar") == ["Cine", "¿Cuál?", "Mar"]
    assert read("Arte\n- ¿Cuál?\n- Cine\n\nOcio\n- ¿Dónde?") == ["¿Cuál?", "Cine", "¿Dónde?"]


def test_bulleted_questions_under_one_heading_are_themes():
    assert read("Fiesta\n- ¿Cuál?\n- ¿Dónde?") == ["¿Cuál?", "¿Dónde?"]


def test_repeats_go_whatever_their_case_but_accents_tell_themes_apart():
    assert read("Papá\nPAPÁ\nPapa\n papa\u0301 \nPa\u200bpa") == ["Papá", "Papa"]


def test_two_thousand_themes_fit_and_repeats_do_not_count():
    themes = [f"Idea {number}" for number in range(2000)]
    assert read("\n".join(themes * 2)) == themes
    assert refusal_of("\n".join([*themes, "Cine"])) == ("too_many", 2001)
