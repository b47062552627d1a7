"""Markdown documents and a form's answers, and every list saved again in every usual way."""

import csv
from io import StringIO

import pytest

from party.themes.preview import ListChoices, ListUpload
from party.themes.reader import preview
from tests.themes.files import left_out, read, refusal_of, xlsx

BULLETS = ["Tíos", "Primos", "Jefes", "Viajes"]
QUESTIONS = ["¿Café o té?", "¿Qué soñabas ser?", "¿Mar o montaña?", "¿A quién extrañas?"]
NUMBERED = "".join(f"{n}. {each}\n" for n, each in enumerate(QUESTIONS, 1))
DOCUMENTS = {
    "notes under an item": (
        "1. **El primer viaje**\n   - Nota: maletas, trenes\n",
        ["El primer viaje"],
    ),
    "a heading and its comment": (f"## Rápidas\nPara las pausas.\n\n{NUMBERED}", QUESTIONS),
    "questions in headings": (
        "# Preguntas\n"
        + "".join(f"### {each}\nSirve, y rápido.\n\n" for each in NUMBERED.splitlines()),
        QUESTIONS,
    ),
    "a wrapped item": (
        "Lean una, y\nrespondan por turnos.\n\n- El día en que todo\n  salió al revés\n",
        ["El día en que todo salió al revés"],
    ),
    "an item wrapped at the margin": (
        "- El día en que\ntodo salió mal\n- Mar\n",
        ["El día en que todo salió mal", "Mar"],
    ),
    "contents and a table": (
        "- [Saludos](#saludos)\n- [Otras](#otras)\n\n## Saludos\n\n"
        "| Nº | Pregunta | Nivel |\n|---|---|---|\n"
        + "".join(
            f"| {n} | [{each}](https://a.test) | A2 |\n" for n, each in enumerate(QUESTIONS, 1)
        ),
        QUESTIONS,
    ),
}
FORM = [
    ["Marca temporal", "Tu nombre", "¿Qué tema propones?"],
    ["3/11/2026 18:04:11", "Ana", "Mi cumpleaños"],
    ["3/11/2026 19:30:02", "Luis", "Un día de lluvia"],
]
THEMES = ["Mi cumpleaños", "Un día de lluvia"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"]


def as_csv(rows, **dialect):
    csv.writer(text := StringIO(), lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue()


# Only in a file that says it is Markdown do the lines under an item belong to it.
@pytest.mark.parametrize(
    ("kind", "name"),
    [(k, n) for k in DOCUMENTS for n in ("", "a.md", "a.txt") if n == "a.md" or "item" not in k],
)
def test_a_markdown_document_gives_its_themes_and_not_its_commentary(kind, name):
    text, themes = DOCUMENTS[kind]
    assert read(text, name) == themes


@pytest.mark.parametrize(
    ("text", "name", "themes"),
    [
        ("- Viajes\n- Cine\nel colegio\nla mili", "", ["Viajes", "Cine", "el colegio", "la mili"]),
        (
            "# Temas\n- Mar\n- Cine\n\nel colegio\nla mili",
            "",
            ["Mar", "Cine", "el colegio", "la mili"],
        ),
        ("- Mar\n- Cine\n\n" + "\n".join(QUESTIONS), "a.md", ["Mar", "Cine", *QUESTIONS]),
        ("# Temas\n- **Viajes**\nel colegio", "", ["Viajes", "el colegio"]),
        *(
            (
                f"1. Familia\n{at}- Tíos\n{at}- Primos\n2. Trabajo\n{at}- Jefes\n{at}- Viajes",
                "",
                BULLETS,
            )
            for at in ("  ", "   ", "\t")
        ),
        (
            f"1. Apunta tu nombre\n## Uno\n{QUESTIONS[0]}\n## Dos\n{QUESTIONS[1]}",
            "a.md",
            QUESTIONS[:2],
        ),
        ("{}\n {}\n  {}\n {}".format(*QUESTIONS), "a.txt", QUESTIONS),
    ],
)
def test_where_the_reader_is_in_doubt_it_offers_the_line(text, name, themes):
    assert read(text, name) == themes


@pytest.mark.parametrize(
    "themes",
    [["Colegio", "Cumpleaños", "Cine", "Bebés", "Papá"], ["Dad’s jokes", "Pets", "Food", "Sport"]],
)
def test_a_short_windows_file_keeps_its_letters_and_the_guess_is_named(themes):
    listed = preview(
        ListUpload("\r\n".join(["Theme", *themes]).encode("cp1252"), "a.csv", ListChoices())
    )
    assert ([each.title for each in listed.themes], listed.assumed) == (themes, "Windows-1252")


def test_what_a_document_has_besides_is_listed_as_left_out():
    assert left_out(DOCUMENTS["notes under an item"][0], "a.md") == [(2, "heading")]


@pytest.mark.parametrize("indent", [" ", "  ", "    "])
@pytest.mark.parametrize("ending", ["", "?"])
@pytest.mark.parametrize("bullet", ["", "- "])
def test_lines_that_were_pasted_with_spaces_before_them_are_all_themes(indent, ending, bullet):
    themes = [f"Idea número {number}{ending}" for number in range(31)]
    assert read(f"\n{indent}".join(bullet + each for each in themes)) == themes


@pytest.mark.parametrize("heading", ["¿Qué tema propones?", "¿De qué hablamos?"])
def test_a_forms_answers_give_their_themes_and_neither_times_nor_names(heading):
    rows = [[*FORM[0][:2], heading], *FORM[1:]]
    assert read(as_csv(rows), "a.csv") == read(as_csv(rows)) == read(xlsx(a=rows)) == THEMES


@pytest.mark.parametrize("header", [[], [["Marca temporal", "¿Quién eres?", "¿Qué propones?"]]])
def test_where_a_form_does_not_tell_the_host_is_asked(header):
    data = as_csv([*header, *FORM[1:]]).encode()
    assert refusal_of(data, "a.csv") == ("columns", 1)
    assert preview(ListUpload(data, "a.csv", ListChoices())).themes == []
    picked = preview(ListUpload(data, "a.csv", ListChoices(columns=(2,))))
    assert [each.title for each in picked.themes] == THEMES


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    ("name", "text", "themes"),
    [
        ("a.txt", "\n".join(THEMES), THEMES),
        ("a.csv", "\n".join(THEMES) + "\n", THEMES),
        ("a.csv", as_csv(FORM), THEMES),
        ("a.csv", as_csv(FORM, delimiter=";", quoting=csv.QUOTE_ALL), THEMES),
        ("a.txt", as_csv(FORM, delimiter="\t"), THEMES),
        ("a.md", *DOCUMENTS["a heading and its comment"]),
    ],
    ids=["text", "one column", "commas", "semicolons", "tabs", "markdown"],
)
def test_a_list_reads_the_same_however_it_was_saved(name, text, themes, encoding, end):
    assert read(text.replace("\n", end).encode(encoding), name) == themes


def test_a_list_past_two_thousand_gets_one_refusal():
    assert refusal_of("\n".join(f"Idea {n}" for n in range(2500))) == ("too_many", 2001)


def test_a_fence_round_a_table_and_spaces_that_do_not_break_change_nothing():
    assert read(f"```csv\n{as_csv(FORM)}```", "a.csv") == THEMES
    text, themes = DOCUMENTS["a heading and its comment"]
    assert read(text.replace(" ", "\N{NO-BREAK SPACE}")) == themes
