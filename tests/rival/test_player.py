"""The computer in a room with no server, answering the views that it is shown."""

import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from party.game.phrase import Phrase
from party.rival.player import ComputerPlayer
from party.rival.stock import stock
from party.rival.tactics import move
from party.room.activities.duels.computers import computer_seat
from party.room.rules import as_message
from party.themes import built_in
from party.views.computer import question_for
from tests.support.guests import next_move
from tests.support.room import Room
from tests.support.server import ROOT

CHILDHOOD = "Historias de la infancia"


class Machine:
    def __init__(self, room, level="normal", **options):
        (self.person,) = room.join("Ana")
        self.person.does("challenge", level=level, **options)
        self.seat, self.rival, self.sent = (
            room.device(computer_seat("p2")),
            ComputerPlayer(Random(1)),
            [],
        )

    def acts(self):
        """Until it has nothing more to do."""
        while self.seat.context.player:
            commands = list(map(as_message, self.rival.answer(question_for(self.seat.context))))
            if not commands:
                break
            self.sent += commands
            for command in commands:
                self.seat.does(**command)
        return self.person.duel

    def starts(self, phrase):
        self.person.does("accept", theme=self.acts()["theme"]).does("write", phrase=phrase)
        return self.acts()


@pytest.mark.parametrize("language", ["es", "en"])
def test_it_has_80_phrases_or_more_each_with_a_theme_and_a_tale(language):
    entries = stock(language)
    assert len({Phrase.write(entry.phrase).boxes for entry in entries}) >= 80
    assert all(entry.theme in built_in() and all(entry.tale) for entry in entries)


@pytest.mark.parametrize("language", ["es", "en"])
def test_it_has_two_phrases_for_each_theme_that_it_covers(language):
    assert min(Counter(entry.theme for entry in stock(language)).values()) >= 2


def test_it_plays_no_phrase_twice_in_a_party_though_its_process_starts_again(room):
    machine, played = Machine(room), []
    for _ in range(3):
        machine.rival = ComputerPlayer(Random(1))
        while machine.person.phase == "theme":
            machine.person.does("propose", theme=CHILDHOOD)
            machine.acts()
        machine.person.does("write", phrase="sol").does("concede")
        played.append((machine.seat.me["typed"], machine.person.duel["remark"]))
        machine.person.does("rematch")
        machine.acts()
    assert len({phrase for phrase, _ in played}) == 3
    assert [remark for _, remark in played] == [None, None, "off_theme"]


def test_it_speaks_now_and_then_and_a_person_never_gets_its_lines(room):
    machine = Machine(room)
    cues = [machine.starts("sol")["computers_cue"]]
    room.dice.tiles += ["W", "LOSE_TURN"]
    for seat, command in [
        (machine.person, "draw"),
        (machine.seat, "draw"),
        (machine.seat, "concede"),
    ]:
        cues.append(seat.does(command).duel["computers_cue"])
    assert cues == ["hello", None, "lost_turn", "you_won"]
    assert room.duel("Bo", "Cai")[0].duel["computers_cue"] is None


def test_it_is_listed_as_a_player_proposes_first_and_writes_on_the_theme(room):
    machine = Machine(room, language="en")
    theme = machine.starts("sol")["theme"]
    assert machine.person.view["party"]["players"][1]["name"] == "The Machine"
    (entry,) = (each for each in stock("en") if each.phrase == machine.seat.me["typed"])
    assert built_in()[entry.theme].title["en"] == theme
    assert entry.tale[0] not in str(machine.person.view)
    assert machine.person.does("concede").duel["sides"][1]["tale"] == list(entry.tale)


def test_it_accepts_a_theme_that_it_has_a_phrase_on(room):
    machine = Machine(room)
    machine.person.does("propose", theme=CHILDHOOD.upper())
    assert (machine.acts()["phase"], machine.acts()["remark"]) == ("writing", None)


