"""What a rule is handed: the party, who is acting, and the facts that are not part of the state."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from msgspec import Struct

from party.room.equipment import Speaker
from party.room.people.state import Player
from party.room.state import HOSTS, Language, Party, once_per_state
from party.room.themes.theme import Library


class Actor(NamedTuple):
    """The host, the holder of a seat (taken or not yet), or a mere watcher."""

    seat: str | None = None
    host: bool = False
    # Whether the host's page asked for the queue of a moderated party.
    reviews: bool = False


WATCHER = Actor()
HOST = Actor(host=True)
REVIEWER = Actor(host=True, reviews=True)


class Facts(Struct, frozen=True):
    # Party time.
    now: float
    dice: Random
    themes: Library
    # Gives the text with a key in a language.
    say: Callable[[Language, str], str] = lambda _language, key: key
    # The players who have no connection, by how long that has lasted: see `presence.py`.
    offline: frozenset[str] = frozenset()
    asleep: frozenset[str] = frozenset()
    away: frozenset[str] = frozenset()
    gone: frozenset[str] = frozenset()
    # The languages that the interface has text for.
    languages: tuple[Language, ...] = ()
    # By the laptop's calendar, as 2026-12-25.
    day: str = ""
    # Each player's device, where it is known. Those who share a phone have the same.
    devices: Mapping[str, str] = {}
    # The seconds for which the laptop has been awake. Unlike party time, they pass during a call.
    awake: float = 0
    saving_fails: bool = False
    speaker: Speaker | None = None
    # The connection of the host's page that holds the microphone.
    microphone: str | None = None


@once_per_state
def in_the_room(party: Party) -> dict[str, Player]:
    """The guests whom an evening or a circle counts and waits for, asleep or not."""
    return {each.id: each for each in party.people if not each.missed_call}


class Context:
    """The party as one actor stands in it."""

    def __init__(self, party: Party, actor: Actor, facts: Facts) -> None:
        self.party = party
        self.actor = actor
        self.facts = facts
        self.player = party.players.get(party.seats.get(actor.seat or "") or "")
        # The activity's state in which that player has a seat of their own.
        self.seated_in = party.activities.get(self.player.match or "") if self.player else None

    @property
    def me(self) -> Player:
        """The acting player, for a rule that only players are admitted to."""
        assert self.player is not None
        return self.player

    @property
    def owner(self) -> str:
        """The id under which this actor's uploads and spellings are kept."""
        return HOSTS if self.actor.host else self.me.id


def is_host(context: Context) -> bool:
    return context.actor.host


def is_player(context: Context) -> bool:
    return context.player is not None
