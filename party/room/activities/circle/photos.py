"""A round about the shoebox: each writer is dealt a few old photos, and writes about one."""

from collections import Counter

from party.game.refusal import Refusal
from party.room.activities.circle.base import present
from party.room.activities.circle.state import Circle
from party.room.album.state import Snapshot
from party.room.context import Facts
from party.room.state import Party
from party.room.values import replace

A_HAND = 3


def deal(party: Party, circle: Circle, facts: Facts) -> Circle:
    """Gives a hand to each writer who has none, from the photos that have been dealt least.

    Everyone's first photo is dealt before anyone's second. Many writers take their first, and so
    those differ as far as they can.
    """
    if circle.hands is None or circle.phase != "writing":
        return circle
    newcomers = (each for each in present(party) if each not in circle.hands)
    new: dict[str, tuple[str, ...]] = dict.fromkeys(newcomers, ())
    if not new:
        return circle
    pile = [each.photo for each in _shoebox(party)]
    dealt = Counter(photo for hand in circle.hands.values() for photo in hand)
    for _ in range(min(A_HAND, len(pile))):
        for player, hand in new.items():
            facts.dice.shuffle(pile)
            photo = min((each for each in pile if each not in hand), key=dealt.__getitem__)
            dealt[photo] += 1
            new[player] = (*hand, photo)
    return replace(circle, hands={**circle.hands, **new})


def hand_of(party: Party, circle: Circle, player: str) -> list[Snapshot]:
    """The photos that a player may write about just now."""
    hand = circle.hands.get(player, ()) if circle.hands and circle.phase == "writing" else ()
    by_id = {each.photo: each for each in _shoebox(party)} if hand else {}
    return [by_id[each] for each in hand if each in by_id]


def picked(hand: list[Snapshot], photo: str | None) -> str | None:
    """The photo that a phrase is about. A writer who names none gets the first of their hand."""
    offered = [each.photo for each in hand]
    if photo is not None and photo not in offered:
        raise Refusal("not_allowed")
    return photo or next(iter(offered), None)


def _shoebox(party: Party) -> tuple[Snapshot, ...]:
    return party.act_spec.front.shoebox if party.act_spec else ()
