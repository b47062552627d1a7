import csv
from io import StringIO

import pytest

from tests.themes.files import left_out, read, refusal_of, xlsx

THEMES = [
    ("Películas", "¿Cuál viste, y con quién?", '¿Quién dijo "hola; adiós"?'),
    ("Sal, azúcar y limón", "¿Dulce o salado?"),
    "1984",
]
ROWS = [list(THEMES[0]), [*THEMES[1], ""], [THEMES[2], "", ""]]
HEADER = ["Tema", "Pregunta 1", "Pregunta 2"]
LAYOUTS = {
    "bare": ROWS,
    "header": [HEADER, *ROWS],
    "plural header": [["THEMES:", "Questions:", ""], *ROWS],
    "header of one cell": [["tema", "", ""], *ROWS],
    "title and header": [["Fiesta, 2025", "", ""], ["", "", ""], HEADER, *ROWS],
    "title like a header": [["Temas"], HEADER, *ROWS],
    "title alone": [["Temas de Ana", "", ""], ["", "", ""], *ROWS],
    "any title above a gap": [["Cumple de Ana", "", ""], ["", "", ""], *ROWS],
    "ragged": [[cell for cell in row if cell] for row in ROWS],
    "padded": [[*row, "", ""] for row in [HEADER, *ROWS, [""], ["", " "]]],
    "empty first column": [["", *row] for row in ROWS],
    "title left of the table": [["Fiesta"], *(["", *row] for row in ROWS)],
    "numbered": [[n, *row] for n, row in enumerate([*ROWS, ["", "", ""]], 1)],
    "numbered with header": [["Nº", *HEADER], *([n, *row] for n, row in enumerate(ROWS, 1))],
    "other columns": [["Grupo", *HEADER, "Autor"], *(["Ocio", *row, "Ana"] for row in ROWS)],
    "two lists joined": [HEADER, *ROWS[:2], HEADER, *ROWS[1:]],
    "a question a row": [HEADER, ROWS[0][:2], ["", ROWS[0][2]], *ROWS[1:]],
}


def delimited(rows, **dialect):
    text = StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("name", ["", "TEMAS.CSV"])
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_with_every_separator_gives_the_same_list(layout, separator, quoting, name):
    assert read(delimited(LAYOUTS[layout], delimiter=separator, quoting=quoting), name) == THEMES


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_of_a_workbook_gives_the_same_list(layout):
    assert read(xlsx(Hoja1=LAYOUTS[layout])) == THEMES


def test_a_declared_separator_settles_it_and_counts_as_a_line():
    assert read("sep=;\nSal,azúcar;Dulce") == [("Sal,azúcar", "Dulce")]
    assert left_out("sep=;\nCine\n" + "a" * 161) == [(3, "too_long")]


def test_a_line_break_inside_quotes_is_a_space_and_counts_as_a_line():
    text = '"Cine\nmudo","¿Cuál\r\nviste?"\n'
    assert read(text) == [("Cine mudo", "¿Cuál viste?")]
    assert left_out(text + "a" * 161 + ",") == [(4, "too_long")]


@pytest.mark.parametrize("name", ["", "temas.csv", "temas.txt"])
@pytest.mark.parametrize("separator", ",;")
def test_one_column_from_excel_keeps_its_commas_quoted_or_not(separator, name):
    themes = ["Cine", "Sal, azúcar", "Comer; dormir", 'El "jefe"']
    assert read(delimited([[theme] for theme in themes], delimiter=separator), name) == themes


def test_the_name_settles_only_what_the_content_leaves_open():
    text = "Cine,Tu favorita\nMar,Un recuerdo"
    assert read(text, "a.csv") == [("Cine", "Tu favorita"), ("Mar", "Un recuerdo")]
    assert read(text, "a.txt") == text.splitlines()
    assert refusal_of(text) == ("ambiguous", 1)
    assert read("tema,pregunta\n" + text, "a.txt") == read(text, "a.csv")


@pytest.mark.parametrize(
    ("text", "name", "line"),
    [
        ("Sal, azúcar\nPerros, gatos", "a.csv", 1),
        ("Sol\nCine, ¿Cuál?\nMar, ¿Dónde?", "", 2),
        ("\nCine;Teatro\nMar;Monte", "a.txt", 2),
    ],
)
def test_a_separator_that_may_be_punctuation_is_refused_until_a_header_tells(text, name, line):
    assert refusal_of(text, name) == ("ambiguous", line)
    assert read("tema\n" + text, name) == text.strip().splitlines()


@pytest.mark.parametrize("header", ["", "tema,pregunta\n"])
def test_a_table_typed_without_quotes_leaves_out_the_rows_whose_commas_are_in_doubt(header):
    text = header + "Cine,¿Cuál?\nMar,¿Dónde?\nSal, azúcar,¿Dulce?"
    assert read(text) == [("Cine", "¿Cuál?"), ("Mar", "¿Dónde?")]
    assert left_out(text)[-1] == (len(text.splitlines()), "ambiguous")


def test_spaces_after_the_separators_of_a_table_are_ignored():
    assert read('theme, question\nfilm, "which, and why?"\nsea, where?') == [
        ("film", "which, and why?"),
        ("sea", "where?"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Cine | ¿Cuál es?\nMar | ¿Dónde?",
        "Cine; ¿Cuál es?\nMar; ¿Dónde?",
        'Cine,"¿Cuál\tes?"\nMar,¿Dónde?',
        "| Tema | Pregunta |\n|:---|---|\n| Cine | ¿Cuál es? |\n| Mar | ¿Dónde? |",
    ],
)
def test_pasted_tables_of_other_shapes_are_read(text):
    assert read(text) == [("Cine", "¿Cuál es?"), ("Mar", "¿Dónde?")]


def test_a_row_that_a_stray_comma_makes_wider_than_its_header_is_left_out():
    text = "tema,pregunta\nCine,¿Cuál?\nMadrid, España,¿Dónde?"
    assert left_out(text) == [(1, "header"), (3, "ambiguous")]


def test_a_first_theme_is_no_title_in_a_list_with_blank_rows_throughout():
    assert read("Sol;\n;\nCine;¿Cuál?\n;\nMar;") == ["Sol", ("Cine", "¿Cuál?"), "Mar"]


def test_a_column_of_years_is_not_numbering():
    assert read("1984;¿Dónde?\n1985;¿Con quién?") == [("1984", "¿Dónde?"), ("1985", "¿Con quién?")]


def test_a_theme_keeps_its_first_three_questions():
    assert read("Cine;¿A?;;¿B?;¿C?;¿D?\nCINE;¿E?") == [("Cine", "¿A?", "¿B?", "¿C?")]
