"""What is true of an evening."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from party.room.activities.state import Brief, Floor
from party.room.themes.theme import LearnersLevel, Topic

Occasion = Literal["party", "celebration", "team", "class", "two"]
# The last act of every programme. It is no activity: its card stays up until the host moves on.
ALBUM = "album"
# For two or for a class: which themes they would like.
Preference = Literal["couples", "friends", LearnersLevel]


class SentIn(Struct, frozen=True):
    """A phrase from someone who is far away or has no phone, as the host typed it."""

    name: str
    phrase: str
    # A few lines of its story.
    note: str | None = None
    photo: str | None = None
    voice: str | None = None
    # Whether its sender agreed to its being in the album.
    kept: bool = False


class Plan(Struct, frozen=True):
    """What the host has prepared. Until Start, nobody else is sent any of it."""

    occasion: Occasion
    # Two people are asked no length.
    minutes: int | None = None
    title: str | None = None
    honoree: str | None = None
    honoree_name: str | None = None
    pack: Preference | None = None
    # How many are expected.
    guests: int | None = None
    # These are played first. `seed` fixes the order of the rest, so that the host can be shown it.
    themes: tuple[str, ...] = ()
    seed: int | None = None
    dedication: str | None = None
    # The cover's, and the guest of honour's.
    photo: str | None = None
    honoree_photo: str | None = None
    sent_in: tuple[SentIn, ...] = ()

    @property
    def is_prepared(self) -> bool:
        """Whether it is more than the answers of a host in a hurry."""
        return any((self.themes, self.dedication, self.photo, self.honoree_photo, self.sent_in))


class Act(Struct, frozen=True):
    # One of an activity's `acts`, or `ALBUM`.
    kind: str
    size: int = 0
    # Its theme, or for two people, one for each of their first duels.
    topics: tuple[Topic, ...] = ()
    # How many of the phrases that were sent in it takes.
    sent_in: int = 0


class Card(Floor, frozen=True, kw_only=True, tag="card"):
    """The announcement with which each act opens."""

    phase: str = "card"

    @property
    def is_a_show(self) -> bool:
        return True


class Evening(Struct, frozen=True):
    id: str
    occasion: Occasion
    # How long it should last, and the party time from which that is counted.
    seconds: float
    began: float
    acts: tuple[Act, ...]
    packs: tuple[str, ...]
    honoree: str | None = None
    honoree_name: str | None = None
    # What it was started from, which the host gets back if they stop it unplayed.
    plan: Plan | None = None

    act: int = 0
    # Whether this act has got past its writing.
    played: bool = False
    # The seconds that the acts after this one should take.
    reserved: float = 0
    # Each player's place as the previous act began, and as this one did.
    places_before: Mapping[str, int] = {}
    places: Mapping[str, int] = {}

    @property
    def kind(self) -> str:
        return self.acts[self.act].kind

    @property
    def brief(self) -> Brief:
        return self.brief_for(self.acts[self.act])

    def brief_for(self, act: Act) -> Brief:
        return Brief(
            self.id,
            act.kind,
            act.size,
            act.topics,
            act.sent_in,
            self.began + self.seconds - self.reserved,
            self.packs,
            self.honoree,
            self.honoree_name,
            is_for_two=self.acts[0].kind == "stage",
            is_a_class=self.occasion == "class",
            is_ranked=all(each.kind != "tribute" for each in self.acts),
        )
