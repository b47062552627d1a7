"""A guest's name: one that nobody else has, and in a moderated party, a neutral one until then."""

from collections.abc import Container
from itertools import count

from party.game.refusal import Refusal
from party.room.context import Facts
from party.room.labels import MAX_NAME, likeness, read_label
from party.room.moderation import record
from party.room.moderation.state import Item
from party.room.people.state import arrival_of
from party.room.state import Party
from party.room.values import replace


def read_free(party: Party, typed: str, owner: str | None = None) -> str:
    name = read_label(typed, MAX_NAME)
    if likeness(name) in _taken(party, owner):
        raise Refusal("name_taken")
    return name


def ask_for(party: Party, wishes: dict[str, str], facts: Facts) -> Party:
    """Gives each of these players that name, or a neutral one for as long as it must wait."""
    taken = set(map(likeness, wishes.values()))
    if party.settings.moderated:
        taken |= _taken(party, *wishes)
    for player, name in wishes.items():
        earlier = party.players[player].name_item
        party, item = record.submit(party, Item(player, "name", name), facts, instead_of=earlier)
        if item is None:
            party = settle(party, player, name, vetted=False)
        else:
            meanwhile = _neutral(party, player, taken, facts)
            taken.add(likeness(meanwhile))
            waiting = replace(party.players[player], name=meanwhile, name_item=item)
            party = party.with_players(waiting)
    return party


def settle(party: Party, player: str, name: str, vetted: bool) -> Party:
    """Gives a player a name that does not wait for the host."""
    named = replace(party.players[player], name=name, name_item=None, vetted=vetted)
    return party.with_players(named)


def _neutral(party: Party, player: str, taken: Container[str], facts: Facts) -> str:
    """A stand-in name such as "Player 3", with the player's own number unless that is taken."""
    word = facts.say(party.settings.language, "neutral_name")
    options = (f"{word} {number}" for number in count(arrival_of(player)))
    return next(each for each in options if likeness(each) not in taken)


def _taken(party: Party, *owners: str | None) -> set[str]:
    """The names that others have or are waiting for, so that allowing one never makes twins."""
    others = [each for each in party.players.values() if each.id not in owners]
    asked = [party.record[each.name_item] for each in others if each.name_item]
    waiting = [each.text for each in asked if each.outcome == "waiting"]
    return set(map(likeness, [each.name for each in others] + waiting))
