"""What a command is, and those that belong to no activity. docs/protocol.md says what each does."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, NamedTuple

from msgspec import UNSET, Meta, Struct, UnsetType

from party.room.clock import Pace
from party.room.context import Context
from party.room.state import Fixed, Language, Party
from party.room.themes.theme import Wording


class Command(Struct, frozen=True):
    # A move frees no player and ends no step, so the timed rules need not run after it.
    is_a_move: ClassVar[bool] = False
    # Whether it still stands if another party is in play by the time it arrives.
    suits_any_party: ClassVar[bool] = False

    def is_stale(self, context: Context) -> bool:
        """Whether what its sender was looking at has moved on. It then does nothing."""
        return False


Predicate = Callable[[Context], bool]


class Rule(NamedTuple):
    name: str
    command: type[Command]
    # It both admits the command and lists it in `me.actions`.
    allowed: Predicate
    apply: Callable[[Context, Any], Party]
    # Whether a player may send it while the host has paused.
    in_a_pause: bool = False
    # Whether what it does is meant to last, so that it cannot be sent in a rehearsal.
    lasts: bool = False


class Tick(Command, frozen=True):
    """Time has passed. The server sends this to itself; it is not on the wire."""


class SavingResumed(Tick, frozen=True):
    """The first tick after the disk has been failing."""


class SetRecording(Command, frozen=True):
    """The host's page has taken the microphone or let it go. It comes as the `record` event."""

    records: bool


class Unwanted(Command, frozen=True):
    """The host's upload was meant for a story that has refused it. The server sends this."""

    id: str


class Uploaded(Command, frozen=True):
    """A photo or a voice note has arrived over HTTP. The store has its bytes ready."""

    id: str


# People.


class Join(Command, frozen=True):
    name: str
    # Whether its sender took this for a rehearsal, so that nobody joins one unawares.
    rehearsal: bool | None = None

    def is_stale(self, context: Context) -> bool:
        return self.rehearsal not in (None, context.party.rehearsal)


class SetFace(Command, frozen=True):
    character: int
    colour: int


class Quit(Command, frozen=True):
    pass


class Claim(Command, frozen=True):
    player: str


class WithdrawClaim(Command, frozen=True):
    pass


class Approve(Command, frozen=True):
    claim: int


class Deny(Command, frozen=True):
    claim: int


class Rename(Command, frozen=True):
    player: str
    name: str


class Remove(Command, frozen=True):
    player: str


class GoOn(Command, frozen=True):
    # Those who were being called, so that it gives up on nobody else.
    calling: tuple[str, ...] | None = None

    def is_stale(self, context: Context) -> bool:
        call = context.party.call
        return self.calling is not None and not (call and set(call.who) <= set(self.calling))


# The evening and the album.


class SetHonoree(Command, frozen=True):
    player: str | None
    honoree_kept: bool | None = None


class NextAct(Command, frozen=True):
    act: int

    def is_stale(self, context: Context) -> bool:
        evening = context.party.evening
        return evening is None or evening.act != self.act


class NextStep(NextAct, frozen=True):
    step: str

    def is_stale(self, context: Context) -> bool:
        floor = context.party.floor
        return super().is_stale(context) or floor is None or floor.step_name != self.step


class AddTime(NextAct, frozen=True):
    # How long the evening was to be, so that this acts once however often it is sent.
    seconds: float

    def is_stale(self, context: Context) -> bool:
        evening = context.party.evening
        return evening is None or (evening.act, evening.seconds) != (self.act, self.seconds)


class StopEvening(Command, frozen=True):
    pass


class Keep(Command, frozen=True):
    told: str
    kept: bool
    note: str | None = None


class Forget(Command, frozen=True):
    told: str


class GiveConsent(Command, frozen=True):
    album: bool
    voice: bool | None = None


class AttachVoice(Command, frozen=True):
    take: str
    voice: str
    # Any measure of its length. A story keeps the longest that it is sent.
    size: int = 0


class DropVoice(Command, frozen=True):
    # A take has the id of its phrase, so these are two names for one thing.
    told: str | None = None
    take: str | None = None


class SnapshotEdit(Struct, frozen=True):
    """Adds a photo to a shoebox unless it is there, and then changes what it names."""

    photo: str
    caption: str | UnsetType = UNSET
    # Its new place, or None to take it out.
    to: Annotated[int, Meta(ge=0)] | UnsetType | None = UNSET


class EditAlbumPhotos(Command, frozen=True):
    chapter: str
    edit: SnapshotEdit


class CompleteChapter(Command, frozen=True):
    chapter: str


class DeleteChapter(Command, frozen=True):
    chapter: str


class Remember(Command, frozen=True):
    told: str


class OnOwnPhrase(Command, frozen=True, kw_only=True):
    """Names its sender's phrase by its duel, by its circle, or by its own id."""

    duel: str | None = None
    circle: str | None = None
    told: str | None = None


class AttachPhoto(OnOwnPhrase, frozen=True):
    photo: str | None


class AttachNote(OnOwnPhrase, frozen=True):
    note: str | None


class Annotate(Command, frozen=True):
    """Sets the fields that it has, and no other."""

    told: str
    account: str | UnsetType | None = UNSET
    photo: str | UnsetType | None = UNSET


# Moderation.


class Moderate(Command, frozen=True):
    moderated: bool


class Allow(Command, frozen=True):
    items: tuple[str, ...]


class Correct(Command, frozen=True):
    item: str
    text: str


class SendBack(Command, frozen=True):
    item: str
    note: str


# Settings and themes.


class SetLanguage(Command, frozen=True):
    language: Language


class FixLanguage(Command, frozen=True):
    fixed: Fixed


class SetPace(Command, frozen=True):
    pace: Pace


class Pause(Command, frozen=True):
    paused: bool


class Blank(Command, frozen=True):
    blank: bool


class Lock(Command, frozen=True):
    locked: bool


class Podium(Command, frozen=True):
    podium: bool


class Address(Command, frozen=True):
    address: str | None


class Packs(Command, frozen=True):
    packs: tuple[str, ...]


class AddThemes(Command, frozen=True):
    themes: tuple[Wording, ...]


class RemoveTheme(Command, frozen=True):
    theme: str


class ClearThemes(Command, frozen=True):
    pass


class ForTheStore(Command, frozen=True):
    """A command about the laptop's files and not about the party, so the store carries it out."""


class Wifi(ForTheStore, frozen=True):
    name: str
    password: str
    hidden: bool = False


class Rehearse(ForTheStore, frozen=True):
    rehearsing: bool
    # By default, the party's.
    language: Language | None = None


class OnSavedParty(ForTheStore, frozen=True):
    party: str


class NewParty(OnSavedParty, frozen=True):
    """Starts a new party. `party` names the one in play, so that a repeat is stale."""


class Reopen(OnSavedParty, frozen=True):
    pass


class Erase(OnSavedParty, frozen=True):
    pass


class Dismiss(OnSavedParty, frozen=True):
    """The host has read the notices."""
