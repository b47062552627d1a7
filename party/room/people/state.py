"""What is true of the people at a party."""

from typing import Literal

from msgspec import Struct

from party.room.people.faces import Face
from party.room.values import replace

# The languages that the computer can read and write.
ComputerLanguage = Literal["es", "en"]
Level = Literal["easy", "normal", "hard"]
# News for one player, most often of why they are back in the lobby.
Note = Literal[
    "left",
    "cancelled",
    "declined",
    "circle_over",
    "circle_empty",
    "not_played",
    "not_played_but_kept",
    "out_of_time",
    "teammate_left",
    "teammate_removed",
    "taken_out",
]
# What points are earned for in an evening. Each has an award, and the champion's counts them all.
Merit = Literal["champion", "final", "duellist", "solver", "detective", "bluffer", "oracle"]


class Computer(Struct, frozen=True):
    level: Level
    language: ComputerLanguage


class Consent(Struct, frozen=True):
    """A guest's standing answers: may their phrases go in the album, and their voice be kept?"""

    album: bool
    voice: bool | None = None


class Player(Struct, frozen=True):
    id: str
    name: str
    face: Face
    computer: Computer | None = None
    # One of a rehearsal's own guests.
    pretend: bool = False
    consent: Consent | None = None
    # The id of the duel that they are in.
    match: str | None = None
    # A place in the line for a rival: the lowest has waited longest.
    ready: int | None = None
    invites: str | None = None
    note: Note | None = None
    # Tells a note from an earlier one of its kind.
    notes: int = 0
    met: frozenset[str] = frozenset()
    wins: int = 0
    points: int = 0
    # Whether they have a phrase to keep.
    has_told: bool = False
    has_duelled: bool = False
    # Whether the party went on without them. It lasts until their phone is seen.
    missed_call: bool = False
    # Whether the host allowed this name. While one is waiting or sent back, `name` is neutral.
    vetted: bool = False
    name_item: str | None = None

    @property
    def has_a_phone(self) -> bool:
        return not (self.computer or self.pretend)

    @property
    def has_played(self) -> bool:
        return self.has_duelled or self.has_told or self.points > 0

    def told_of(self, note: Note) -> "Player":
        return replace(self, note=note, notes=self.notes + 1)

    def at_rest(self, note: Note | None = None) -> "Player":
        """The player with no request for a duel."""
        return replace(self, ready=None, invites=None, note=note)


class FormerGuest(Struct, frozen=True):
    """Someone who has left the party, as the album and the report remember them."""

    name: str
    face: Face
    # False if they never played, or the host put them out.
    on_the_cover: bool
    # Whether a moderated party may show the name.
    vetted: bool
    # For one who quit: the seat that brings them back, and all that they had when they left.
    seat: str | None = None
    as_left: Player | None = None


class Sender(Struct, frozen=True):
    """Someone whose phrase the host typed in. They have no seat, and are not counted or called."""

    name: str
    face: Face
    # Whether they are in the room with no phone, and so tell their own story.
    is_here: bool = False
    # Whether the host says that they agreed to their voice being kept.
    agrees_to_voice: bool = False
    # Whether their phrase is saved for the end of the evening.
    is_last: bool = False
    # The key of their entry in the host's plan.
    entry: str | None = None


class Claim(Struct, frozen=True):
    """A browser's request for a player's seat. Both it and the host are shown the number."""

    number: int
    player: str


class Call(Struct, frozen=True):
    """The room's wait for sleeping phones. Its times are in `Facts.awake`, and it is not saved."""

    # Those who are not back yet.
    who: tuple[str, ...]
    since: float
    # When the first phone of the room was awake for it.
    first_woke: float | None = None
    # Whether it has had its time since then, after which any guest may end it.
    overdue: bool = False
    # When it will end by itself. It is counted from when most of the room is awake.
    ends: float | None = None


def arrival_of(player: str) -> int:
    """A player's place in the order of arrival. The id tells it even after they have left."""
    return int(player.removeprefix("p"))
