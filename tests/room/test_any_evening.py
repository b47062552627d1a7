"""Random commands from random viewers, at both formats."""

import json
from contextlib import suppress
from random import Random

import pytest

from party.game.refusal import Refusal
from party.room.activities.circle import base as circles
from party.room.activities.duels.arrangement import featured
from party.room.activities.duels.base import live, predictions_for, written_by
from party.room.evening.planning import TEACHING_CARD
from tests.support.dice import LoadedDice
from tests.support.evenings import go_to, to_the_next_story
from tests.support.random_commands import NAMES, send_one
from tests.support.room import Room, matches_of, saved_and_read, seal
from tests.support.size import sized


class Evening:
    def __init__(self, seed):
        self.room = Room(Random(seed))
        self.room.host.does("configure", format=["stage", "tables"][seed % 2])
        self.people = [self.room.device(f"seat {number}") for number in range(9)]
        self.viewers = [*self.people, self.room.host, self.room.board]
        for number, person in enumerate(self.people[:7]):
            person.does("join", name=str(number))

    def several_commands(self, dice):
        for _ in range(6):
            send_one(self.room, dice.choice(self.viewers), dice)
            self.nobody_is_in_two_duels()

    def time_passes(self, dice):
        gone = [
            each for each in dice.sample(self.people, dice.randint(0, 9)) if each.context.player
        ]
        self.room.wait(dice.choice([1, 60, 200, 400]), gone)

    def nobody_is_in_two_duels(self):
        party = self.room.party
        places = [
            (p, m.id) for m in matches_of(party).values() for s in (0, 1) for p in m.staying(s)
        ]
        assert sorted(places) == sorted((p.id, p.match) for p in party.players.values() if p.match)

    def a_stage_holds_one_public_duel(self):
        assert sum(not match.private for match in live(self.room.party)) <= 1

    def no_phrase_or_prediction_leaks(self):
        party = self.room.party
        for viewer in self.viewers:
            view = viewer.view
            me, seen = view["me"]["id"], json.dumps(view, ensure_ascii=False)
            for match in matches_of(party).values():
                public = match is featured(party) or me in match.players
                for side, phrase in enumerate(written_by(party, match, each) for each in (0, 1)):
                    phrase = phrase and phrase.phrase
                    known = me in match.sides[side] or (public and match.phase == "story")
                    found = public and match.duel and "_" not in match.duel.board(1 - side)[:9]
                    assert known or found or not phrase or phrase.boxes[:9] not in seen
            for author, entry in circles.written(party).items():
                came_up = self.room.circle and author in self.room.circle.played
                assert author == me or came_up or entry.phrase.boxes[:9] not in seen.upper()
            for match in matches_of(party):
                for sealed in predictions_for(party, match).sealed:
                    assert all(p == me or each.guess not in seen for p, each in sealed.items())

    def the_state_can_be_saved(self):
        party = self.room.party
        assert saved_and_read(party) == party

    def nobody_is_stuck(self):
        """With no host, and everyone else frozen or gone, two guests get to play."""
        room = self.room
        room.host.refused("stop_evening")
        room.host.refused("close_circle")
        room.host.does("podium", podium=False).does("lock", locked=False)
        room.host.does("pause", paused=False).does("set_theme", theme=None)
        room.host.does("moderate", moderated=False)
        first, second = room.join("first", "second")
        first.does("invite", player=second.id)
        second.does("invite", player=first.id)
        seal(first, second)
        gone = [each for each in self.people if each.context.player and each.id in room.gone]
        for _ in range(2):
            room.wait(900, gone)
            with suppress(Refusal):
                first.does("begin")
        assert first.phase == "playing"


