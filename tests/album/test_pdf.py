"""The book, read back as a viewer would read it."""

import io
import re
import shutil
from itertools import cycle
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from party.locales import LANGUAGES, say
from party.media.photos import reencode
from party.paper.book import album_pdf
from party.room.album.contents import Album, Entry, Honoree, Prize, album_of
from party.room.album.state import AwardName, Snapshot
from party.room.values import replace
from party.storage.reading import read
from tests.support.albums import text_of
from tests.support.photos import RED, noise, saved
from tests.support.printing import ANA, BETO, BOLEROS, NO_FONT, SIZES, album, guest, inked, pages_of
from tests.support.server import ROOT

AWARDS = [name for kind in get_args(AwardName) for name in get_args(kind)]
CARMEN = Honoree("Carmen", None, (), None)
SHAPES = [(40, 30), (30, 40), (48, 27), (30, 30), (90, 10), (10, 60)]


def photo(medium):
    """A plain JPEG, of a shape that its id decides."""
    dice = Random(medium)
    return saved(Image.new("RGB", dice.choice(SHAPES), RED), comment=medium)


def book(contents, language="en", paper="a4", media=photo):
    return album_pdf(contents, language, paper, media)


def assert_in_order(text, *parts):
    assert re.search(".*".join(map(re.escape, parts)), text), text


def crowd(count):
    return [guest(f"Guest{number:03}") for number in range(count)]


def saying(text):
    """An album with the text, cut to each limit, wherever someone can type."""
    author = guest(text[:24])
    entry = Entry("1", author, text[:160], text[:120], text[:600], True, "a", text[:4000], "b")
    prizes = (Prize("funniest", (author,), (entry.text,)), Prize("solver", (author,)))
    front = {"dedication": text[:280], "honoree": replace(CARMEN, name=author.name), "photo": "c"}
    shoebox = tuple(Snapshot(each, text[:160]) for each in "defg")
    return album(text[:60], [author] * 13, [entry], prizes, shoebox=shoebox, **front)


