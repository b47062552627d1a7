"""The host's own things: the plan, their themes, and the record of which themes were played."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from party.room.album.state import Snapshot
from party.room.occasions import OCCASIONS, OccasionName
from party.room.occasions.occasion import Occasion
from party.room.themes.theme import LearnersLevel, Wording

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
    # Whether they agreed to their voice note, or the recording of their story, staying with it.
    voice_kept: bool = False
    # Whether they are in the room with no phone, and whether it is saved for the end.
    here: bool = False
    last: bool = False


class Plan(Struct, frozen=True):
    """What an evening is started from. Until Start, nobody but the host is sent any of it."""

    occasion: OccasionName
    # Two people are asked no length.
    minutes: int | None = None
    title: str | None = None
    honoree: str | None = None
    honoree_name: str | None = None
    # Whether a guest of honour with no phone agrees to their last word being recorded and kept.
    honoree_kept: bool = False
    pack: Preference | None = None
    # How many are expected.
    guests: int | None = None
    # These are played first. `seed` fixes the order of the rest.
    themes: tuple[str, ...] = ()
    seed: int | None = None
    # By title, the host's own questions for a theme.
    questions: Mapping[str, tuple[str, ...]] = {}
    dedication: str | None = None
    # The cover's, and the guest of honour's.
    photo: str | None = None
    honoree_photo: str | None = None
    sent_in: tuple[SentIn, ...] = ()
    shoebox: tuple[Snapshot, ...] = ()

    @property
    def kind(self) -> Occasion:
        return OCCASIONS[self.occasion]

    @property
    def has_keepsakes(self) -> bool:
        """Whether it holds a dedication, a photo or a sent-in phrase: things meant for someone."""
        return any((self.dedication, self.photo, self.honoree_photo, self.sent_in, self.shoebox))


class Entry(SentIn, frozen=True, kw_only=True):
    """A sent-in phrase in the saved plan, where it may still be unfinished."""

    key: str

    @property
    def is_blank(self) -> bool:
        return not (
            f"{self.name}{self.phrase}{self.note or ''}".strip() or self.photo or self.voice
        )


class ThemeChoice(Struct, frozen=True):
    pack: Preference | None
    themes: tuple[str, ...]


class SavedPlan(Plan, frozen=True, kw_only=True):
    """The host's one plan, with what is remembered about it."""

    id: str
    sent_in: tuple[Entry, ...] = ()
    # The code of the only party in which the id in `honoree` means anyone.
    honoree_at: str | None = None
    # The code of the party at which the host said that the guest of honour is none of the players.
    no_phone_at: str | None = None
    # The occasion that its keepsakes were added for, or None until one has been picked or played.
    made_for: OccasionName | None = None
    # The day on which it was played to its album, and the guest of honour that it had then.
    played_on: str | None = None
    played_for: str | None = None
    # The themes that were chosen under each occasion that the host has since looked away from.
    set_aside: Mapping[OccasionName, ThemeChoice] = {}
    # For each set of packs, the ids of the themes that follow the chosen ones, as first shown.
    proposed: Mapping[str, tuple[str, ...]] = {}
    # For each set of packs, the place in that list of the theme that senders are asked to write on.
    # It is noted once, so that a change of length or of headcount cannot change that theme.
    circle_at: Mapping[str, int] = {}
    # By the key that the pages know it by, the title of each theme that was typed over.
    retitled: Mapping[str, str] = {}
    # Saved spellings, which the book prints beside their texts.
    spellings: Mapping[str, str] = {}

    @property
    def is_blank(self) -> bool:
        """Whether the host has typed and uploaded nothing for it."""
        chosen = (self.themes, *(each.themes for each in self.set_aside.values()))
        return not any((self.title, self.honoree_name, self.has_keepsakes, *chosen))

    def key_of(self, title: str) -> str:
        """What tells a theme from the others, wherever it is moved and however it is retitled."""
        # A title is its own key, unless a theme that was typed over still has it as its key.
        unchanged = f"{title}+" if title in self.retitled else title
        return next((key for key, each in self.retitled.items() if each == title), unchanged)


class HostThings(Struct, frozen=True):
    """What belongs to the laptop. Every party sees the same, and no party's file holds any."""

    plan: SavedPlan | None = None
    themes: tuple[Wording, ...] = ()
    # The ids of the themes that have been played, in any party.
    played: frozenset[str] = frozenset()
    # One more with each change to the plan, so that a page knows to ask again. It is not saved.
    revision: int = 0


class Leftovers(Struct, frozen=True):
    """Things of the host's that were found in a party's file, and that they have not taken over."""

    plan: SavedPlan | None = None
    # The plan from which the party's unfinished evening was started.
    started: SavedPlan | None = None
    themes: tuple[Wording, ...] = ()
    played: frozenset[str] = frozenset()

    @property
    def plans(self) -> list[SavedPlan]:
        """The leftover plans, with any that is blank last."""
        return sorted(filter(None, (self.plan, self.started)), key=lambda each: each.is_blank)
