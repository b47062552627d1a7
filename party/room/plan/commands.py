"""The commands about the plan. Those that docs/protocol.md does not name serve the set-up page."""

from typing import Annotated, ClassVar, Literal

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from party.room.album.state import Snapshot
from party.room.commands import Command, SnapshotEdit
from party.room.context import Context
from party.room.occasions import OccasionName
from party.room.plan.state import Plan, Preference

_Place = Annotated[int, Meta(ge=0)]


class PlanEvening(Plan, Command, frozen=True):
    # One that is left out stays as it is.
    shoebox: tuple[Snapshot, ...] | UnsetType = UNSET  # type: ignore[assignment]


class ForgetPlan(Command, frozen=True):
    pass


class StartEvening(Command, frozen=True):
    """Without an `occasion` it starts the saved plan. With one, it leaves that plan alone."""

    occasion: OccasionName | None = None
    minutes: int | None = None
    title: str | None = None
    honoree: str | None = None
    honoree_name: str | None = None
    pack: Preference | None = None
    # Whether the guest of honour is none of the players, even if one has their name.
    has_no_phone: bool = False
    # Whether the plan's dedication, photos and sent-in phrases come along.
    keepsakes: bool = True
    # Whether to delete this party's earlier chapters from the same plan.
    replaces_chapter: bool = False


class InPlan(Command, frozen=True, kw_only=True):
    """An edit. It is stale if it names a `plan` that has been discarded since."""

    suits_any_party: ClassVar[bool] = True

    plan: str | None = None

    def is_stale(self, context: Context) -> bool:
        saved = context.party.host.plan
        return self.plan not in (None, saved and saved.id)


class EditPlan(InPlan, frozen=True):
    """Sets the fields that it has, and no other."""

    occasion: OccasionName | UnsetType = UNSET
    minutes: int | UnsetType = UNSET
    title: str | UnsetType = UNSET
    honoree_name: str | UnsetType = UNSET
    # A player of the party in play, or None for a guest of honour who has no phone.
    honoree: str | UnsetType | None = UNSET
    honoree_kept: bool | UnsetType = UNSET
    pack: Preference | UnsetType | None = UNSET
    guests: int | UnsetType | None = UNSET
    dedication: str | UnsetType = UNSET
    photo: str | UnsetType | None = UNSET
    honoree_photo: str | UnsetType | None = UNSET


class ReplayPlan(InPlan, frozen=True):
    """Takes away the mark of a plan that has been played."""


class OnEntry(InPlan, frozen=True):
    # Its key, which the page makes up so that adding it twice adds it once.
    entry: Annotated[str, Meta(max_length=64)]


class AddEntry(OnEntry, frozen=True):
    pass


class EditEntry(OnEntry, frozen=True):
    """Sets the fields that it has, and no other."""

    name: str | UnsetType = UNSET
    phrase: str | UnsetType = UNSET
    note: str | UnsetType = UNSET
    photo: str | UnsetType | None = UNSET
    voice: str | UnsetType | None = UNSET
    kept: bool | UnsetType = UNSET
    voice_kept: bool | UnsetType = UNSET
    here: bool | UnsetType = UNSET
    last: bool | UnsetType = UNSET


class DropEntry(OnEntry, frozen=True):
    pass


class FixThemes(InPlan, frozen=True):
    """The host is about to be shown the proposed themes, which must then stay as they are."""


class PutTheme(InPlan, frozen=True):
    """Gives a new title to the theme with that key, or adds one if there is none."""

    key: Annotated[str, Meta(max_length=200)]
    title: str


class PutQuestions(InPlan, frozen=True):
    """Sets the questions of the theme with that key, one to a line."""

    key: str
    lines: str


class EditShoebox(InPlan, frozen=True):
    edit: SnapshotEdit


class MoveTheme(InPlan, frozen=True):
    """Gives a title that place, or with None takes it out."""

    title: str
    to: _Place | None


class TakeLeftovers(Command, frozen=True):
    what: Literal["plan", "themes"]


class DropLeftovers(Command, frozen=True):
    pass


def changes_in(edit: Struct) -> dict[str, object]:
    """The fields that an edit sets, by name."""
    fields = asdict(edit).items()
    return {k: value for k, value in fields if value is not UNSET and k not in ("plan", "entry")}
