"""The album's PDF, read back as a viewer would read it."""

import io
import re
from itertools import product
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from party.paper.album.look import WIDTH
from party.paper.album.printable import printable, printable_name
from pypdf import PdfReader
from pypdf.generic import ContentStream
from reportlab.pdfbase.pdfmetrics import getFont

from party.locales import LANGUAGES, say
from party.media.photos import reencode
from party.paper import album_pdf
from party.room.album.contents import Album, Chapter, Entry, Guest, Honoree, Prize
from party.room.album.state import AwardName
from party.room.people.faces import CHARACTERS, COLOURS, COMPUTERS_FACE, Face
from party.room.values import replace
from tests.support.photos import noise, saved, small

AWARDS = [name for kind in get_args(AwardName) for name in get_args(kind)]
ANA, BETO = Guest("Ana", Face(0, 0)), Guest("Beto", Face(1, 1))
BOLEROS = Entry("1", ANA, "Childhood", "Granny sang\n“boleros”", "Every Sunday.")


def album(title="Carmen is 70", guests=(ANA, BETO), entries=(BOLEROS,), prizes=(), **more):
    chapter = Chapter(1, title, "2026-12-05", entries, prizes, **more)
    return Album(chapter, chapter.day, guests, (chapter,))


def read(contents, language="en", paper="a4", photos=lambda _: small()):
    return PdfReader(io.BytesIO(album_pdf(contents, language, paper, photos)))


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


def crowd(count, name="Guest{:03}"):
    return tuple(Guest(name.format(n), Face(n % CHARACTERS, n % COLOURS)) for n in range(count))


def saying(text, count=1):
    """An album with the text, cut to each limit, wherever a guest can type."""
    guest = Guest(text[:24], Face(0, 0))
    entry = Entry("1", guest, text[:160], text[:120], text[:280])
    prizes = (Prize("funniest", (guest,), (entry.text,)), Prize("solver", (guest,) * 3))
    return album(text[:60], (guest,) * count, (entry,) * count, prizes)


def runs_on(page):
    """Each run of text: its font, its codes, and its left, right and baseline."""
    fonts = page["/Resources"]["/Font"]
    origins = [(0, 0, 1)]
    for operands, operator in ContentStream(page.get_contents(), page.pdf, "bytes").operations:
        if operator == b"q":
            origins.append(origins[-1])
        elif operator == b"Q":
            origins.pop()
        elif operator == b"cm":
            x, y, scale = origins[-1]
            origins[-1] = (x + scale * operands[4], y + scale * operands[5], scale * operands[0])
        elif operator == b"Tm":
            x = start = origins[-1][0] + origins[-1][2] * operands[4]
            y = origins[-1][1] + origins[-1][2] * operands[5]
        elif operator == b"Td":
            x = start = start + operands[0]
            y += operands[1]
        elif operator == b"TL":
            leading = operands[0]
        elif operator == b"T*":
            x, y = start, y - leading
        elif operator == b"Tf":
            font, size = fonts[operands[0]], operands[1]
        elif operator == b"Tj":
            codes = operands[0].original_bytes
            width = sum(font["/Widths"][code] for code in codes) * size / 1000 * origins[-1][2]
            yield font, codes, x, x + width, y
            x += width


def assert_well_printed(pages):
    """Inside the margins, in embedded fonts, and never with the glyph for what a font lacks."""
    for page in pages:
        for font, codes, left, right, baseline in runs_on(page):
            margin = (page.mediabox.width - WIDTH) / 2
            assert margin - 1 <= left <= right <= margin + WIDTH + 1
            assert 36 <= baseline <= page.mediabox.height - 36
            assert "/FontFile2" in font["/FontDescriptor"]
            glyphs = getFont(font["/BaseFont"].split("+")[1]).face.charToGlyph
            meanings = dict(re.findall(r"<(..)> <(\w+)>", font["/ToUnicode"].get_data().decode()))
            for code in set(codes):
                character = bytes.fromhex(meanings[f"{code:02X}"]).decode("utf-16-be")
                assert code and glyphs[ord(character)]


