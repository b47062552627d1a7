"""What an evening leaves for the album, beside its phrases."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from party.room.people.state import Merit

VotedAward = Literal["funniest", "moving"]
VOTED: tuple[VotedAward, ...] = get_args(VotedAward)
AwardName = Literal[VotedAward, Merit]


class Snapshot(Struct, frozen=True):
    """One of the old photos in the host's shoebox."""

    photo: str
    caption: str | None = None


class FrontMatter(Struct, frozen=True):
    """What the host prepared for a chapter, beside its phrases."""

    dedication: str | None = None
    # The cover's, and the guest of honour's.
    photo: str | None = None
    honoree_photo: str | None = None
    shoebox: tuple[Snapshot, ...] = ()


class Chapter(Struct, frozen=True):
    title: str | None
    honoree_name: str | None
    # By the laptop's calendar, as 2026-12-25.
    day: str
    # The winners: players, or for what the room votes on, phrases. None until they are known.
    awards: Mapping[AwardName, tuple[str, ...]] | None = None
    # The guest of honour's id, if they ever joined, and the phrase that they will remember.
    honoree: str | None = None
    remembered: str | None = None
    # The names of the guests who were there with no phone.
    also_there: tuple[str, ...] = ()
    # It stays empty until the room has seen it, so that no download spoils a surprise.
    front: FrontMatter = FrontMatter()
    # The id of the plan that its evening was started from.
    plan: str | None = None
    # True until a guest's phrase has come up. An evening that ends so leaves no chapter.
    is_a_trial: bool = False
    # Whether it has all the keepsakes that its evening began with. It gets them at the album.
    is_complete: bool = False
    # The plan's entries and photos that the host has deleted from it, so that none comes back.
    taken_out: tuple[str, ...] = ()
    # How many guests had arrived when its evening ended, or None until then.
    last_arrival: int | None = None
