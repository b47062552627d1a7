from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from party.game import tiles
from party.game.alphabet import CONSONANTS, LETTERS, VOWELS
from party.game.duel import Duel
from party.game.phrase import Phrase
from party.game.refusal import Refusal
from tests.support.dice import LoadedDice

ME, RIVAL = 0, 1


def solving(phrase, *drawn):
    """I am solving this phrase, and these tiles have been drawn by whoever had the turn."""
    return draw(Duel.start(Phrase.write("mía"), Phrase.write(phrase), LoadedDice()), *drawn)


def draw(duel, *drawn):
    for tile in drawn:
        duel = duel.draw(duel.turn, LoadedDice(tile))
        assert duel.last.tile == tile
    return duel


def refused(move, *arguments):
    with pytest.raises(Refusal) as caught:
        move(*arguments)
    return caught.value.code


def test_each_side_has_a_bowl_of_27_letters_and_4_special_tiles():
    bowl = {*"ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "RECEIVE", "CONSONANT", "VOWEL", "LOSE_TURN"}
    assert [sheet.bowl for sheet in solving("sol").sheets] == [bowl, bowl]


def test_enye_and_y_are_consonants():
    assert VOWELS == "AEIOU"
    assert {"Ñ", "Y"} < set(CONSONANTS)


def test_a_lot_decides_who_starts():
    phrase = Phrase.write("sol")
    starters = Counter(Duel.start(phrase, phrase, Random(seed)).turn for seed in range(400))
    assert 160 < starters[ME] < 240


def test_every_tile_is_as_likely():
    dice = Random(1)
    counts = Counter(tiles.pick(tiles.FULL_BOWL, dice) for _ in range(31_000))
    assert len(counts) == 31
    assert all(850 < count < 1150 for count in counts.values())


def test_a_tile_comes_from_ones_own_bowl_and_never_goes_back():
    mine, theirs = solving("sol", "S").sheets
    assert (mine.bowl, theirs.bowl) == (tiles.FULL_BOWL - {"S"}, tiles.FULL_BOWL)


def test_only_the_side_in_turn_draws_or_guesses():
    duel = solving("sol")
    assert refused(duel.draw, RIVAL, LoadedDice()) == "not_allowed"
    assert refused(duel.guess, RIVAL, "mía") == "not_allowed"


def test_a_hit_is_revealed_in_all_its_places_with_its_accents_and_the_side_goes_on():
    duel = solving("Mamá canta", "A")
    assert (duel.board(ME), duel.turn, duel.last.count) == ("_A_Á _A__A", ME, 4)


def test_u_uncovers_u_with_a_diaeresis():
    assert solving("agüita", "U").board(ME) == "__Ü___"


def test_n_and_enye_never_uncover_each_other():
    assert solving("niño", "N").board(ME) == "N___"
    assert solving("niño", "Ñ").board(ME) == "__Ñ_"


def test_a_miss_passes_the_turn():
    duel = solving("sol", "K")
    assert (duel.board(ME), duel.turn) == ("___", RIVAL)


def test_receive_has_the_author_give_a_hidden_letter_and_the_drawer_keeps_the_turn():
    duel = solving("solo", "S", "RECEIVE")
    assert (duel.turn, duel.on_offer(RIVAL), duel.on_offer(ME)) == (ME, "LO", "")
    for letter in ("S", "K", "", "LO"):
        assert refused(duel.give, RIVAL, letter) == "not_allowed"
    assert refused(duel.give, ME, "O") == "not_allowed"
    duel = duel.give(RIVAL, "O")
    assert (duel.board(ME), duel.turn, duel.sheets[ME].received) == ("SO_O", ME, "O")


def test_every_untried_letter_of_the_kind_is_on_offer_in_the_phrase_or_not():
    assert solving("casa de", "A", "VOWEL").on_offer(ME) == "EIOU"
    assert solving("casa de", "C", "CONSONANT").on_offer(ME) == CONSONANTS.replace("C", "")


def test_a_chosen_hit_keeps_the_turn_and_a_chosen_miss_passes_it():
    duel = solving("sol", "VOWEL")
    assert (duel.choose(ME, "O").board(ME), duel.choose(ME, "O").turn) == ("_O_", ME)
    assert duel.choose(ME, "U").turn == RIVAL
    assert refused(duel.choose, ME, "S") == "not_allowed"


def test_with_all_of_one_kind_uncovered_the_side_chooses_from_the_other():
    duel = solving("sol", "S", "L", "CONSONANT")
    assert (duel.last.outcome, duel.on_offer(ME)) == ("no_consonants", VOWELS)
    duel = solving("sol", "O", "VOWEL")
    assert (duel.last.outcome, duel.on_offer(ME)) == ("no_vowels", CONSONANTS)


def test_lose_turn_passes_the_turn():
    assert solving("sol", "LOSE_TURN").turn == RIVAL


def test_the_tile_of_a_received_letter_is_discarded_and_the_side_draws_again():
    duel = draw(solving("sol", "RECEIVE").give(RIVAL, "S"), "S")
    assert (duel.last.outcome, duel.turn, len(duel.sheets[ME].bowl)) == ("discarded", ME, 29)


def test_the_tile_of_a_chosen_letter_is_discarded_even_if_it_missed():
    duel = draw(solving("sol", "VOWEL").choose(ME, "U"), "LOSE_TURN", "U")
    assert (duel.last.outcome, duel.turn) == ("discarded", ME)


@pytest.mark.parametrize("tile", ["RECEIVE", "CONSONANT", "VOWEL"])
def test_once_nothing_is_hidden_a_special_tile_has_no_effect_and_the_turn_is_kept(tile):
    duel = solving("sol", *"SOL", tile)
    assert (duel.last.outcome, duel.pending, duel.turn) == ("no_effect", None, ME)


def test_a_right_guess_wins_and_ends_the_duel():
    duel = solving("sol").guess(ME, "sol")
    assert duel.winner == ME
    assert refused(duel.draw, ME, LoadedDice()) == refused(duel.concede, ME) == "not_allowed"


def test_a_wrong_guess_passes_the_turn_and_is_noted():
    duel = solving("sol", "S").guess(ME, "sal")
    assert (duel.winner, duel.turn, duel.sheets[ME].guesses) == (None, RIVAL, ("SAL",))


@pytest.mark.parametrize("tile", ["RECEIVE", "VOWEL"])
def test_no_guess_or_draw_while_a_letter_is_to_be_given_or_chosen(tile):
    duel = solving("sol", tile)
    assert refused(duel.guess, ME, "sol") == refused(duel.draw, ME, LoadedDice()) == "not_allowed"


def test_case_spaces_signs_and_accents_do_not_count_in_a_guess():
    assert solving("¿Qué más, tía?", "A").guess(ME, "quemas TIÁ!").winner == ME


def test_enye_is_not_n_in_a_guess():
    assert solving("año").guess(ME, "ano").last.outcome == "wrong"


@pytest.mark.parametrize("slip", ["so", "sola", "col"])
def test_a_guess_that_cannot_fit_the_board_is_a_slip_and_is_refused(slip):
    assert refused(solving("sol", "S").guess, ME, slip) == "does_not_fit"


def test_a_tried_letter_in_a_hidden_box_is_a_wrong_guess_and_not_a_slip():
    assert solving("sol", "S").guess(ME, "sos").last.outcome == "wrong"


def test_a_fully_uncovered_phrase_must_still_be_guessed():
    duel = solving("sol", *"SOL")
    assert (duel.board(ME), duel.winner) == ("SOL", None)
    assert duel.guess(ME, duel.board(ME)).winner == ME


def test_with_an_empty_bowl_guessing_is_all_that_is_left():
    duel = solving("sol")
    duel = replace(duel, sheets=(replace(duel.sheets[ME], bowl=frozenset()), duel.sheets[RIVAL]))
    assert (duel.may(ME, "draw"), duel.may(ME, "guess")) == (False, True)
    assert duel.sheets[ME].tried == LETTERS


@pytest.mark.parametrize("side", [ME, RIVAL])
@pytest.mark.parametrize("tile", ["S", "RECEIVE", "VOWEL"])
def test_a_side_may_concede_at_any_point_of_play(side, tile):
    assert solving("sol", tile).concede(side).winner == 1 - side
