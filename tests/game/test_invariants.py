"""Random duels, and what must hold at each of their steps."""

from dataclasses import replace
from itertools import pairwise
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from party.game.alphabet import CONSONANTS, LETTERS, VOWELS, letter_of
from party.game.duel import Duel
from party.game.phrase import Phrase
from party.game.tiles import TILES
from party.room import values
from tests.support.room import Room

phrases = st.text(LETTERS + "ÁÉÜÇ   ¿?,", min_size=1, max_size=40).map(lambda text: text + "ó")
seeds = st.integers(0, 2**32)


def a_move(duel, dice):
    """Any legal move, right guesses only once nothing is hidden."""
    side, board = duel.turn, duel.board(duel.turn)
    if duel.pending == "give":
        return duel.give(1 - side, dice.choice(duel.on_offer(1 - side)))
    if duel.pending:
        return duel.choose(side, dice.choice(duel.on_offer(side)))
    if duel.may(side, "draw") and dice.random() < 0.9:
        return duel.draw(side, dice)
    return duel.guess(side, board.replace("_", dice.choice(LETTERS)))


def steps_of(first, second, seed):
    dice = Random(seed)
    steps = [Duel.start(Phrase.write(first), Phrase.write(second), dice)]
    while steps[-1].winner is None and len(steps) < 500:
        steps.append(a_move(steps[-1], dice))
    return steps


@given(phrases, phrases, seeds)
def test_every_duel_can_end(first, second, seed):
    assert steps_of(first, second, seed)[-1].winner is not None


@given(phrases, phrases, seeds)
def test_tiles_are_conserved(first, second, seed):
    drawn = ([], [])
    for duel in steps_of(first, second, seed)[1:]:
        if duel.last.tile:
            drawn[duel.last.side].append(duel.last.tile)
        for side in (0, 1):
            assert sorted([*drawn[side], *duel.sheets[side].bowl]) == sorted(TILES)


@given(phrases, phrases, seeds, st.sampled_from([0, 1]))
def test_an_uncovered_box_never_closes(first, second, seed, side):
    boards = [duel.board(side) for duel in steps_of(first, second, seed)]
    for before, after in pairwise(boards):
        assert all(was in ("_", now) for was, now in zip(before, after, strict=True))


@settings(max_examples=40)
@given(phrases, phrases, seeds)
def test_swapping_a_hidden_untried_letter_changes_no_view_but_the_authors(first, second, seed):
    room, dice = Room(), Random(seed)
    author, solver = room.duel("Ana", "Íñigo", phrases=(first, second))
    others = [solver, *room.join("Eva"), room.board, room.host]
    match = author.match
    written = room.party.contributions[match.phrase_id(0)]

    def views(duel, people):
        sealed = values.replace(written, phrase=duel.sheets[0].phrase)
        room.party = room.party.with_state(values.replace(match, duel=duel)).with_contributions(
            sealed
        )
        return [person.view for person in people]

    for duel in steps_of(first, second, seed)[:-1]:
        boxes, board = duel.sheets[0].phrase.boxes, duel.board(1)
        hidden = [place for place, box in enumerate(board) if box == "_"]
        if not hidden:
            break
        place = dice.choice(hidden)
        kind = VOWELS if letter_of(boxes[place]) in VOWELS else CONSONANTS
        for letter in sorted(set(kind) - {boxes[place], *duel.sheets[1].tried})[:1]:
            phrase = Phrase.write(boxes[:place] + letter + boxes[place + 1 :])
            swapped = replace(duel, sheets=(replace(duel.sheets[0], phrase=phrase), duel.sheets[1]))
            assert views(swapped, others) == views(duel, others)
            assert views(swapped, [author]) != views(duel, [author])
