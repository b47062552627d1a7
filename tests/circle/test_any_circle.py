"""Seeded circles in which people do anything, or nothing, and come and go."""

import dataclasses
import json
from itertools import combinations
from random import Random

import pytest

from party.game.phrase import Phrase
from party.room.activities.circle.base import written
from party.room.values import replace
from tests.support.random_commands import fields_for
from tests.support.room import Room, saved_and_read
from tests.support.size import sized

SEEDS = range(sized(9, 400))


class AnyCircle:
    def __init__(self, seed):
        self.dice = dice = Random(seed)
        self.room = Room(Random(seed))
        self.people = self.room.join(*map(str, range(dice.randint(3, 10))))
        self.room.host.does("open_circle", theme="Mar").does(
            "set_pace", pace=dice.choice(["normal", "slow"])
        )
        for person in self.people[: -(-2 * len(self.people) // 3)]:
            person.does(
                "circle_write", phrase=fields_for("circle_write", self.room, person, dice)["phrase"]
            )
        self.liveliness = dice.choice([0, 0.3, 0.9, 0.9])

    def steps(self):
        """Goes on until the circle has closed, with no help from the host."""
        room, dice = self.room, self.dice
        for _ in range(4000):
            if room.circle is None:
                return
            yield
            person, luck = dice.choice(self.people), dice.random()
            if luck < 0.02:
                person.refused(dice.choice(["quit", "join"]), name=str(dice.random())[:9])
            elif luck < self.liveliness:
                wishes = [each for each in person.me["actions"] if each.startswith("circle")]
                wish = dice.choice(wishes or ["circle_draw"])
                person.refused(wish, **fields_for(wish, room, person, dice))
            else:
                joined = [each for each in self.people if each.context.player]
                gone = dice.sample(joined, dice.choice([0, 0, len(joined) // 2, len(joined)]))
                room.wait(dice.choice([1, 7, 70]), gone)
        raise AssertionError("the circle never ended")

    def views(self, party, but=()):
        kept, self.room.party = self.room.party, party
        viewers = (*self.people, self.room.host, self.room.board)
        views = [view for view in (each.view for each in viewers) if view["me"]["id"] not in but]
        self.room.party = kept
        return views


@pytest.mark.parametrize("seed", SEEDS)
def test_once_two_thirds_have_written_it_ends_and_can_be_saved_at_every_step(seed):
    circle = AnyCircle(seed)
    for _ in circle.steps():
        party = circle.room.party
        assert saved_and_read(party) == party
    assert all(each.number for each in circle.room.party.contributions.values())


def with_other_secrets(party):
    """The same party, but for every hidden letter and every phrase that is still to come."""
    other = Phrase.write("otra frase muy distinta")
    party = party.with_contributions(
        *(replace(each, phrase=other) for each in written(party).values() if not each.number)
    )
    circle = party.floor
    if circle.phase == "solving":
        sheet = circle.solo.sheet
        untried = next(each for each in "ÑWXZQKJYVHGFDBCPMTLRNSAEIOU" if each not in sheet.tried)
        phrase = Phrase.write(circle.solo.board.replace("_", untried))
        solo = dataclasses.replace(circle.solo, sheet=dataclasses.replace(sheet, phrase=phrase))
        circle = replace(circle, solo=solo)
    return party.with_state(circle)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_no_hidden_letter_and_no_phrase_to_come_reaches_anyone_but_its_author(seed):
    """A view that is the same whatever the secrets are can tell nothing of them."""
    circle = AnyCircle(seed)
    for _ in circle.steps():
        party = circle.room.party
        pairs = zip(circle.views(party), circle.views(with_other_secrets(party)), strict=True)
        for view, other in pairs:
            entry, own = written(party).get(view["me"]["id"]), view["me"]["circle"]
            if own and own["typed"]:
                assert own["typed"] == entry.phrase.typed
                other["me"]["circle"]["typed"] = other["me"]["written"]["text"] = own["typed"]
            assert json.dumps(view) == json.dumps(other)


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_before_the_vote_swapping_two_unnamed_authors_changes_no_other_guests_view(seed):
    circle = AnyCircle(seed)
    for _ in circle.steps():
        party = circle.room.party
        state, entries = party.floor, written(party)
        unnamed = [author for author, each in entries.items() if not each.number]
        if state.phase not in ("writing", "solving") or len(unnamed) < 2:
            continue
        one, two = circle.dice.choice(list(combinations(unnamed, 2)))
        swap = {one: two, two: one}
        played = frozenset(swap.get(each, each) for each in state.played)
        swapped = party.with_contributions(
            replace(entries[one], author=two), replace(entries[two], author=one)
        ).with_state(replace(state, author=swap.get(state.author, state.author), played=played))
        # Once the writing is over, not even the two can tell from their own screens.
        but = (one, two) if state.phase == "writing" else ()
        assert circle.views(swapped, but) == circle.views(party, but)
