"""What the room itself sends, typed. Activities add to it, and the pages' types come from both."""

from typing import Annotated, Literal, TypedDict

from msgspec import UNSET, Meta, Struct, UnsetType

from party.game.pencil import Doubt
from party.game.refusal import Code
from party.room.activities.base import Turn
from party.room.activities.views import Countdown, Player
from party.room.album.keeping import Keepable
from party.room.album.state import Snapshot
from party.room.clock import Pace
from party.room.moderation.state import Kind
from party.room.occasions import OccasionName
from party.room.occasions.occasion import Occasion
from party.room.people.calls import Hold
from party.room.people.faces import Face
from party.room.people.state import Consent, Note
from party.room.plan.state import Entry, Plan, SentIn
from party.room.state import Fixed, FormatName, Language
from party.room.themes.theme import Pack, Wording
from party.storage.notices import FileState, Notice
from party.themes.preview import ListPreview

# The pages narrow each of these to the names that the rules and the activities give.
Action = Annotated[str, Meta(title="CommandType")]
ActKind = Annotated[str, Meta(title="ActKind")]
Step = Annotated[str, Meta(title="Step")]
Scene = Annotated[str, Meta(title="Scene")]
# A QR code without its quiet zone: a row a string, "1" for a dark module.
Qr = tuple[str, ...]


class Claim(Struct):
    number: int
    player: str


class Returned(Struct):
    kind: Kind
    text: str
    note: str


class Me(Struct):
    actions: list[Action]
    turn: Turn
    id: str | None = None
    note: Note | None = None
    notes: int = 0
    has_played: bool = False
    consent: Consent | None = None
    # The take of one's own story while it is being recorded, and how many recordings one has.
    take: str | None = None
    recordings: int = 0
    claim: Claim | None = None
    # Before joining: the names of those who quit from this seat, and may come back to it.
    leavers: list[str] = []
    # In a moderated party: which of one's texts the host has yet to read.
    waiting: list[Kind] = []
    # One's own texts that the host sent back, and the host's note on the latest of them.
    returned: list[Returned] = []
    sent_back: str | None = None
    # One's latest text that the host corrected: its item, what one typed, and the host's form.
    corrected: tuple[str, str, str] | None = None
    desk_qr: Qr | UnsetType = UNSET


class Review(Struct):
    item: str
    kind: Kind
    player: str
    text: str
    theme: str | None
    flagged: bool


class Party(Struct):
    id: str
    format: FormatName
    language: Language
    # The Spanish that Spanish pages are in, once the host has picked one.
    spanish: Language | None
    alphabet: str
    theme: str | None
    paused: bool
    blank: bool
    locked: bool
    podium: bool
    pace: Pace
    moderated: bool
    fixed: Fixed
    # Whether the host has an evening ready to start.
    planned: bool
    rehearsal: bool
    # Whether a page of the host's holds the microphone, and the id of what it is to record now.
    recording: bool
    take: str | None
    # What the party is waiting for, while party time stands still.
    hold: Hold | None
    # Whether a call has had its time, so that any guest may end it.
    call_is_overdue: bool
    # The clock of a call that will end by itself.
    call_clock: Countdown | None
    players: list[Player]
    # Those who have quit, and whom the circle or the evening's awards may still name.
    former: list[Player]


class Score(Struct):
    place: int
    player: str
    points: int
    wins: int
    # How many places they rose in the last act.
    rose: int


class Evening(Struct):
    id: str
    occasion: OccasionName
    # All that the occasion says about this kind of evening.
    kind: Occasion
    # Whether the play is over, and the evening is at its close or its album.
    is_closing: bool
    title: str | None
    # The guest of honour's id, which is None if they have no phone.
    honoree: str | None
    honoree_name: str | None
    # Whether one with no phone has agreed to their last word being recorded and kept.
    honoree_kept: bool
    # Whether the programme is that of two people: duels with no clock.
    is_for_two: bool
    acts: list[ActKind]
    # The place among them of the circle that is about the shoebox, if there is one.
    photo_round: int | None
    act: int
    step: Step
    # Whether its clock only times something to watch.
    is_a_show: bool
    # Whether this act's card shows an example.
    teaches: bool
    seconds: float
    countdown: Countdown | None
    overtime: bool
    calling: tuple[str, ...]
    scores: list[Score]


class Speaker(Struct):
    """The board that plays voice notes."""

    connection: str
    # None for a board on the laptop itself.
    address: str | None
    is_muted: bool
    is_playing: bool


class Album(Struct):
    """The entries themselves are asked for, a page at a time."""

    entries: int
    revision: int


class AlbumEntry(Struct):
    id: str
    name: str
    face: Face
    theme: str
    text: str
    note: str | None
    sent_in: bool
    photo: str | None
    # What the host added.
    account: str | None
    hosts_photo: str | None
    # The id of its sound, which only the host is sent.
    voice: str | None
    # Whether it opens its chapter. None if the asker has no say in that.
    is_remembered: bool | None
    day: str
    # Its evening's.
    title: str | None


class AlbumChapter(Struct):
    id: str
    title: str | None
    entries: int
    shoebox: tuple[Snapshot, ...]


class AlbumPage(Struct):
    start: int
    total: int
    entries: list[AlbumEntry]
    # The asker's own link to the PDF, under which are the photos that they may see. A TV has none.
    pdf: str | None
    # For the host: the chapters whose evenings are over, and one that lacks the rest of its plan.
    chapters: list[AlbumChapter]
    unfinished: str | None