@pytest.mark.parametrize("seed", range(sized(10, 600)))
def test_nothing_leaks_nobody_is_in_two_duels_and_nobody_is_stuck(seed):
    dice, evening = Random(seed), Evening(seed)
    for _ in range(50):
        dice.choice([evening.several_commands] * 2 + [evening.time_passes])(dice)
        evening.nobody_is_in_two_duels()
        evening.a_stage_holds_one_public_duel()
        evening.no_phrase_or_prediction_leaks()
        evening.the_state_can_be_saved()
    evening.nobody_is_stuck()


def skip_to_the_vote(evening):
    """Chance alone seldom gets two phrases kept and a vote under way."""
    room, people = evening.room, evening.people[:7]
    room.host.does("start_evening", occasion="team", minutes=20)
    room.wait(TEACHING_CARD)
    for person in people:
        person.refused("write", phrase="sol")
    room.host.does("end_round")
    for person in (each for each in people if each.me["told"]):
        person.does("keep", told=person.me["told"]["id"], kept=True)
    go_to(room, "awards")


def skip_to_the_last_word(evening):
    """It is being recorded, and is kept."""
    room, honoree = evening.room, evening.people[0]
    room.host.does("start_evening", occasion="celebration", minutes=45, honoree=honoree.id)
    honoree.does("consent", album=True, voice=True)
    room.record()
    go_to(room, "tribute")


def leave_a_plan_unfinished(evening):
    room = evening.room
    room.host.does("plan_evening", occasion="party", minutes=45, dedication="Para ti")
    room.host.does("start_evening")
    room.wait(TEACHING_CARD)
    for person in evening.people[:7]:
        person.does("circle_write", phrase="sol")
    to_the_next_story(room)
    evening.viewers += [room.host] * 9


def alone_at_the_writing(evening):
    """Only two are left, who have agreed on a theme."""
    for person in evening.people[2:7]:
        person.does("quit")
    ana, bo = (each.does("ready", ready=True) for each in evening.people[:2])
    ana.does("propose", theme="Mar")
    evening.viewers = [ana, bo.does("accept", theme="Mar"), evening.room.host, evening.people[8]]


def call_a_sleeper(evening):
    evening.room.host.does("start_evening", occasion="team", minutes=20)
    evening.room.wait(TEACHING_CARD, gone=evening.people[:1])
    evening.viewers += [evening.room.host] * 9


def solve_in_a_circle(evening):
    evening.room.dice = LoadedDice("A", "VOWEL")
    evening.room.host.does("open_circle", theme="Mar")
    for person in evening.people[:7]:
        person.does("circle_write", phrase="la casa blanca")
    evening.room.wait(5)
    evening.viewers = [each for each in evening.people if each.can("circle_draw")]


def wait_for_the_stage(evening):
    evening.room.host.does("configure", format="stage")
    ana, _ = evening.room.duel("Ana", "Bo")
    evening.viewers += evening.room.duel("Cai", "Dan")
    ana.does("concede").does("finish")


def moderate(evening):
    evening.room.host.does("moderate", moderated=True)


HEAD_STARTS = (
    *(skip_to_the_vote, call_a_sleeper, skip_to_the_last_word, moderate),
    *(alone_at_the_writing, solve_in_a_circle, wait_for_the_stage, leave_a_plan_unfinished),
)


def test_random_evenings_obey_every_command_and_win_by_a_guess():
    obeyed, winning_moves = set(), set()
    # The computer alone may remark, and only an upgraded party has leftovers.
    wanted = (set(NAMES) - {"remark", "take_leftovers", "drop_leftovers"}, {"guess", "concede"})
    for seed in range(70):
        if (obeyed, winning_moves) == wanted:
            break
        dice, evening = Random(seed), Evening(seed)
        HEAD_STARTS[seed % len(HEAD_STARTS)](evening)
        for _ in range(500):
            name, refusal = send_one(evening.room, dice.choice(evening.viewers), dice)
            obeyed |= set() if refusal else {name}
            duels = (match.duel for match in live(evening.room.party))
            winning_moves |= {duel.last.type for duel in duels if duel.winner is not None}
    assert (wanted[0] - obeyed, winning_moves) == (set(), wanted[1])
