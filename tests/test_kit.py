import io
import re
import subprocess
from itertools import pairwise

import pytest
from PIL import Image
from pypdf import PdfReader

from party.game.alphabet import LETTERS, SIGNS
from party.game.tiles import SPECIALS
from party.locales import say
from party.paper.game import kit
from party.room.themes.theme import PACKS
from party.themes import built_in
from tests.support.printing import NO_FONT, SIZES, inked
from tests.support.server import ROOT, SALOME, failure_of

# In a millimetre of a page that is measured.
DOTS = 8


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


def test_it_is_vector_art_in_black_within_the_margins_of_its_paper(printed):
    language, paper, pages = printed
    for page, ink in zip(pages, inked(kit(language, paper)), strict=True):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == SIZES[paper]
        assert not page.images
        operations = page.get_contents().operations
        colours = [args for args, name in operations if name.lower() in (b"g", b"rg", b"k", b"scn")]
        assert {tone for colour in colours for tone in colour} == {0}
        left, top, right, bottom = ink.getbbox()
        assert min(left, ink.width - right) >= 5 and min(top, ink.height - bottom) >= 10


def lines_across(ink, box, share):
    """How far down, in millimetres, each line is that inks so much of the box's width."""
    strip = ink.crop([round(DOTS * each) for each in box])
    rows = strip.resize((1, strip.height), Image.Resampling.BOX).tobytes()
    runs = re.finditer(b"1+", bytes(b"01"[tone > 255 * share] for tone in rows))
    return [box[1] + sum(run.span()) / 2 / DOTS for run in runs]


@pytest.mark.parametrize("paper", SIZES)
def test_the_tiles_are_equal_squares_and_the_fold_hides_only_ones_own_phrase(paper):
    sheet, _, tiles, *_ = inked(kit("es", paper), DOTS)
    left, top = (sheet.width / DOTS - 186) / 2, (sheet.height / DOTS - 255) / 2
    # The lines to cut and fold along reach out beyond all else.
    beside = (left - 1.8, top, left - 0.6, top + 255)
    assert lines_across(sheet, (left - 6, *beside[1:]), 0.2) == pytest.approx([top + 153], abs=0.3)
    rows = lines_across(tiles, beside, 0.5)
    above = (rows[0] - 1.8, 0, rows[0] - 0.6, tiles.width / DOTS)
    columns = lines_across(tiles.transpose(Image.Transpose.TRANSPOSE), above, 0.5)
    steps = [b - a for lines in (rows[:5], rows[5:], columns) for a, b in pairwise(lines)]
    assert steps == pytest.approx([186 / 8] * 16, abs=0.3)
    own_phrase = sheet.crop((0, round(DOTS * (top + 160)), sheet.width, sheet.height)).getbbox()
    assert own_phrase[1] / DOTS > 10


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
    (page,) = own_pages(["Íñigo 🎸 y Dvořák", NO_FONT, "Музыка", "🎬"])
    assert {"Íñigo", "Dvořák", "Музыка"} <= set(page.split())
    assert say("en", "kit.own_themes.missing", count=1) in page
    assert NO_FONT not in page


def test_the_command_prints_a_files_themes_too(tmp_path):
    out, themes = tmp_path / "kit.pdf", tmp_path / "temas.txt"
    themes.write_text("Cine")
    subprocess.run([*SALOME, "kit", "--out", out, "--themes", themes], cwd=ROOT, check=True)
    assert out.read_bytes() == kit("es", "a4", ["Cine"])