class PlannedAct(Struct):
    kind: ActKind
    # For a circle, how many phrases.
    size: int
    # How many of those were sent in.
    sent_in: int
    is_about_photos: bool


class PlannedTheme(Struct):
    key: str
    # As a plan names it, and as it will be shown, with the guest of honour's name.
    title: str
    shown: str
    # The act that will be played on it, if any.
    act: int | None
    # For one that the host typed, its questions, which they may add. None for any other.
    questions: tuple[str, ...] | None


class Programme(Struct):
    """What a plan would be, for so many guests."""

    guests: int
    acts: list[PlannedAct]
    seconds: float
    # Those that are chosen or will be played, and the titles of some to swap them for.
    themes: list[PlannedTheme]
    spare_themes: list[str]
    # How many phrases can be sent in before the evening grows longer.
    room_for: int


class WifiCode(Struct):
    name: str
    qr: Qr


class Door(Struct):
    """The ways into the party."""

    code: str
    address: str
    reachable: bool
    join: str
    board: str
    qr: Qr
    wifi: WifiCode | None


class PackChoice(Struct):
    name: Pack
    themes: int
    picked: bool


class Address(Struct):
    address: str
    name: str
    doubtful: bool


class SavedParty(Struct):
    id: str
    code: str
    state: FileState
    active: float | None
    players: int
    title: str | None
    has_record: bool
    # Whether its file holds a plan, which would be erased with it.
    has_a_plan: bool


class Leftovers(Struct):
    """How many plans and themes this party's file holds that the host can take over."""

    plans: int
    themes: int


class Mishap(Struct):
    """A story whose recording never came, or lacks a part."""

    name: str
    kind: Literal["missing", "partial"]


class Recorder(Struct):
    # Whether the host wants recording, and the connection that holds the microphone for it.
    is_wanted: bool
    microphone: str | None
    is_full: bool
    # The takes that were discarded, whose sound the page is not to send.
    dropped: list[str]
    mishaps: list[Mishap]


class Desk(Struct):
    """What only the host is sent. None of it would spoil a duel."""

    notices: list[Notice]
    claims: list[Claim]
    # How many texts are waiting for the host, and whether there is a report.
    to_review: int
    has_record: bool
    # It changes when the plan does. The plan itself is asked for, since a TV may have this section.
    plan: int
    leftovers: Leftovers
    recorder: Recorder
    packs: list[PackChoice]
    addresses: list[Address]
    picked: str | None
    party: str
    # The party whose album the host is offered to finish: this one, or while it is empty, the last.
    album_to_finish: str | None
    parties: list[SavedParty]
    folder: str


Reaction = Literal["applause", "laugh", "wow", "heart"]


class Signal(Struct):
    kind: Reaction
    player: str


class _Acknowledgement(TypedDict):
    ok: bool


class Refused(_Acknowledgement, total=False):
    """A refusal, with what its sentence needs."""

    error: Code
    cause: str
    suggestion: str
    # Every way to mend the text, where there is a choice. The first is `suggestion`.
    suggestions: list[str]
    # The emoji and faces that those leave out, or the word that could not be mended.
    dropped: str
    word: str
    character: str
    length: int
    limit: int
    expected: int
    box: int
    letter: str
    line: int
    least: int
    # Of a refused plan: the field at fault, and in a list, the place and the part of its entry.
    field: str
    at: int
    part: str


class SetUp(Struct):
    """The plan as the host's pages edit it, and what Start should say or ask first."""

    # None until something has been saved. `plan` is then the one that a host starts from.
    id: str | None
    # Its sent-in phrases are in `entries`. Each unfinished one has a fault, under its key.
    occasions: list[Occasion]
    plan: Plan
    entries: tuple[Entry, ...]
    faults: dict[str, Refused]
    programme: Programme
    themes_are_fixed: bool
    # Whether discarding it would delete nothing that was typed or uploaded.
    is_blank: bool
    played_on: str | None
    # The player who will be the guest of honour unless the host picks another.
    honoree: str | None
    # Whether its dedication, photos and sent-in phrases were meant for another evening.
    may_stray: bool
    # Whether this party's album already has a chapter from it.
    has_a_chapter: bool
    # Whether far fewer are here than were expected.
    few_have_come: bool


class Answer(Refused, total=False):
    """To a command or a query."""

    # Of `preview`.
    boxes: str
    text: str
    left: int
    typed_on: str
    missing: int
    doubt: Doubt
    # Of `time_left`, and of `ideas`.
    seconds: float
    ideas: list[str]
    # Of the queries of these names.
    told: list[Keepable]
    in_play: list[Keepable]
    plan: Plan | None
    unfinished: list[SentIn]
    set_up: SetUp
    programme: Programme
    # Of `unprintable`, and of an upload.
    texts: list[str]
    id: str
    # Of `album`.
    page: AlbumPage
    # Of `starters`.
    starters: tuple[str, ...]
    example: str
    # Of `attend`.
    players: list[str]
    # Of `themes`, and of a theme file.
    packs: dict[Pack, list[str]]
    themes: list[Wording]
    # Of `own_themes`.
    titles: list[str]
    # Of a list sent from the desk.
    preview: ListPreview