def celebration(people, photos):
    """Phrases with stories of every length. The shoebox has the photos that they leave."""
    dice, guests, unused = Random(people), crowd(people), [f"{n}.jpg" for n in range(photos)]
    entries = [
        replace(
            BOLEROS,
            id=str(number),
            author=author,
            note="So it was. " * dice.randrange(55) or None,
            account="And then we left. " * dice.choice([0, 0, 0, 40, 220]) or None,
            photo=unused.pop() if unused and dice.random() < 0.5 else None,
        )
        for number, author in zip(range(people * 3 // 2), cycle(guests))
    ]
    return album("Seventy", guests, entries, shoebox=tuple(map(Snapshot, unused)))


def test_a_celebrations_book_has_its_parts_in_order():
    picked = Entry("2", BETO, "Cars", "The blue van", None, account="It never started.")
    own = Entry("3", guest("Carmen"), "For everyone", "Thank you all", None)
    contents = album(
        entries=(BOLEROS, picked),
        prizes=(Prize("solver", (BETO,)),),
        honoree=Honoree("Carmen", "portrait", (own,), picked),
        dedication="With love",
        photo="cover",
        shoebox=(Snapshot("old", "Summer of 1974"),),
    )
    pdf = book(contents)
    cover, dedication, honoree, *inside, back = pages_of(pdf)
    assert (cover, dedication) == ("Carmen is 70 5 December 2026", "With love")
    assert honoree == "In honour of Carmen"
    assert_in_order(
        " ".join(inside),
        *("A story to remember", "The blue van", "It never started.", "as Beto told it"),
        *("Ana", "Childhood", "Granny sang boleros", "Every Sunday.", "Thank you all"),
        *("Summer of 1974", "The sharpest solver", "We were there Ana Beto", "Our signatures"),
    )
    assert (text_of(pdf).count("The blue van"), text_of(pdf).count("SALOMÉ")) == (1, 1)
    assert "SALOMÉ" in back
    assert pdf.count(b"/DCTDecode") == 3


def test_each_person_is_named_once_over_their_phrases_and_short_ones_share_a_page():
    names = ["Zoe", "Tía Ángela", "Beto", "tia angela"]
    entries = [
        Entry(str(n), guest(name), "Sea", f"Phrase{n}", None, sent_in=n > 1)
        for n, name in enumerate(names)
    ]
    page = pages_of(book(album(guests=(), entries=entries)))[1]
    assert_in_order(page, "Beto from afar", "Phrase2", "Tía Ángela", "Phrase1", "Phrase3", "Zoe")
    assert ("angela" in page, page.count("from afar")) == (False, 1)


def test_a_persons_photo_comes_straight_under_their_name():
    entries = (BOLEROS, Entry("2", ANA, "Cars", "The blue van", None, photo="van"))
    assert_in_order(text_of(book(album(entries=entries))), "Ana", "The blue van", "boleros")


def test_a_last_word_is_a_heading_and_is_left_out_if_it_has_only_a_recording():
    word = Entry("2", guest("Carmen"), "", "The last word", None, voice="v", is_a_last_word=True)

    def printed(entry):
        return text_of(book(album(honoree=replace(CARMEN, words=(entry,), remembered=entry))))

    assert "last word" not in printed(word)
    assert "The last word Carmen Thanks." in printed(replace(word, account="Thanks."))


def test_a_story_keeps_its_lines_and_paragraphs():
    pdf = book(album(entries=[replace(BOLEROS, note="one\ntwo\n\nthree\nfour")]))
    heights = {}

    def note(text, cm, tm, *_):
        heights[text.strip()] = cm[5] + tm[5]

    PdfReader(io.BytesIO(pdf)).pages[1].extract_text(visitor_text=note)
    one, two, three, four = (heights[each] for each in ("one", "two", "three", "four"))
    assert two - three > one - two == pytest.approx(three - four, abs=0.1)
    assert one > two


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_album_with_nothing_in_it_is_a_book_that_says_so(language):
    cover, inside, _, _ = pages_of(book(Album(None, None, (), ()), language))
    assert say(language, "pdf.untitled") in cover
    assert say(language, "pdf.empty") in inside


def test_every_award_is_named_and_neither_a_tie_nor_a_crowd_leaves_anyone_out():
    story = Prize("moving", (ANA, BETO), ("Hers", "His"))
    prizes = (story, Prize("oracle", tuple(crowd(250))), *(Prize(each, (ANA,)) for each in AWARDS))
    text = text_of(book(album(guests=crowd(250), prizes=prizes), "es"))
    assert all(say("es", f"evening.award.{name}") in text for name in AWARDS)
    assert "«Hers» Ana «His» Beto" in text
    assert re.findall(r"Guest\d+", text) == [each.name for each in crowd(250)] * 2


@pytest.mark.parametrize(("people", "photos"), [(3, 0), (3, 100), (14, 0), (14, 20), (60, 100)])
@pytest.mark.parametrize("paper", SIZES)
def test_the_pages_come_in_fours_with_every_photo_and_none_is_mostly_empty(people, photos, paper):
    pdf = book(celebration(people, photos), paper=paper)
    pages = inked(pdf)
    assert (len(pages) % 4, pdf.count(b"/DCTDecode")) == (0, photos)
    for page in pages:
        _, top, _, bottom = page.crop((0, 24, page.width, page.height - 24)).getbbox()
        assert bottom - top > page.height / 3


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("word", ["W", "🎂", "W" * 20 + " <b> Wá\n"])
def test_the_longest_texts_are_large_and_clear_of_the_binding(word, paper):
    pdf = book(saying(word * 4000), paper=paper)
    for number, page in enumerate(inked(pdf)[1:-1], start=2):
        left, top, right, bottom = page.getbbox()
        inner, outer = (left, page.width - right)[:: 1 if number % 2 else -1]
        assert inner >= 28 and outer >= 20 and top >= 10 and page.height - bottom >= 10
    for page in PdfReader(io.BytesIO(pdf)).pages:
        assert tuple(map(round, page.mediabox[2:])) == SIZES[paper]
        sizes = [args[1] for args, name in page.get_contents().operations if name == b"Tf"]
        assert min(sizes) >= 13


@pytest.mark.parametrize(
    "typed",
    [
        *("#set page(fill: red)", "*a* _b_ $x$ `c`", "= d <e> @f -- ... ~", '#read("book.typ")'),
        *(r"] \u{41} // g /* h", "{name} {text} $1 'i'", "Ễł Я Ελένη"),
    ],
)
def test_what_was_typed_is_printed_as_typed(typed):
    author = guest(typed)
    entry = Entry("1", author, typed, typed, typed, account=typed)
    pdf = book(album(typed, [author], [entry], dedication=typed))
    assert PdfReader(io.BytesIO(pdf)).metadata.title == typed
    cover, dedication, inside, *_ = pages_of(pdf)
    # The name, the theme, the phrase, its lines, the story, the credit, and who was there.
    assert (cover.count(typed), dedication, inside.count(typed)) == (1, typed, 7)


def test_what_no_font_has_is_marked_as_left_out():
    text = text_of(book(album(f"Wei {NO_FONT * 2} {NO_FONT} sang 🎂")))
    assert "Wei […] sang 🎂" in text


@settings(max_examples=15, deadline=None)
@given(st.text(min_size=1) | st.text('a #"\\[]\n\u00ad\u00a0\u200d\u0301🎂Я李م', min_size=1))
def test_any_text_gives_a_book(text):
    assert len(PdfReader(io.BytesIO(book(saying(text)))).pages) % 4 == 0


def test_a_photo_that_has_been_deleted_is_left_out():
    pdf = book(saying("Gone"), media={}.get)
    assert (b"/DCTDecode" in pdf, "shoebox" in text_of(pdf)) == (False, False)


def test_forty_of_the_heaviest_photos_come_to_less_than_15_mb():
    heaviest = reencode(saved(noise((1600, 1200)), quality=95))
    others = {str(n): heaviest[:-900] + bytes([n]) * 8 + heaviest[-892:] for n in range(40)}
    entries = [replace(BOLEROS, id=each, photo=each) for each in others]
    assert 39 * len(heaviest) < len(book(album(entries=entries), media=others.get)) < 15_000_000


def test_the_text_of_every_released_saves_album_is_all_there(tmp_path):
    """Most of their phrases were never kept, so here each one that could be is."""
    formats, phrases = ROOT / "tests/storage/formats", 0
    for path in shutil.copytree(formats, tmp_path / "formats").rglob("*.sqlite3"):
        party = read(path).party
        told = [each for each in party.contributions.values() if each.is_over]
        party = party.with_contributions(*(replace(w, keeping="kept", vetted=True) for w in told))
        texts = [each.name for each in party.players.values() if not each.computer]
        for each in told:
            texts += [party.guest(each.author).name, each.theme, each.text, each.note, each.account]
        for chapter in filter(None, (party.chapters.get(each.chapter) for each in told)):
            texts += [chapter.title, chapter.honoree_name, chapter.front.dedication]
        printed = text_of(book(album_of(party)))
        missing = [each for each in texts if each and " ".join(each.split()) not in printed]
        assert missing == [], path.name
        phrases += len(told)
    assert phrases > 10
