"""Lists as their owners publish them, read with no help from the host."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.themes.files import read, xlsx, zipped

QUESTIONS = ["¿Qué te hace reír?", "¿Dónde creciste?", "¿Qué coleccionas?", "¿A quién admiras?"]


def test_a_line_that_cannot_be_used_does_not_stop_the_rest():
    assert read(f"Cine\n{'a' * 160}\n{'b' * 161}\nMar") == ["Cine", "a" * 160, "Mar"]


@pytest.mark.parametrize("title", ["", "Cumple de Ana\n\n"])
@pytest.mark.parametrize(
    "name", ["Pregunta", "Ice_Breakers", "QUESTIONS", "Conversation starters", "texto_es", "Título"]
)
def test_a_first_row_that_names_its_column_is_no_theme(name, title):
    assert read(title + "\n".join([name, *QUESTIONS])) == QUESTIONS


@pytest.mark.parametrize(
    ("text", "theme"),
    [
        ("Título;Pregunta 1\nCine;¿Cuál?", ("Cine", "¿Cuál?")),
        ("Nº;Nombre del tema\n1;Cine", "Cine"),
        ("id,Topic name,Question\n7,Cine,¿Cuál?", ("Cine", "¿Cuál?")),
        ("Asunto;Pregunta 1;Pregunta 2\nCine;¿Cuál?;¿Dónde?", ("Cine", "¿Cuál?", "¿Dónde?")),
    ],
)
def test_a_header_may_call_its_themes_by_another_name(text, theme):
    assert read(text) == [theme]


@pytest.mark.parametrize("header", ["categoría;pregunta\n", "Deck;Question\n", ""])
def test_each_question_of_a_category_is_a_theme(header):
    rows = zip(["Familia", "Familia", "Ocio", "Ocio"], QUESTIONS, strict=True)
    text = header + "\n".join(map(";".join, rows))
    assert read(text) == QUESTIONS


@pytest.mark.parametrize("separator", [" | ", ";", "\t"])
def test_columns_of_questions_under_their_names_are_all_themes(separator):
    rows = [["Familia", "Amigos", "Trabajo"], QUESTIONS[:3], [QUESTIONS[3], "", ""]]
    assert sorted(read("\n".join(map(separator.join, rows)))) == sorted(QUESTIONS)


@pytest.mark.parametrize("bullets", [["Primer amor"], ["Primer amor", "Cine", "Mar"]])
def test_plain_themes_above_bullets_are_kept(bullets):
    assert read("\n- ".join(["Infancia\nViajes", *bullets])) == ["Infancia", "Viajes", *bullets]


@pytest.mark.parametrize(
    "line", ["**Mi sol**", "1. **Mi** sol", "- *Mi sol*", "__Mi sol__", "[Mi sol](https://a.test)"]
)
def test_markdown_is_removed(line):
    assert read(line) == ["Mi sol"]


def test_what_only_resembles_markdown_or_a_header_is_kept():
    for themes in (
        ["5*3*2", "Mi ___ ideal", "M*A*S*H"],
        ["Tema 1", "Tema 2"],
        ["Cambio de tema", "Sol"],
    ):
        assert read("\n".join(themes)) == themes


def test_apostrophes_and_dashes_in_windows_1252_are_not_taken_for_mac_roman():
    themes = ["My mother’s kitchen", "Summer – the best one", "Where I’d like to live"]
    assert read("\r\n".join(themes).encode("cp1252")) == themes


def test_a_workbook_in_strict_open_xml_is_read():
    with ZipFile(BytesIO(xlsx(a=[["Cine"], ["Mar"]]))) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    for kind in ("spreadsheetml", "officeDocument"):
        usual, strict = f"schemas.openxmlformats.org/{kind}/2006", f"purl.oclc.org/ooxml/{kind}"
        parts = {name: xml.replace(usual, strict) for name, xml in parts.items()}
    assert read(zipped(parts)) == ["Cine", "Mar"]
