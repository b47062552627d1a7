"""Everything that is true of a party, as immutable values.

A change makes new values and shares the rest, so `is` tells what a command touched.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeVar

from party.game.duel import Duel
from party.game.phrase import Phrase

Language = Literal["es", "en"]
Format = Literal["stage", "tables"]
Phase = Literal["theme", "writing", "waiting", "playing", "story"]
Sides = tuple[tuple[str, ...], tuple[str, ...]]

T = TypeVar("T")


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    match: str | None = None
    # A place in the line for a rival: the lowest has waited longest.
    ready: int | None = None


@dataclass(frozen=True)
class Match:
    """Two sides, from the theme to the stories. The wire calls this a duel."""

    id: str
    sides: Sides
    # The party time at which `phase` began.
    since: float
    # A place in the line for the stage.
    ticket: int
    phase: Phase = "theme"
    suggestions: tuple[str, ...] = ()
    theme: str | None = None
    proposer: int | None = None
    phrases: tuple[Phrase | None, Phrase | None] = (None, None)
    duel: Duel | None = None
    # Who made the latest proposal or move.
    mover: str | None = None
    finished: frozenset[str] = frozenset()

    @property
    def players(self) -> tuple[str, ...]:
        return self.sides[0] + self.sides[1]

    @property
    def live(self) -> bool:
        """Whether it is in play or in its stories, which is what takes a stage."""
        return self.phase in ("playing", "story")

    def side_of(self, player: str | None) -> int | None:
        return 0 if player in self.sides[0] else 1 if player in self.sides[1] else None


@dataclass(frozen=True)
class Claim:
    """A browser's request for a player's seat. Both it and the host are shown the number."""

    number: int
    player: str


@dataclass(frozen=True)
class Wifi:
    name: str
    password: str


@dataclass(frozen=True)
class Settings:
    language: Language = "es"
    format: Format = "stage"
    # The address that the host picked for the links, if any.
    address: str | None = None
    wifi: Wifi | None = None


@dataclass(frozen=True)
class Counters:
    """The last number given out of each kind. None is ever used twice."""

    player: int = 0
    match: int = 0
    ticket: int = 0
    claim: int = 0


@dataclass(frozen=True)
class Party:
    code: str
    settings: Settings = Settings()
    counters: Counters = Counters()
    players: Mapping[str, Player] = field(default_factory=dict)
    # Open matches only, oldest first.
    matches: Mapping[str, Match] = field(default_factory=dict)
    # Whose each seat is; None once it is lost. A seat is known by a key, never by its token.
    seats: Mapping[str, str | None] = field(default_factory=dict)
    # By the seat that asks.
    claims: Mapping[str, Claim] = field(default_factory=dict)
    # The themes suggested since the suggestions last ran out.
    suggested: frozenset[str] = frozenset()

    @cached_property
    def featured(self) -> Match | None:
        """The match on the board: the one that holds the stage, else the oldest."""
        matches = self.matches.values()
        return next((match for match in matches if match.live), next(iter(matches), None))

    def numbered(self, kind: Literal["player", "match", "ticket", "claim"]) -> tuple["Party", int]:
        """The next number of a kind, and the party that has given it out."""
        number = getattr(self.counters, kind) + 1
        return replace(self, counters=replace(self.counters, **{kind: number})), number

    def with_players(self, *players: Player) -> "Party":
        return replace(self, players={**self.players, **{each.id: each for each in players}})

    def with_match(self, match: Match) -> "Party":
        return replace(self, matches={**self.matches, match.id: match})


def without(values: Mapping[str, T], key: str) -> Mapping[str, T]:
    return {each: value for each, value in values.items() if each != key}


def with_side(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    return (value, pair[1]) if side == 0 else (pair[0], value)


def touched(before: Mapping[str, T], after: Mapping[str, T]) -> Iterator[str]:
    """The keys that were added, replaced or dropped."""
    if before is not after:
        yield from (key for key, value in after.items() if before.get(key, before) is not value)
        yield from before.keys() - after.keys()
