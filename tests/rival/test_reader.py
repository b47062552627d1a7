"""The rival's reading of a board."""

import random
import subprocess
import sys
from itertools import pairwise, product

import pytest

from benchmarks import reading as benchmark
from party.game.alphabet import HIDDEN, LETTERS, letter_of, letters_of
from party.game.phrase import Phrase
from party.rival import suggest
from party.rival.reader.lattice import Lattice
from party.rival.reader.model import model_of
from party.rival.reader.slots import OTHER, slots_of
from tests.support import sentences
from tests.support.server import ROOT

AWKWARD = [
    "Mi tía escondía caramelos en el costurero.",
    "Grandad's shed smelled of oranges - and glue.",
    "Xqzwk Brzęczyk ñañaña",
    "¿¡Ça va, İpek!? (rock'n'roll) 'sí'... $&@",
    "a",
    "w" * 120,
    "y o " * 30,
]


def all_but(letters):
    return "".join(letter for letter in LETTERS if letter not in letters)


def without(hidden, typed, language, **options):
    """The reading of a phrase once every other letter has been tried."""
    tried = all_but(hidden)
    return suggest(Phrase.write(typed).board(tried), tried, language, **options)


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("vocabulary", [None, 300, 0])
@pytest.mark.parametrize("typed", AWKWARD)
def test_any_board_is_filled_with_untried_letters(typed, vocabulary, language):
    phrase = Phrase.write(typed)
    order = "".join(random.Random(typed).sample(LETTERS, len(LETTERS)))
    for count in range(len(LETTERS) + 1):
        tried, untried = order[:count], set(order[count:])
        board = phrase.board(tried)
        reading = suggest(board, tried, language, vocabulary=vocabulary)
        for box, filled in zip(board, reading.text, strict=True):
            assert letter_of(filled) in untried if box == HIDDEN else filled == box
        assert 0 <= reading.confidence <= 1
        assert set(reading.odds) == set(reading.boxes) == untried
        assert sum(reading.boxes.values()) == pytest.approx(board.count(HIDDEN))
        assert all(0 <= reading.odds[x] <= min(1, reading.boxes[x] + 1e-9) for x in untried)


def test_an_uncovered_board_is_certain():
    reading = suggest("¡ZUMBAQUI!", "ZUMBAQI", "es")
    assert (reading.text, reading.confidence) == ("¡ZUMBAQUI!", 1.0)
    assert not any(reading.odds.values())


@pytest.mark.parametrize(
    ("language", "typed", "hidden"),
    [
        ("es", "Las noches frías", "AO"),
        ("es", "Los días fríos", "AO"),
        ("es", "Yo bailo", "AO"),
        ("es", "Ellas bailan", "SN"),
        ("es", "¿Dónde está mi pingüino?", "OAUD"),
        ("es", "Nos escondíamos en el jardín", "IJCM"),
        ("es", "Una cancion de mi pais", "CNP"),
        ("en", "I didn't know my grandmother's name", "DTSKM"),
        ("en", "He was eating an apple", "WNPH"),
        ("en", "We fell asleep on the bus", "WFPB"),
    ],
)
def test_it_reads_with_grammar(language, typed, hidden):
    assert without(hidden, typed, language).text == Phrase.write(typed).boxes


def test_it_is_sure_of_plain_words_and_not_of_made_up_ones():
    assert without("BZXKP", "Mi abuela hacía pan", "es").confidence > 0.9
    assert without("BZXKP", "Mi zrublik hacía pan", "es").confidence < 0.5


def test_the_odds_point_at_the_missing_letter():
    reading = without("BXKW", "El bebé de mi abuela", "es")
    assert reading.odds["B"] > 0.99 > 0.05 > reading.odds["X"]
    assert reading.boxes["B"] == pytest.approx(3, abs=0.1)


def test_a_small_vocabulary_lacks_rare_words():
    assert without("MCLGRTSN", "murciélago", "es").text == "MURCIÉLAGO"
    child = without("MCLGRTSN", "murciélago", "es", vocabulary=500)
    assert letters_of(child.text) != "MURCIELAGO"
    assert child.confidence < 0.5


def test_it_tries_every_filling_before_it_repeats_a_wrong_guess():
    wrong = []
    for _ in range(3**3):
        wrong.append(without("CSP", "casa, sol", "es", wrong=wrong).text)
    assert len(set(map(letters_of, wrong))) == len(wrong)
    assert without("CSP", "casa, sol", "es", wrong=wrong).text in wrong


def test_a_wrong_guess_counts_whatever_its_accents_and_signs():
    first = without("TDM", "mi día", "es")
    second = without("TDM", "mi día", "es", wrong=["MIDIA!"])
    assert first.text == "MI DÍA" != second.text
    assert second.odds["D"] < first.odds["D"]


def test_a_wrong_guess_that_no_longer_fits_changes_nothing():
    assert without("TD", "mi tía", "es", wrong=["SU TÍA"]) == without("TD", "mi tía", "es")


def test_the_lattice_agrees_with_weighing_every_path():
    model, tried = model_of("es"), all_but("AOE")
    slots = slots_of("L_ G_T_", tried.lower(), "aeo", model, None)
    paths = {}
    nodes = [[(word, *tag) for word in slot.candidates for tag in word.tags] for slot in slots]
    for path in product(*nodes):
        weight = 1.0
        for (before, its_tag, _), (word, tag, part) in pairwise(path):
            rest, lifts = model.pairs.get(before.spelling, (1, {}))
            lift = rest * model.lifts[its_tag][tag] + lifts.get(word.spelling, 0)
            weight *= word.weight * part * lift
        spellings = tuple(word.spelling for word, _, _ in path)
        paths[spellings] = paths.get(spellings, 0) + weight
    total = sum(paths.values())
    lattice = Lattice(slots, model)
    for spelling, chance in lattice.chances[1].items():
        assert chance == pytest.approx(sum(w for p, w in paths.items() if p[1] == spelling) / total)
    chance, best = lattice.likeliest(3)[0]
    assert tuple(best) == max((path for path in paths if OTHER not in path), key=paths.get)
    assert chance == pytest.approx(paths[tuple(best)] / total, rel=0.01)


def test_it_refuses_what_it_cannot_read():
    with pytest.raises(ValueError, match="cannot read"):
        suggest("___", "", "fr")
    with pytest.raises(ValueError, match="every letter"):
        suggest("___", LETTERS, "es")


def run(code):
    line = [sys.executable, "-c", code]
    return subprocess.run(line, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def test_importing_loads_no_word_list():
    loaded = run("import sys, party.rival; print(*sys.modules)").split()
    assert not {"wordfreq", "symspellpy"} & set(loaded)


def test_another_process_reads_the_same():
    call = "suggest('_A _A_A _E _I A__E_A', 'AEI', 'es')"
    there = run(f"from party.rival import suggest; print(ascii({call}))")
    assert there.strip() == ascii(suggest("_A _A_A _E _I A__E_A", "AEI", "es"))


def test_the_benchmark_runs_without_a_corpus(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(sentences, "CORPUS", tmp_path)
    benchmark.main(["--quick"])
    assert "Lead" in capsys.readouterr().out
