import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from party.game.alphabet import LETTERS, letters_of
from party.game.guess import read_guess
from party.game.pencil import doubt_about, pencil_in
from party.game.phrase import Phrase
from party.game.refusal import Refusal

ABUELA = Phrase.write("Mi abuela cantaba")


@pytest.mark.parametrize(
    ("typed", "boxes", "text"),
    [
        ("m", "M_ _A_Á", "m"),
        ("mimm", "MI MAMÁ", "MI MAMÁ"),
        ("mi mm", "MI MAMÁ", "MI MAMÁ"),
        ("m i m m", "MI MAMÁ", "MI MAMÁ"),
        ("mi ma", "MI MA_Á", "mi ma"),
        ("mi mam", "MI MAMÁ", "MI MAMÁ"),
        ("mi mama", "MI MAMÁ", "mi mama"),
    ],
)
def test_a_guess_is_typed_whole_or_as_its_hidden_letters(typed, boxes, text):
    pencilled = pencil_in("__ _A_Á", typed)
    assert (pencilled.boxes, pencilled.text) == (boxes, text)


@pytest.mark.parametrize(
    "typed", ["La abuela canta", "laabuelacanta", "El perro no come", "Tu abuela cantaba"]
)
def test_another_phrase_is_never_taken_for_the_hidden_letters_and_so_is_free(typed):
    board = ABUELA.board("IU")
    with pytest.raises(Refusal, match="does_not_fit"):
        read_guess(board, pencil_in(board, typed).text)


@pytest.mark.parametrize(("typed", "missing"), [("mabelacantab", 1), ("mi abuela", 7), ("", 13)])
def test_a_guess_that_is_short_is_told_how_many_boxes_are_empty(typed, missing):
    assert pencil_in(ABUELA.board("IU"), typed).missing == missing


def test_a_letter_that_is_uncovered_takes_its_box_and_shifts_no_other():
    before = pencil_in(ABUELA.board(""), "mixb")
    after = pencil_in(ABUELA.board("A"), "mixb", before.typed_on)
    assert after.boxes == "MI AB___A _A__A_A"
    done = pencil_in(ABUELA.board("A"), "mixbuelcntb", after.typed_on)
    assert done.text == "MI ABUELA CANTABA"


@pytest.mark.parametrize(("rest", "missing"), [("elcntb", 0), ("ela cantab", 0), ("ela cant", 1)])
def test_a_letter_that_was_typed_before_it_came_out_need_not_be_typed_again(rest, missing):
    typed_on = pencil_in(ABUELA.board("A"), "mi abu", ABUELA.board("")).typed_on
    done = pencil_in(ABUELA.board("A"), "mi abu" + rest, typed_on)
    assert (done.missing, done.text == ABUELA.boxes) == (missing, not missing)


@settings(max_examples=1000)
@given(st.lists(st.sampled_from([*LETTERS, *[None] * 20]), max_size=40), st.booleans())
def test_whatever_comes_out_meanwhile_a_typist_who_knows_the_phrase_ends_with_it(events, whole):
    """None is a keystroke: the next letter of the phrase, or that of the first empty box."""
    tried, typed, pencilled = "", "", pencil_in(ABUELA.board(""), "")
    for event in [*events, *[None] * 15]:
        if event:
            tried += event
        elif whole:
            typed = ABUELA.letters[: len(typed) + 1]
        elif "_" in pencilled.boxes:
            typed += ABUELA.boxes[pencilled.boxes.index("_")]
        pencilled = pencil_in(ABUELA.board(tried), typed, pencilled.typed_on)
        assert all(
            box in ("_", true) for box, true in zip(pencilled.boxes, ABUELA.boxes, strict=True)
        )
    assert letters_of(pencilled.text) == ABUELA.letters


@pytest.mark.parametrize(
    ("boxes", "doubt"),
    [
        ("SAL", ("repeated", "")),
        ("SE_", ("absent", "E")),
        ("SOS", ("uncovered", "S")),
        ("SOL", None),
        ("SA_", None),
    ],
)
def test_a_guess_that_cannot_be_right_is_doubted(boxes, doubt):
    assert doubt_about("S__", boxes, tried="ES", wrong=("SAL",)) == doubt


@pytest.mark.parametrize(
    ("typed", "boxes", "missing"),
    [
        ("___ mar", "_O_ MAR", 2),
        ("__mar", "_O_ MAR", 2),
        ("s_m", "SO_ M__", 3),
        ("_", "_O_ ___", 5),
    ],
)
def test_an_underscore_leaves_a_box_empty(typed, boxes, missing):
    pencilled = pencil_in("_O_ ___", typed)
    assert (pencilled.boxes, pencilled.missing) == (boxes, missing)