def test_the_cover_comes_first_and_then_the_phrases():
    cover, inside = pages_of(read(album()))
    assert re.search("Carmen is 70 ?5 December 2026 We were there Ana Beto$", cover)
    assert re.fullmatch(
        r"Childhood ?Ana ?Granny sang “boleros” ?Every Sunday\. ?2 ?Carmen is 70", inside
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_album_with_nothing_in_it_is_a_cover_that_says_so(language):
    [cover] = pages_of(read(Album(None, None, (), ()), language))
    assert say(language, "pdf.untitled") in cover
    assert say(language, "pdf.empty") in cover


def test_every_award_is_named_and_a_tie_leaves_nobody_out():
    story = Prize("moving", (ANA, BETO), ("Hers", "His"))
    prizes = (story, Prize("oracle", crowd(250)), *(Prize(name, (ANA,)) for name in AWARDS))
    pdf = read(album(prizes=prizes), "es")
    text = " ".join(pages_of(pdf)[1:])
    assert all(say("es", f"evening.award.{name}") in text for name in AWARDS)
    assert "Ana Hers" in text and "Beto His" in text
    assert re.findall(r"Guest\d+", text) == [guest.name for guest in crowd(250)]
    assert_well_printed(pdf.pages)


def test_a_crowd_goes_on_past_the_cover_with_each_face_stored_once():
    guests = (*crowd(250), Guest("Computer", COMPUTERS_FACE))
    data = album_pdf(album(guests=guests), "en", "a4", {}.get)
    pages = pages_of(PdfReader(io.BytesIO(data)))
    assert re.findall(r"Guest\d+", " ".join(pages)) == [guest.name for guest in crowd(250)]
    assert pages[1].startswith("We were there")
    assert data.count(b"/Subtype /Form") == len({guest.face for guest in guests})


def test_each_page_begins_with_a_theme_and_none_ends_with_one():
    entries = tuple(
        Entry("1", ANA, f"Theme{theme}", f"Phrase{theme}x{n}", "word " * (theme * n % 40))
        for theme in range(16)
        for n in range(theme + 1)
    )
    pages = pages_of(read(album(entries=entries)))[1:]
    assert len(pages) <= len(entries) / 10
    assert re.findall(r"Phrase\w+", " ".join(pages)) == [entry.text for entry in entries]
    for number, page in enumerate(pages, 2):
        marks = re.findall("Theme|Phrase", page)
        assert (marks[0], marks[-1]) == ("Theme", "Phrase")
        assert re.search(f"{number} ?Carmen is 70$", page)


@pytest.mark.parametrize(("character", "count"), [*product("W🎂㎯", [1, 3, 6]), ("W", 41)])
def test_the_longest_texts_stay_inside_the_margins(character, count):
    pages = read(saying(character * 280, count)).pages
    # The pages between these only repeat the second.
    assert_well_printed([*pages[:2], pages[-1]])


@pytest.mark.parametrize(
    "typed",
    ["<b>a</b>", "&amp; &#65;", "<img src=x>", "{{7*7}} {theme}", r"a) \(b\n \\", "Ễł Я 🎂"],
)
def test_what_was_typed_is_printed_as_typed(typed):
    pdf = read(saying(typed))
    assert pdf.metadata.title == typed
    cover, inside = pages_of(pdf)
    # The title and a guest. Then the theme, the author, the phrase, its line and the foot.
    # The awards have the phrase again, and four winners.
    assert (cover.count(typed), inside.count(typed)) == (2, 5 + 5)


@pytest.mark.parametrize(
    ("typed", "as_a_line", "as_a_name"),
    [
        ("李明", "[…]", ""),
        ("Wei 李明", "Wei […]", "Wei"),
        ("(مرحبا بك)", "([…])", ""),
        ("said नमस्ते, दोस्त twice", "said […] twice", "said twice"),
        ("Καλημέρα φίλε", "Καλημέρα φίλε", "Καλημέρα φίλε"),
        ("𝓐𝓷𝓪 Jose\u0301", "Ana José", "Ana José"),
        ("👍🏽❤️🤷🏽‍♀️", "👍❤🤷", "👍❤🤷"),
        ("👩‍👧 🇵🇹 1️⃣ 🏳️‍🌈", "👩👧 PT 1 🌈", "👩👧 PT 1 🌈"),
    ],
)
def test_what_the_fonts_lack_is_left_out_quietly(typed, as_a_line, as_a_name):
    assert (printable(typed), printable_name(typed)) == (as_a_line, as_a_name)
    assert_well_printed(read(saying(typed)).pages)


def test_a_title_that_cannot_be_printed_is_kept_in_the_metadata():
    pdf = read(album(title="生日快乐"))
    assert pdf.metadata.title == "生日快乐"
    assert "Our stories" in pages_of(pdf)[0]


@settings(max_examples=20)
@given(st.text(max_size=280) | st.text("a <>&;/\n\u00ad\u00a0\u200d\u0301🎂Я李", max_size=280))
def test_any_text_gives_a_well_printed_album(text):
    assert_well_printed(read(saying(text)).pages)


def told(count, **fields):
    return tuple(replace(BOLEROS, id=str(n), text=f"Phrase{n}", **fields) for n in range(count))


@pytest.mark.parametrize("count", range(5, 45, 3))
@pytest.mark.parametrize("with_photos", [0, 3])
def test_no_page_is_left_with_one_small_card(count, with_photos):
    entries = told(with_photos, photo="a") + told(count, theme="Later")
    for page in read(album(entries=entries)).pages[1:]:
        assert page.images or page.extract_text().count("Phrase") > 2


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_fullest_celebration_is_inside_the_margins_of_either_paper(paper, size):
    text = "W" * 20 + " <b>" + " Wá" * 400
    entry = Entry("1", Guest(text[:24], ANA.face), text[:160], text[:120], text[:600], True)
    entries = [
        replace(entry, photo=p, account=text[:1200], hosts_photo=h)
        for p in ("a", None)
        for h in ("a", None)
    ]
    honoree = Honoree(text[:48], None, "a", (entry, *entries), entry)
    full = album(
        text[:60], crowd(14), (*entries, entry), honoree=honoree, dedication=text[:280], photo="a"
    )
    for contents in (full, replace(full, only_evening=None, chapters=full.chapters * 2)):
        pages = read(contents, paper=paper).pages
        assert {tuple(map(round, page.mediabox[2:])) for page in pages} == {size}
        assert_well_printed(pages)


def test_the_cover_has_the_dedication_and_the_guest_of_honour_a_page_of_their_own():
    honoree = Honoree("Carmen", ANA.face, "a", told(1), BOLEROS)
    sent = replace(BOLEROS, sent_in=True, account="She laughed.")
    pdf = read(album(entries=(sent,), honoree=honoree, dedication="<i>For</i> {{7*7}}", photo="a"))
    cover, theirs, inside = pages_of(pdf)
    assert [len(page.images) for page in pdf.pages] == [1, 1, 0]
    assert "<i>For</i> {{7*7}}" in cover
    assert re.search("Carmen ?A few words for everyone ?Phrase0.*chose to remember ?Granny", theirs)
    assert re.search("sent in.*Added by the host.*She laughed", inside)


def test_forty_of_the_heaviest_photos_come_to_less_than_15_mb():
    heaviest = reencode(saved(noise((1600, 1200)), quality=95))
    others = {str(n): heaviest[:-900] + bytes([n]) * 8 + heaviest[-892:] for n in range(40)}
    entries = tuple(replace(BOLEROS, photo=each) for each in others)
    pdf = album_pdf(album(entries=entries), "en", "a4", others.get)
    assert 39 * len(heaviest) < len(pdf) < 15_000_000
