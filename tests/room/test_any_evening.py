"""Random commands from random viewers, at both formats."""

import json
from contextlib import suppress
from random import Random

import msgspec
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from party.game.refusal import Refusal
from party.room.rules import RULES
from party.room.state import Party
from tests.support.room import Room, seal
from tests.support.size import sized

NAMES = [each.name for each in RULES.values()]
# What moves a duel along is picked more often than what ends one.
WEIGHTS = {"draw": 30, "accept": 30, "write": 30, "choose": 30, "give": 30, "predict": 8, "join": 8}
WEIGHTS |= {"propose": 10, "ready": 10, "finish": 6, "share": 6, "begin": 20, "deal": 6, "pair": 4}


class Evening(RuleBasedStateMachine):
    @initialize(format=st.sampled_from(["stage", "tables"]), seed=st.integers(0, 999))
    def open(self, format, seed):
        self.room = Room(Random(seed))
        self.room.host.does("configure", format=format)
        self.people = [self.room.device(f"seat {number}") for number in range(9)]
        self.viewers = [*self.people, self.room.host, self.room.board]
        for number, person in enumerate(self.people[:7]):
            person.does("join", name=str(number))
        self.marks = 0

    def marked(self, length):
        """A text that nothing else holds."""
        self.marks += 1
        return ("".join("BCDFGHJKLM"[int(digit)] for digit in f"{self.marks:04}") * 9)[:length]

    @rule(seed=st.integers(0, 2**32))
    def several_commands(self, seed):
        dice = Random(seed)
        for _ in range(6):
            self.a_command(dice, dice.choice(self.viewers))
            self.nobody_is_in_two_duels()

    def a_command(self, dice, viewer):
        view, party = viewer.view, self.room.party
        offered = [name for name in view["me"]["actions"] if name in NAMES]
        wild = not offered or dice.random() < 0.15
        name = (
            dice.choice(NAMES)
            if wild
            else dice.choices(offered, [WEIGHTS.get(n, 1) for n in offered])[0]
        )
        players = dice.sample([*party.players, "p0", "p0", "p0"], 3)
        switch = dice.random() < 0.3
        fields = {
            **dict.fromkeys(("paused", "blank", "locked", "podium"), switch),
            **dict.fromkeys(("ready", "shared"), not switch),
            "name": self.marked(4).lower(),
            "theme": (view["duel"] or {}).get("theme") or "tema",
            # Ñ, W and X pad a phrase and a guess apart, so that neither can be the other.
            "phrase": self.marked(4) + "ÑWXAEIOUPQRS",
            "text": self.marked(4) + "ZZZAEIOUPQRS",
            "letter": dice.choice(view["me"]["letters"] or "A"),
            "player": players[0],
            "sides": [players[:1], players[1 : dice.randint(2, 3)]],
            "side": dice.randrange(2),
            "size": dice.randint(1, 2),
            "claim": party.counters.claim,
            "format": dice.choice(["stage", "tables"]),
            "players": players[:1],
            **{key: (view["duel"] or {}).get(key) for key in ("teller", "asked", "shuffles")},
            "level": "easy",
        }
        if name in ("cancel", "predict") and party.matches:
            fields["duel"] = party.featured.id if party.featured else next(iter(party.matches))
        refusal = viewer.refused(name, **fields)
        assert refusal or name in offered

    @rule(seconds=st.sampled_from([1, 60, 200, 400]), gone=st.sets(st.integers(0, 8)))
    def time_passes(self, seconds, gone):
        self.room.wait(seconds, [self.people[n] for n in gone if self.people[n].context.player])

    @invariant()
    def nobody_is_in_two_duels(self):
        party = self.room.party
        places = [(p, m.id) for m in party.matches.values() for s in (0, 1) for p in m.staying(s)]
        assert sorted(places) == sorted((p.id, p.match) for p in party.players.values() if p.match)

    @invariant()
    def a_stage_holds_one_public_duel(self):
        assert sum(not match.private for match in self.room.party.live) <= 1

    @invariant()
    def no_phrase_or_prediction_leaks(self):
        party = self.room.party
        for viewer in self.viewers:
            view = viewer.view
            me, seen = view["me"]["id"], json.dumps(view, ensure_ascii=False)
            for match in party.matches.values():
                public = match is party.featured or me in match.players
                for side, phrase in enumerate(match.phrases):
                    known = me in match.sides[side] or (public and match.phase == "story")
                    found = public and match.duel and "_" not in match.duel.board(1 - side)[:5]
                    assert known or found or not phrase or phrase.boxes[:5] not in seen
            for each in party.predictions.values():
                assert each.player == me or each.guess not in seen

    @invariant()
    def the_state_can_be_saved(self):
        party = self.room.party
        assert msgspec.json.decode(msgspec.json.encode(party), type=Party) == party

    def teardown(self):
        """Not stuck: with no host, and everyone else frozen or gone, two guests get to play."""
        if not hasattr(self, "room"):
            return
        room = self.room
        room.host.does("podium", podium=False).does("lock", locked=False)
        room.host.does("pause", paused=False).does("set_theme", theme=None)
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


Evening.TestCase.settings = settings(max_examples=sized(40, 600), stateful_step_count=50)
TestEvening = Evening.TestCase
