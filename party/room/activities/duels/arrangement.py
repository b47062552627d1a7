"""The two ways to arrange duels: one at a time on the stage, or all at once at private tables."""

from typing import NamedTuple

from party.room.activities.duels.base import find, line, live, matches, own_match, round_of
from party.room.activities.duels.state import Match, Phase
from party.room.context import Context
from party.room.state import Party, once_per_state

# Pairs in line at which one stage has become a long wait, at about eight minutes a duel.
_LONG_QUEUE = 3


class Billing(NamedTuple):
    """What the audience's own views need of the featured match. No move changes it."""

    id: str
    phase: Phase
    players: tuple[str, ...]
    left: frozenset[str]
    last_trusted: int | None


def at_tables(party: Party) -> bool:
    current = round_of(party)
    return (current.kind if current else party.settings.format) == "tables"


def admits_duels(party: Party) -> bool:
    """Whether guests and the host may arrange a new duel."""
    return not (party.floor or party.act_spec or party.settings.podium)


@once_per_state
def featured(party: Party) -> Match | None:
    """The match on the TV: the first table to be shared, or the stage's holder, or the oldest."""
    if party.floor is not round_of(party):
        return None
    if at_tables(party):
        shared = (match for match in matches(party) if all(match.shared))
        return min(shared, key=lambda match: match.ticket, default=None)
    options = (*live(party), *matches(party))
    return next((each for each in options if all(each.shared) or not each.private), None)


@once_per_state
def billing(party: Party) -> Billing | None:
    match = featured(party)
    if match is None:
        return None
    return Billing(match.id, match.phase, match.players, match.left, match.last_trusted)


def shown_to(context: Context) -> Match | None:
    """The match on this actor's screen: their own, or else the one on the TV."""
    billed = billing(context.party)
    return own_match(context) or (billed and find(context.party, billed.id))


def tables(party: Party) -> list[Match]:
    """The matches of which the room sees only a summary."""
    return [match for match in matches(party) if match.private]


def scene(party: Party) -> str:
    match = featured(party)
    # Tables that are finishing are more to look at than a pair that has not begun on the stage.
    if tables(party) and not (match and (match.duel or at_tables(party))):
        return "tables"
    if match is None:
        return "lobby"
    return "stories" if match.phase == "story" else "duel"


def queue(party: Party) -> list[Match]:
    """The matches that must wait for others to end, the next one first."""
    public = (match for match in matches(party) if not match.private)
    preparing = (match for match in public if match.phase in ("theme", "writing"))
    return [] if at_tables(party) else [*line(party), *preparing]


def queue_is_long(party: Party) -> bool:
    return admits_duels(party) and not at_tables(party) and len(matches(party)) > _LONG_QUEUE
