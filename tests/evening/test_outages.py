"""Phones are cut off, or the disk fails, in each step of each occasion, and nothing is lost.

The guests are those of the simulation, and the session and its presence are the real ones.
"""

from functools import cache
from itertools import cycle

import pytest

from benchmarks.evenings.simulation import simulate
from party.room.activities.circle import base as circles
from party.room.activities.duels.base import live
from party.room.commands import StopEvening
from party.room.context import HOST
from party.room.evening.planning import CLOSING
from party.room.occasions import OCCASIONS
from party.room.people import calls
from party.room.people.presence import ASLEEP_AFTER
from tests.support.room import matches_of
from tests.support.size import sized

# In "waking", all phones are cut off, and come back one at a time over half a minute.
MISHAPS = ["all", "half", "one", "disk", "waking"]
SECONDS = [30, 70, 180]


def step_of(party):
    return party.evening.kind, party.floor.phase


class Outage:
    """Begins with the first tick of its step, and notes all that could be lost to it."""

    def __init__(self, step=None, mishap=None, seconds=0):
        self.step, self.mishap, self.seconds = step, mishap, seconds
        self.steps, self.cut, self.until = {}, set(), None
        self.told_in, self.missed = set(), set()
        self.before = self.began_at = None

    def __call__(self, room):
        party, self.room = room.party, room
        self.steps[step_of(party)] = None
        self.missed.update(each.id for each in party.players.values() if each.missed_call)
        if step_of(party)[1] == "story" or any(each.phase == "story" for each in live(party)):
            self.told_in.add(party.evening.act)
        # A simulated guest is now and then too slow to write, with a phone that works.
        if party.floor.overtime and not room.session.facts.offline:
            self.told_in.add(party.evening.act)
        if self.until is None and step_of(party) == self.step:
            self.begin(room)
        elif self.until and room.now < self.until:
            self.check(self.before, party, room)
        elif self.until and self.mishap == "waking" and room.session.facts.offline:
            self.check_the_stories(self.before, party, room)
        room.disk.full = self.mishap == "disk" and room.now < (self.until or 0)
        if self.before and party.evening.kind == "final" and not matches_of(self.before):
            self.check_the_finalists(party)
        self.before = party

    def begin(self, room):
        guests = list(room.ids)
        # Whoever is cut off first is someone whom the step needs.
        guests.sort(key=lambda guest: room.party.players[guest].match is None)
        count = {"half": len(guests) // 2, "one": 1, "disk": 0}.get(self.mishap)
        self.cut, self.until = set(guests[:count]), room.now + self.seconds
        self.began_at = room.now
        room.phones.cut_off(self.cut, self.seconds, spread=30 if self.mishap == "waking" else 0)

    def check(self, before, party, room):
        is_noticed = room.now - self.began_at > ASLEEP_AFTER + 1
        clock = party.clock
        if self.mishap == "disk":
            assert step_of(party) == step_of(before)
            assert not clock or clock.left(room.session.facts.now) > 0 or self.is_held(room)
        elif self.mishap == "all" and clock and is_noticed and step_of(party) == step_of(before):
            assert self.is_held(room), "a clock is running with nobody there"
        for match in matches_of(before).values():
            self.check_the_turn(match, matches_of(party).get(match.id), party)
        if (
            circles.find(before)
            and circles.find(party)
            and circles.find(before).number == circles.find(party).number
        ):
            drew = circles.find(party).solo != circles.find(before).solo
            assert not (drew and is_noticed and circles.find(party).mover in self.cut)

    def check_the_stories(self, before, party, room):
        """No table is closed in the middle of a story while all who are at it are still asleep."""
        for match in live(before):
            if match.teller is not None and room.session.facts.offline >= match.people:
                assert match.id in matches_of(party)

    def check_the_turn(self, match, after, party):
        """A table is ended only by the round's clock, and the stage not even by that."""
        if match.phase == "story" or self.missed.intersection(match.players):
            return
        assert after or party.floor.overtime or self.before.floor.overtime
        if match.duel and not match.private and not match.last_guesses:
            is_theirs = self.cut.issuperset(match.sides[match.duel.to_move])
            assert not is_theirs or (after.duel, after.last_guesses) == (match.duel, None)

    def check_the_finalists(self, party):
        points = party.earned.get("champion", {})
        counted = sorted(points.get(each, 0) for each in party.players if each not in self.missed)
        for match in matches_of(party).values():
            assert all(points.get(each, 0) >= counted[-2] for each in match.players)

    @staticmethod
    def is_held(room):
        return calls.hold_on(room.party, room.session.facts) is not None


def play(occasion, outage):
    return simulate(occasion, 2 if occasion == "two" else 6, 20, 0, locking=0, each_tick=outage)


@cache
def steps_of(occasion):
    play(occasion, undisturbed := Outage())
    return list(undisturbed.steps)[:-1]


def check_an_evening(occasion, step, mishap, seconds):
    outcome = play(occasion, outage := Outage(step, mishap, seconds))
    party = outage.room.party
    assert (outage.until is not None, outcome.lost) == (True, 0)
    assert outage.missed <= outage.cut
    assert not outage.missed or (mishap in ("half", "one") and seconds > calls.CALL_SECONDS)
    # Each act of the programme came to a story. Only a repeat may be shed, for the time.
    kinds = [act.kind for act in party.evening.acts]
    assert [*dict.fromkeys(kinds)] == [*dict.fromkeys(act.kind for act in outcome.programme)]
    assert outage.missed or outage.told_in == {
        at for at, kind in enumerate(kinds) if kind not in CLOSING
    }
    assert outage.missed or mishap in ("half", "one") or outcome.wrote == outcome.guests
    outage.room.session.run(HOST, StopEvening())
    awards = outage.room.party.chapters[party.evening.id].awards
    for award, points in party.earned.items() if party.act_spec.occasion.is_ranked else ():
        best = {each for each in points if points[each] == max(points.values())}
        if len(best) <= 3 and not (award == "champion" and occasion == "two"):
            assert set(awards[award]) == best


@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.parametrize("occasion", OCCASIONS)
def test_no_act_turn_sealed_phrase_or_award_is_lost_but_to_a_missed_call(occasion, mishap):
    """The quick size takes each step with waking and two other mishaps, at one length each."""
    turn = MISHAPS.index(mishap)
    lengths, steps = cycle(SECONDS[turn % 3 :] + SECONDS), list(steps_of(occasion))
    is_waking = mishap == "waking"
    for step in steps if is_waking else sized(steps[turn % 2 :: 2], steps):
        for seconds in sized([180 if is_waking else next(lengths)], SECONDS):
            print(step, seconds)
            check_an_evening(occasion, step, mishap, seconds)


@pytest.mark.parametrize("mishap", ["all", "disk"])
def test_the_check_fails_if_party_time_does_not_stand_still(monkeypatch, mishap):
    steps_of("party")
    monkeypatch.setattr(calls, "hold_on", lambda *_: None)
    with pytest.raises(AssertionError):
        check_an_evening("party", ("tables", "writing"), mishap, 180)
