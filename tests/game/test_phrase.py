import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from party.game.alphabet import SIGNS
from party.game.phrase import Phrase, compose
from party.game.refusal import Refusal


def refusal_of(typed):
    with pytest.raises(Refusal) as caught:
        Phrase.write(typed)
    return caught.value.code, caught.value.details


@pytest.mark.parametrize(
    ("typed", "boxes"),
    [
        ("an\u0303o", "AÑO"),
        ("cafe\u0301", "CAFÉ"),
        ("so\u00adl\u200b\u200f\ufeff", "SOL"),
        (" \tuno \r\n\u00a0 dos ", "UNO DOS"),
        ("y... ya…", "Y… YA…"),
        ("a-‐‑—−", "A–––––"),
        ('a"“„«»”', "A””””””"),
        ("a'’´`‘", "A‘‘‘‘‘"),
        ("pingüino", "PINGÜINO"),
        ("ça à ö", "ÇA À Ö"),
    ],
)
def test_what_people_type_becomes_boxes(typed, boxes):
    assert Phrase.write(typed) == Phrase(boxes, typed)


def test_each_of_the_22_signs_takes_a_box():
    assert sorted(SIGNS) == sorted("¿?¡!–”().:…,;&‘$*+=%#@")
    assert Phrase.write("a" + SIGNS).board("") == "_" + SIGNS


def test_curly_and_straight_punctuation_make_the_same_boxes():
    assert Phrase.write("“It’s…”").boxes == Phrase.write('"It\'s..."').boxes


@pytest.mark.parametrize("character", "😀/_ßøºяıſǰ²\x00")
def test_anything_else_is_refused_by_name_as_typed(character):
    assert refusal_of(f"la {character} y ~") == ("character", {"character": character})


@pytest.mark.parametrize(
    "emoji",
    [
        "🇦🇷",
        "👍🏽",
        "❤\ufe0f",
        "#\ufe0f\u20e3",
        "👨\u200d👩\u200d👧",
        "🏳\ufe0f\u200d🌈",
        "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    ],
)
def test_an_emoji_sequence_is_named_whole(emoji):
    assert refusal_of(f"la {emoji}🇲🇽") == ("character", {"character": emoji})


def test_figures_are_refused_before_anything_else():
    assert refusal_of("😀 auto 0 Km")[0] == "digits"


@pytest.mark.parametrize("typed", ["", "  ", "¿?", "\u200b"])
def test_a_phrase_needs_a_letter(typed):
    assert refusal_of(typed)[0] == "no_letters"


def test_a_phrase_has_at_most_120_boxes():
    assert len(Phrase.write("a" * 119 + "...").boxes) == 120
    assert refusal_of("a" * 121) == ("too_long", {"length": 121, "limit": 120})


def test_endless_padding_is_not_kept():
    assert Phrase.write("sol" + " " * 9000 + "y mar").typed == "sol y mar"


def test_the_skeleton_shows_spaces_and_signs_but_no_accent():
    assert Phrase.write("¿Qué año, Begoña?").board("") == "¿___ ___, ______?"


def test_a_marked_letter_answers_to_its_base_letter():
    assert Phrase.write("ça à ö").board("CO") == "Ç_ _ Ö"


@given(st.text())
def test_any_text_is_refused_or_makes_boxes_that_make_themselves(typed):
    try:
        boxes = Phrase.write(typed).boxes
    except Refusal:
        return
    assert Phrase.write(unicodedata.normalize("NFD", boxes)).boxes == boxes


def test_a_flood_of_marks_is_never_normalised_in_one_piece(monkeypatch):
    real, sizes = unicodedata.normalize, []
    monkeypatch.setattr(unicodedata, "normalize", lambda f, s: sizes.append(len(s)) or real(f, s))
    assert refusal_of("a" + "\u0301" * 16_000 + "\u0316" * 16_000)[0] == "character"
    assert max(sizes) <= 100


@given(st.text("an\u0301\u0303\u0323\u212a\u1100\u1161 ", max_size=40))
def test_composing_in_pieces_is_nfc(text):
    assert compose(text) == unicodedata.normalize("NFC", text)
