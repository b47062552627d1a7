import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from party.room.labels import MAX_STACK, likeness, tidy
from tests.themes.files import read

# Default_Ignorable_Code_Point, as ranges.
IGNORABLE = [
    chr(code)
    for first, last in [
        *[(0xAD, 0xAD), (0x34F, 0x34F), (0x61C, 0x61C), (0x115F, 0x1160), (0x17B4, 0x17B5)],
        *[(0x180B, 0x180F), (0x200B, 0x200F), (0x202A, 0x202E), (0x2060, 0x206F)],
        *[(0x3164, 0x3164), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF), (0xFFA0, 0xFFA0)],
        *[(0xFFF0, 0xFFF8), (0x1BCA0, 0x1BCA3), (0x1D173, 0x1D17A), (0xE0000, 0xE0FFF)],
    ]
    for code in range(first, last + 1)
]
MARKS = [c for c in map(chr, range(sys.maxunicode)) if unicodedata.category(c).startswith("M")]
REAL_NAMES = [
    *("Nguyễn Thị Hường", "प्रियंका", "कमल", "कमला", "น้ำผึ้ง", "مُحَمَّد", "علی\u200cرضا", "שָׁלוֹם"),
    *("བསྒྲུབས་", "ཧཱུྃ", "ကျော်ညွှို့", "ශ්\u200dරී", "김민준", "カナ", "ガナ", "葛\U000e0100城", "Ａｎａ"),
    *(
        "👩\u200d👩\u200d👧\u200d👦",
        "❤\ufe0f\u200d🔥" * 6,
        "👍🏽",
        "👍🏿",
        "🇪🇸",
        "1\ufe0f\u20e3",
        "1",
    ),
    *("🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "Peña", "Pena"),
]


def joining(room, name):
    return room.device("new").refused("join", name=name)


@pytest.mark.parametrize(
    "name", ["Ａｎａ", "𝐀𝐧𝐚", "ⒶⓃⒶ", "ᴬⁿᵃ", "Ana\U000e0100", "An\u1dc4a", "Ana\u05c4", "Ana\ufffc"]
)
def test_a_name_in_another_width_or_style_is_the_same_name(room, name):
    room.join("Ana")
    assert joining(room, name) == "name_taken"


def test_nothing_that_unicode_calls_ignorable_makes_another_name():
    for name in ("Ana", "李明"):
        assert {likeness(name[0] + each + name[1:]) for each in IGNORABLE} == {likeness(name)}


@pytest.mark.parametrize("name", ["PEÑA", "Ｐｅｎ\u0303ａ", "Pen\u200d\u0303a", "Pen\u034f\u0303a"])
def test_an_enye_is_no_n_however_it_is_spelled(room, name):
    room.join("Pena", "Peña")
    assert likeness(name) != likeness("Pena")
    assert joining(room, name) == "name_taken"


def test_a_name_of_only_marks_or_blanks_is_refused(room):
    unseen = [*IGNORABLE, *MARKS, *"\u2800\u3000\ufffc\U0001d159\uff9e"]
    assert {joining(room, f"{each} {each}") for each in unseen} == {"no_letters"}


def test_a_line_of_only_marks_in_a_file_is_no_theme():
    assert read("Cine\n\u0e49\u0e49\n\U000e0100\nMar") == ["Cine", "Mar"]


@pytest.mark.parametrize("between", ["", "\u200d", "\u00ad", "\u3164", "\u2065", "\u0903"])
def test_no_mark_piles_higher_than_a_real_script_needs(between):
    for mark in MARKS:
        kinds = [unicodedata.category(each) for each in tidy("x" + (mark + between) * 23)]
        assert kinds.count("Mn") + kinds.count("Me") <= MAX_STACK


def test_a_tower_of_marks_is_lowered_in_a_name_a_theme_and_a_question(room):
    tower, low = "x" + "\u0e49" * 23, "x" + "\u0e49" * MAX_STACK
    ana, bo = room.pair(tower, "Bo")
    ana.does("propose", theme=tower)
    room.host.does("add_themes", themes=[{"title": tower, "questions": [tower]}])
    match = bo.does("accept", theme=tower).match
    assert (ana.context.me.name, match.theme, match.questions[0]["es"]) == (low, low, low)


def test_real_names_in_any_script_join_together_and_are_shown_as_typed(room):
    assert [person.context.me.name for person in room.join(*REAL_NAMES)] == REAL_NAMES


@given(st.text("an \u0301\u0303\u0323\u0f73\u0903\u200d\u3164\ufe0f❤", max_size=150))
def test_a_tidy_label_stays_as_it_is(typed):
    assert tidy(tidy(typed)) == tidy(typed)
