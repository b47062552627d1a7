"""What the host sees of a list, and can change."""

import pytest

from party.room.themes.theme import Wording
from party.themes.preview import ListChoices, ListUpload
from party.themes.reader import preview
from tests.themes.files import encoded, xlsx

GROUPS = [["Familia", "Amigos", "Trabajo"], ["La abuela", "El viaje", "Mi jefa"], ["Primos"]]
MESSY = f"Fiesta\ntema;pregunta;autor\nCine;¿Cuál?\nCINE\n{'x' * 161}\n;;Ana\nMar"


def shown(content, **choices):
    return preview(ListUpload(encoded(content), "", ListChoices(**choices)))


def titles(content, **choices):
    return [theme.title for theme in shown(content, **choices).themes]


def test_every_row_is_shown_with_the_reason_that_leaves_it_out():
    reasons = ["heading", "header", None, "repeat", "too_long", "no_theme", None]
    assert [(row.line, row.reason) for row in shown(MESSY).rows] == list(enumerate(reasons, 1))


def test_a_tick_overrules_a_guess_but_not_a_limit():
    ticks = {row.id: True for row in shown(MESSY).rows if row.line in (1, 4, 5)}
    assert titles(MESSY, ticks=ticks) == ["Fiesta", "Cine", "Mar"]


def test_a_header_can_be_ticked_as_a_theme():
    ticks = {shown("Temas\nCine").rows[0].id: True}
    assert titles("Temas\nCine", ticks=ticks) == ["Temas", "Cine"]


def test_unticking_a_theme_lets_its_repeat_in():
    assert titles(MESSY, ticks={shown(MESSY).rows[2].id: False}) == ["CINE", "Mar"]


def test_an_edit_is_kept_as_typed_and_held_to_the_same_limits():
    _, _, cine, _, long, _, mar = (row.id for row in shown(MESSY).rows)
    edits = {cine: Wording(" "), long: Wording("1. **Sol**", ("", "¿Sí?")), mar: Wording("y" * 161)}
    assert shown(MESSY, edits=edits).themes == [Wording("CINE"), Wording("1. **Sol**", ("¿Sí?",))]


def test_the_host_says_whether_the_first_row_is_a_header():
    assert titles("Pregunta\nCine", header=False) == ["Pregunta", "Cine"]
    assert titles("Lo nuestro\nCine", header=True) == ["Cine"]


@pytest.mark.parametrize(
    ("text", "header"),
    [("Cine\nMar", "no"), ("Lo nuestro\n¿Qué?", "maybe"), ("Mis temas\nMar", "maybe")],
)
def test_a_first_row_unlike_the_rest_may_be_a_header(text, header):
    assert shown(text).header == header


@pytest.mark.parametrize(
    "content", [xlsx(a=GROUPS), "\n".join(map(" | ".join, GROUPS))], ids=["workbook", "text"]
)
def test_the_host_picks_the_columns_that_hold_themes(content):
    assert shown(content).header == "maybe"
    assert titles(content, header=True) == ["La abuela", "Primos", "El viaje", "Mi jefa"]
    last = shown(content).columns[-1].number
    assert shown(content, header=True, columns=(last,)).themes == [Wording("Mi jefa")]
    assert titles(content, header=True, columns=()) == []


@pytest.mark.parametrize("separator", [", ", ",", "; "])
@pytest.mark.parametrize("times", [1, 50])
def test_a_comma_list_is_offered_to_be_split(separator, times):
    themes = ["Cine", "Viajes", "La abuela", "Mascotas"]
    text = separator.join(themes * times)
    assert shown(text).may_be_comma_list
    assert titles(text, commas="themes") == themes


def test_a_comma_list_may_open_with_its_header():
    assert titles("Temas, Cine, Viajes", commas="themes") == ["Cine", "Viajes"]


def test_the_host_picks_among_sheets_with_different_lists():
    book = xlsx(Notas=[["Ojo"]], Ana=[["Cine"]], Luis=[["Mar"]])
    assert (shown(book).sheets, titles(book)) == (["Ana", "Luis", "Notas"], ["Cine"])
    assert titles(book, sheet="Luis") == ["Mar"]


def test_questions_that_a_theme_cannot_keep_are_counted():
    (row,) = shown(f"Cine\t{'x' * 201}\t¿A?\t¿B?\t¿C?\t¿D?").rows
    assert (row.questions, row.questions_left_out) == (("¿A?", "¿B?", "¿C?"), 2)
