"""Seeded evenings in which people arrive, leave and do nothing, and the host only presses Start."""

from random import Random

import pytest

from party.room.moderation import record
from party.room.occasions import OCCASIONS
from party.room.people import calls
from tests.support.classes import allow_all
from tests.support.random_commands import send_one
from tests.support.room import Room, matches_of, saved_and_read
from tests.support.size import sized


@pytest.mark.parametrize("seed", range(sized(10, 600)))
def test_it_always_reaches_the_close_with_no_host(seed):
    dice, room = Random(seed), Room(Random(seed))
    people = [room.device(f"seat {number}") for number in range(12)]
    for number, person in enumerate(people[: dice.randint(2, 9)]):
        person.does("join", name=str(number))
    occasion, minutes = list(OCCASIONS)[seed % len(OCCASIONS)], dice.choice([15, 20, 45, 90])
    room.host.does("start_evening", occasion=occasion, minutes=minutes, honoree="p1")
    liveliness = dice.choice([0, 0.5, 0.9, 0.95])
    while room.party.evening.kind != "album":
        assert room.awake < 24 * 3600, room.party.evening
        if dice.random() < liveliness:
            send_one(room, dice.choice(people), dice)
        else:
            joined = [each for each in people if each.context.player]
            gone = dice.sample(joined, dice.choice([0, 0, 0, len(joined) // 2, len(joined)]))
            room.wait(dice.choice([2, 10, 70]), gone)
        # Two people have no clock, and go on until they have had enough.
        if room.party.evening.kind == "stage" and room.awake > 3600:
            dice.choice(people).refused("leave")
        # With too few people it waits for some to come back.
        if calls.hold_on(room.party, room.facts) == "company":
            dice.choice(people).refused("join", name=str(dice.random())[:9])
        # A class waits for its teacher, who does nothing but allow.
        if record.queue(room.party) and dice.random() < 0.3:
            allow_all(room)
        party = room.party
        places = [
            (p, m.id) for m in matches_of(party).values() for s in (0, 1) for p in m.staying(s)
        ]
        assert sorted(places) == sorted((p.id, p.match) for p in party.players.values() if p.match)
        assert saved_and_read(party) == party
    assert (room.matches, room.circle) == ({}, None)