def test_with_nothing_on_a_theme_it_says_so_once_and_then_plays_off_it(room):
    machine = Machine(room)
    machine.person.does("propose", theme="Mi tía Remedios")
    duel = machine.acts()
    assert (duel["remark"], duel["proposer"], duel["phase"]) == ("no_phrase", 1, "theme")
    machine.person.does("propose", theme="Mi tía Remedios")
    duel = machine.acts()
    assert (duel["remark"], duel["theme"]) == ("off_theme", "Mi tía Remedios")
    assert duel["sides"][1]["sealed"]


def test_it_needs_no_finish_takes_a_rematch_and_leaves_with_its_match(room):
    machine = Machine(room)
    machine.starts("sol")
    machine.person.does("concede").does("rematch")
    assert machine.acts()["id"] == "d2"
    machine.starts("mar")
    view = machine.person.does("concede").does("finish").view
    assert (view["duel"], len(view["party"]["players"]), view["lobby"]["standings"]) == (
        None,
        1,
        [],
    )


def test_nobody_can_take_its_seat_or_speak_for_it(room):
    machine = Machine(room)
    assert room.device("new").refused("claim", player="p2") == "not_allowed"
    assert machine.person.refused("remark", remark="off_theme") == "not_allowed"


def test_the_host_can_fill_tables_with_it(room):
    ana, bo, cai = room.join("Ana", "Bo", "Cai")
    for players in ([ana.id, bo.id], [cai.id]):
        room.host.does("fill_table", players=players, level="easy")
    names = [player["name"] for player in ana.view["party"]["players"][3:]]
    assert names == ["La Máquina", "La Máquina 2"]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize("phrase", ["Xochiquétzal Wojtyla", "la casa de pesa", "zzkq ñ", "ke"])
def test_it_finishes_on_names_and_made_up_words_and_never_repeats_a_guess(level, phrase):
    machine = Machine(Room(Random(4)), level)
    person = machine.person
    machine.starts(phrase)
    while person.phase == "playing":
        # A person who never gets it.
        wrong = person.duel["sides"][0]["board"].replace("_", "Ñ")
        type, fields = (
            next_move(person.view, wrong) if person.can("give") else ("guess", {"text": wrong})
        )
        person.does(type, **fields)
        machine.acts()
    guesses = [command["text"] for command in machine.sent if command["type"] == "guess"]
    assert (person.duel["winner"], len(guesses)) == (1, len(set(guesses)))


def decision(
    board, tried, their_board="____ __ ___", level="hard", actions=("draw", "guess"), **me
):
    machine = Machine(Room(), level)
    machine.starts("sol")
    asked = question_for(machine.seat.context)
    asked.me = replace(asked.me, **{"phrase": "SOPA DE AJO", **me})
    asked.actions = actions
    asked.own.board, asked.own.tried, asked.other.board = board, tried, their_board
    return as_message(move(asked))


def test_it_chooses_the_letter_that_is_likeliest_to_uncover_something():
    assert decision("GRAC_AS", "GRACS", actions=["choose"], letters="EIOU")["letter"] == "I"


def test_it_gives_the_letter_that_helps_least():
    assert decision("__", "", "SO__ D_ __O", actions=["give"])["letter"] == "E"


def test_it_dares_more_when_the_other_side_is_close_and_at_a_higher_level():
    def guesses(their_board, level):
        boards = [("LA _ASA", "LAS"), ("MI _ATO", "MIATO"), ("EL _A_O", "ELAO"), ("__ SO_", "SO")]
        return sum(decision(*each, their_board, level)["type"] == "guess" for each in boards)

    assert guesses("SOPA DE A_O", "hard") > guesses("____ __ ___", "hard")
    assert guesses("SOPA DE A_O", "hard") > guesses("SOPA DE A_O", "easy")


def test_it_does_not_use_its_own_stock_to_solve():
    script = "import sys, party.rival.tactics; print('party.rival.stock' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"False"


@pytest.mark.release
def test_the_levels_benchmark_runs():
    command = [sys.executable, "-m", "benchmarks.levels", "--duels", "4"]
    assert "hard against normal | 4" in subprocess.check_output(command, cwd=ROOT, text=True)
