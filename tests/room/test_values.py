"""The room's own `replace` does what the standard one would."""

import dataclasses

import msgspec
import pytest

from party.room.faces import Face
from party.room.state import Party, Player
from party.room.values import replace

ANA = Player("p1", "Ana", Face(0, 0), invites="p2")


def test_it_makes_the_same_value_and_leaves_the_old_one():
    ours, standard = replace(ANA, wins=2), dataclasses.replace(ANA, wins=2)
    assert (ours, hash(ours), ANA.wins) == (standard, hash(standard), 0)
    assert msgspec.json.encode(ours) == msgspec.json.encode(standard)


def test_what_was_cached_in_the_old_value_is_worked_out_again():
    built, loaded = Party("KXRT"), msgspec.json.decode('{"code": "KXRT"}', type=Party)
    for party in (built, loaded):
        assert party.invited == set()
        assert replace(party, players={"p1": ANA}).invited == {"p2"}


def test_a_field_that_does_not_exist_is_refused():
    with pytest.raises(TypeError, match="wnis"):
        replace(ANA, wnis=2)
