import io
import re
import subprocess

import pytest
from pypdf import PdfReader

from party.game.alphabet import LETTERS, SIGNS
from party.game.tiles import SPECIALS
from party.locales import say
from party.paper import kit
from party.room.themes.theme import PACKS
from party.themes import built_in
from tests.support.server import ROOT, SALOME, failure_of

SIZES = {"a4": (595, 842), "letter": (612, 792)}


@pytest.fixture(params=[(language, paper) for language in ("es", "en") for paper in SIZES])
def printed(request):
    return *request.param, PdfReader(io.BytesIO(kit(*request.param))).pages


def test_each_player_has_a_sheet_with_two_sets_of_120_numbered_boxes(printed):
    language, _, pages = printed
    for sheet in pages[:2]:
        text = sheet.extract_text()
        assert re.findall("[0-9]+", text) == [str(number) for number in range(1, 121)] * 2
        assert all(say(language, f"kit.{key}") in text for key in ("own", "to_solve", "fold"))


def test_each_player_has_all_31_tiles(printed):
    language, _, pages = printed
    tiles = " ".join([*LETTERS, *(say(language, f"tile.{tile}").upper() for tile in SPECIALS)])
    assert " ".join(pages[2].extract_text().split()).count(tiles) == 2


def test_the_help_sheet_has_the_22_signs_and_every_theme(printed):
    language, _, pages = printed
    rules, themes = ("".join(page.extract_text().split()) for page in pages[3:])
    assert SIGNS in rules
    # A celebration's themes have a gap for someone's name, and the learners' need their starters.
    general = set(PACKS) - {"learners"}
    titles = [each.title[language] for each in built_in().values() if each.pack in general]
    assert titles
    assert all(title.replace(" ", "") in themes for title in titles)


def test_it_is_vector_art_in_black_and_white_within_the_margins_of_its_paper(printed):
    _, paper, pages = printed
    for page in pages:
        assert (round(page.mediabox.width), round(page.mediabox.height)) == SIZES[paper]
        assert not page.images
        assert not re.search(rb"\b(rg|RG|k|K)\s*\n", page.get_contents().get_data())
        heights = []
        page.extract_text(visitor_text=lambda _, cm, tm, *__, h=heights: h.append(cm[5] + tm[5]))
        assert min(filter(None, heights)) > 28


def test_the_command_writes_the_kit_or_says_why_not(tmp_path):
    out = tmp_path / "kit.pdf"
    command = [*SALOME, "kit", "--lang", "en", "--paper", "letter", "--out"]
    subprocess.run([*command, out], cwd=ROOT, check=True)
    assert out.read_bytes() == kit("en", "letter")
    assert "cannot write" in failure_of([*command, tmp_path / "nowhere" / "kit.pdf"])


def test_every_page_says_to_print_on_one_side(printed):
    language, _, pages = printed
    assert all(say(language, "kit.one_sided") in page.extract_text() for page in pages)


def own_pages(titles):
    pages = PdfReader(io.BytesIO(kit("en", "a4", titles))).pages
    return [page.extract_text() for page in pages[4:-1]]


def test_the_hosts_themes_take_as_many_pages_as_they_need():
    titles = [f"Idea{number}".ljust(160, "W") for number in range(100)]
    pages = own_pages(titles)
    assert len(pages) > 1
    assert all(title in "".join(pages).replace("\n", "") for title in titles)
    assert max(len(line) for page in pages for line in page.splitlines() if "W" in line) < 40


def test_what_the_font_lacks_is_counted_and_never_a_black_box():
    (page,) = own_pages(["Íñigo 🎸 y Dvořák", "映画", "Музыка", "🎬"])
    assert {"Íñigo", "Dvořák", "Музыка"} <= set(page.split())
    assert say("en", "kit.own_themes.missing", count=1) in page
    assert "■" not in page


def test_the_command_prints_a_files_themes_too(tmp_path):
    out, themes = tmp_path / "kit.pdf", tmp_path / "temas.txt"
    themes.write_text("Cine")
    subprocess.run([*SALOME, "kit", "--out", out, "--themes", themes], cwd=ROOT, check=True)
    assert out.read_bytes() == kit("es", "a4", ["Cine"])
