"""What a rule is handed: the party, who is acting, and the facts that are not part of the state."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from party.room.state import Language, Match, Party, Player
from party.room.themes import Library


class Actor(NamedTuple):
    """The host, the holder of a seat (taken or not yet), or a mere watcher."""

    seat: str | None = None
    host: bool = False
    # Whether the host's page asked for the queue of a moderated party.
    reviews: bool = False


WATCHER = Actor()
HOST = Actor(host=True)
REVIEWER = Actor(host=True, reviews=True)


@dataclass(frozen=True)
class Facts:
    # Party time.
    now: float
    dice: Random
    themes: Library
    # Players, as `Presence` tells them apart.
    gone: frozenset[str] = frozenset()
    away: frozenset[str] = frozenset()
    absent: frozenset[str] = frozenset()
    # Those that the interface has text for.
    languages: tuple[Language, ...] = ()
    # By the laptop's calendar, as 2026-12-25.
    day: str = ""


def people_at(party: Party, facts: Facts) -> list[Player]:
    """Those who are here now, which the computer never is."""
    players = party.players.values()
    return [each for each in players if not each.computer and each.id not in facts.absent]


class Context:
    """The party as one actor stands in it."""

    def __init__(self, party: Party, actor: Actor, facts: Facts) -> None:
        self.party = party
        self.actor = actor
        self.facts = facts
        self.player = party.players.get(party.seats.get(actor.seat or "") or "")
        self.match = party.matches.get(self.player.match or "") if self.player else None
        self.phase = self.match.phase if self.match else None

    @property
    def available(self) -> list[Player]:
        """Those who are here and in no match."""
        return [each for each in people_at(self.party, self.facts) if not each.match]

    @property
    def me(self) -> Player:
        """The acting player, for a rule that only players are admitted to."""
        assert self.player is not None
        return self.player

    @property
    def place(self) -> tuple[Match, int]:
        """The actor's match and side, for a rule that only its players are admitted to."""
        assert self.match is not None
        return self.match, self.match.side_of(self.me.id) or 0
