from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from party.game.refusal import Refusal
from party.room.labels import read_label
from party.themes.limits import MAX_BYTES, Cause
from tests.themes.files import left_out, read, read_themes, refusal_of, xlsx

WORKBOOK = xlsx(a=[["tema", "pregunta"], ["Cine", "¿Cuál?"]])
PIECES = [
    *',;\t"\n\r -•1²٣.)?¿:#añ\u0301\u200b\x7f',
    "tema",
    "pregunta",
    "sep=;",
    "Cine",
    "a" * 159,
    "|",
    "**",
]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\ufeff",
        " \n\n",
        ";;\n;;",
        ",,",
        "tema;pregunta\n",
        "-\n-",
        "Nº;Nombre del tema",
        "Categoría",
    ],
)
def test_a_file_with_no_theme_is_empty(text):
    assert refusal_of(text) == ("empty", 1)


@pytest.mark.parametrize(
    "data",
    [
        b"%PDF-1.7\nCine",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(504),
        b"{\\rtf1\\ansi Cine}",
        b"\n<!DOCTYPE html><li>Cine",
        b"<ul><li>Cine</li></ul>",
        b'["Cine", "Mar"]',
        b'{\n  "temas": []\n}',
        bytes(100),
    ],
)
def test_other_formats_are_not_lists_whatever_their_name(data):
    assert refusal_of(data, "temas.csv") == ("not_a_list", 1)


@pytest.mark.parametrize(
    "data",
    [
        "Cine\nCanciÃ³n".encode(),
        "Cine\nCanción\n".encode() + "Año".encode("cp1252"),
        "Cine\nMar".encode("utf-16")[:-1],
    ],
)
def test_a_line_with_damaged_letters_is_left_out(data):
    assert left_out(data) == [(2, "encoding")]


@pytest.mark.parametrize(
    "text", ['tema;pregunta\nMar;"¿Dónde?\nSol;"¿Cuándo?"', 'Cine,¿A?\nMar,"¿B?']
)
def test_a_table_with_a_quote_that_is_never_closed_is_refused_at_its_line(text):
    assert refusal_of(text) == ("quotes", 2)


def test_a_theme_may_have_160_characters_and_a_question_200():
    assert read("a" * 160 + "\t" + "b" * 200) == [("a" * 160, "b" * 200)]
    assert left_out("Cine\n\n" + "a" * 161) == [(3, "too_long")]
    assert read("Cine\nMar\t" + "b" * 201) == ["Cine", "Mar"]


def test_a_file_may_have_one_megabyte():
    assert read(b"Cine".ljust(MAX_BYTES, b"\n")) == ["Cine"]
    assert refusal_of(b"Cine".ljust(MAX_BYTES + 1, b"\n")) == ("too_big", 1)


def test_endless_repeats_are_refused_and_not_cut_short():
    assert refusal_of("Cine\n" * 30_000 + "Mar") == ("too_many", 20_001)


@settings(max_examples=1000)
@given(
    st.binary()
    | st.text().map(str.encode)
    | st.lists(st.sampled_from(PIECES), max_size=40).map(lambda parts: "".join(parts).encode())
    | st.builds(
        lambda at, noise: WORKBOOK[:at] + noise + WORKBOOK[at + len(noise) :],
        st.integers(0, 4000),
        st.binary(max_size=4),
    ),
    st.sampled_from(["", "a.txt", "a.csv", "a.xlsx"]),
)
def test_any_bytes_give_a_clean_list_or_a_refusal(data, name):
    try:
        themes = read_themes(data, name)
    except Refusal as refusal:
        assert refusal.code == "theme_file"
        assert refusal.details["cause"] in get_args(Cause)
        assert refusal.details["line"] >= 1
    else:
        assert 0 < len(themes) == len({theme.title.casefold() for theme in themes})
        for theme in themes:
            assert read_label(theme.title, 160) == theme.title
            assert len(theme.questions) <= 3
