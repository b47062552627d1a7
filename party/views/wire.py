"""All that the server sends, typed. The pages' types are generated from these.

A field is public, and named in docs/protocol.md, unless it is marked `Internal`.
"""

from typing import Annotated, Literal, TypedDict, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from party.game.duel import MoveType, Outcome, Pending
from party.game.pencil import Doubt
from party.game.refusal import Code
from party.room.calls import Hold
from party.room.circle.state import Phase as CirclePhase
from party.room.circle.state import Wait
from party.room.clock import Pace
from party.room.duels.commentary import Cue, News
from party.room.evening.state import ActKind, EarnedAward, Occasion, Step, VotedAward
from party.room.faces import Face
from party.room.moderation.state import Kind
from party.room.state import (
    ComputerLanguage,
    Fixed,
    FormatName,
    Language,
    Note,
    Phase,
    Remark,
    Sides,
)
from party.room.themes import Pack, Translated, Wording
from party.room.turns import Turn
from party.storage.notices import FileState, Notice
from party.themes.preview import ListPreview

T = TypeVar("T")
Internal = Annotated[T, Meta(extra={"internal": True})]
# These are narrowed further on the pages: to 0 or 1, and to the names of the commands.
SideIndex = Annotated[int, Meta(title="SideIndex")]
Action = Annotated[str, Meta(title="CommandType")]
# A QR code without its quiet zone: a row a string, "1" for a dark module.
Qr = tuple[str, ...]


class Claim(Struct):
    number: int
    player: str


class Prediction(Struct):
    guess: str
    points: int


class InCircle(Struct):
    """One's own part in the circle. Nothing here tells an author from anyone else."""

    # While writing: whether one has sealed a phrase or passed, and that phrase as it was typed.
    done: bool
    typed: str | None
    # One's latest wrong guess, what one's right guess is worth, and whom one voted for.
    wrong: str | None
    points: int
    vote: str | None


class Keepable(Struct):
    id: str
    text: str
    kept: bool
    theme: Internal[str]
    note: Internal[str | None]
    # Whether that line is waiting for the host, and whether moderation hides the whole entry.
    waiting: Internal[bool]
    hidden: Internal[bool]


class Chat(Struct):
    # The others in it.
    company: list[str]
    subject: str
    question: Translated | None


class InEvening(Struct):
    # What one has written ahead for the circle, and how one voted in the awards.
    ahead: str | None
    ballot: dict[VotedAward, str]
    chat: Chat | None


class Returned(Struct):
    item: str
    kind: Kind
    text: str
    note: str
    of: str | None


class Review(Struct):
    item: str
    kind: Kind
    player: str
    text: str
    theme: Internal[str | None]
    flagged: bool


class Me(Struct):
    """Secrets are sent here, and to a host who reviews in `review`, and nowhere else."""

    id: str | None
    actions: list[Action]
    turn: Internal[Turn]
    duel: Internal[str | None]
    note: Internal[Note | None]
    notes: Internal[int]
    predictions: Internal[tuple[Prediction | None, Prediction | None]]
    claim: Claim | None
    circle: Internal[InCircle | None] = None
    evening: Internal[InEvening | None] = None
    # One's own phrase in the story that is being told.
    told: Internal[Keepable | None] = None
    side: SideIndex | None = None
    phrase: str | None = None
    # The side's phrase as it was typed: the sealed one, or the one that was taken back.
    typed: Internal[str | None] = None
    letters: str = ""
    near_miss: str | None = None
    has_played: Internal[bool] = False
    sent_back: str | None = None
    # In a moderated party: which of one's texts the host has yet to read, and has sent back.
    waiting: Internal[tuple[Kind, ...]] = ()
    returned: Internal[tuple[Returned, ...]] = ()
    guesses: Internal[tuple[str, ...]] = ()
    rivals_gone: Internal[bool] = False
    desk_qr: Internal[Qr] | UnsetType = UNSET


class Player(Struct):
    id: str
    name: str
    face: Internal[Face]
    # For the computer, the language that it plays in.
    computer: Internal[ComputerLanguage] | UnsetType = UNSET


class Party(Struct):
    format: FormatName
    language: Language
    alphabet: Internal[str]
    theme: str | None
    paused: bool
    blank: bool
    locked: bool
    podium: bool
    pace: Pace
    moderated: bool
    fixed: Internal[Fixed]
    # What the party is waiting for, while party time stands still.
    hold: Internal[Hold | None]
    # Whether a call has had its time, so that any guest may end it.
    call_is_overdue: Internal[bool]
    players: list[Player]
    # Those who have quit, and whom the circle or the evening's awards may still name.
    former: Internal[list[Player]]


class Outline(Struct):
    id: str
    phase: Phase
    sides: Sides


class Standing(Struct):
    place: int
    player: str
    wins: int
    points: int


class Lobby(Struct):
    ready: list[str]
    busy: list[str]
    gone: list[str]
    missed_call: Internal[list[str]]
    invites: dict[str, str]
    queue: Internal[list[Outline]]
    standings: list[Standing]
    # For each board of the duel on the TV, who has sealed a prediction.
    predicting: Internal[tuple[list[str], list[str]]]
    all_have_played: Internal[bool]


class Move(Struct):
    side: SideIndex
    type: MoveType
    player: str
    outcome: Internal[Outcome]
    tile: str | UnsetType = UNSET
    letter: Internal[str] | UnsetType = UNSET
    count: Internal[int] | UnsetType = UNSET


class Side(Struct):
    players: tuple[str, ...]
    # Those who were on this side and have left the party, whose names `party` no longer has.
    departed: Internal[list[Player]]
    sealed: Internal[bool]
    writer: Internal[str | None]
    shared: Internal[bool]
    rematch: Internal[bool]
    # Whether it has no phrase to show, since it left in mid-play or its writer was removed.
    walked_off: Internal[bool]
    bowl: int
    tried: str = ""
    received: Internal[str] = ""
    chosen: Internal[str] = ""
    missed: Internal[str] = ""
    board: str | None = None
    # In the story, the board as play left it.
    unsolved: Internal[str | None] = None
    typed: Internal[str | None] = None
    tale: Internal[tuple[str, ...]] = ()


class Oracle(Struct):
    player: str
    side: SideIndex
    points: int


class Duel(Struct):
    id: str
    phase: Phase
    theme: str | None
    # The proposal that this one replaced.
    passed_over: Internal[str | None]
    proposer: Internal[SideIndex | None]
    mover: Internal[str | None]
    suggestions: Internal[tuple[Translated, ...]]
    shuffles: Internal[int]
    step: int | None
    turn: SideIndex | None
    # The side that the duel is waiting for, which is not the turn's while a letter is given.
    to_move: Internal[SideIndex | None]
    pending: Internal[Pending | None]
    # Once an evening's play has run out, which sides still have their last guess.
    last_guesses: Internal[tuple[bool, bool] | None]
    winner: SideIndex | None
    last: Move | None
    remark: Internal[Remark | None]
    computers_cue: Internal[Cue | None]
    teller: SideIndex | None
    questions: Internal[tuple[Translated, ...]]
    asked: Internal[int]
    oracles: list[Oracle]
    finished: Internal[list[str]]
    sides: tuple[Side, Side]


class Countdown(Struct):
    # Changes whenever a wait begins. A page that arrives in the middle of one asks `time_left`.
    id: float
    seconds: float
    # How many of those were added after it began.
    extra: float


class Gain(Struct):
    player: str
    points: int


class Circle(Struct):
    id: str
    theme: str
    phase: CirclePhase
    step: int
    number: int
    total: Internal[int]
    wait: Internal[Wait | None]
    countdown: Internal[Countdown | None]
    overtime: Internal[bool]
    calling: tuple[str, ...]
    # Those who have written or passed; in a vote, those who have voted.
    done: Internal[list[str]]
    turn: str | None
    solved: tuple[str, ...]
    candidates: tuple[str, ...]
    bowl: int
    honoree: Internal[str | None]
    board: str | None = None
    tried: Internal[str] = ""
    missed: Internal[str] = ""
    pending: Internal[Pending | None] = None
    last: Internal[Move | None] = None
    # The rest is for the story. `votes` lists each candidate's voters.
    author: str | None = None
    typed: Internal[str | None] = None
    votes: Internal[dict[str, list[str]] | None] = None
    gains: Internal[tuple[Gain, ...]] = ()
    questions: Internal[tuple[Translated, ...]] = ()
    asked: Internal[int] = 0


class Score(Struct):
    place: int
    player: str
    points: int
    wins: Internal[int]
    # How many places they rose in the last act.
    rose: Internal[int]


class Nominee(Struct):
    id: str
    author: str
    name: str
    face: Face
    text: str


class Award(Struct):
    award: VotedAward | EarnedAward
    players: list[str]
    # For those that the room voted on.
    phrases: list[Nominee]


class Evening(Struct):
    id: Internal[str]
    occasion: Occasion
    title: str | None
    honoree_name: Internal[str | None]
    acts: list[ActKind]
    act: int
    step: Internal[Step]
    seconds: Internal[float]
    countdown: Internal[Countdown | None]
    overtime: Internal[bool]
    calling: tuple[str, ...]
    # Whether tables that are still telling are keeping the others waiting.
    room_is_waiting: Internal[bool]
    # The theme of the circle that is to come.
    circle_theme: Internal[str | None]
    scores: list[Score]
    nominees: Internal[list[Nominee]]
    awards: Internal[list[Award]]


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
    day: str
    # Its evening's.
    title: str | None
    # For its picture, without the ending.
    file_name: str


class AlbumPage(Struct):
    start: int
    total: int
    entries: list[AlbumEntry]
    # The asker's own link to the PDF. A TV has none.
    pdf: str | None


class PlannedAct(Struct):
    kind: ActKind
    # For a circle, how many phrases.
    size: int


class Chair(Struct):
    players: tuple[str, ...]
    bowl: int
    open: int
    boxes: int


class TableSummary(Struct):
    """What the room may know of a table: no letter, no theme, and no phrase even at the end."""

    id: str
    phase: Phase
    turn: SideIndex | None
    to_move: SideIndex | None
    winner: SideIndex | None
    sides: tuple[Chair, Chair]
    step: int
    news: tuple[News, SideIndex] | None


Scene = Literal[
    "blank", "podium", "held", "lobby", "tables", "duel", "stories", "circle", "evening"
]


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
    state: Internal[FileState]
    active: Internal[float | None]
    players: Internal[int]
    title: Internal[str | None]
    has_record: Internal[bool]


class Desk(Struct):
    """What only the host is sent. None of it would spoil a duel."""

    notices: Internal[list[Notice]]
    claims: list[Claim]
    duels: list[Outline]
    # Those whose duels an evening is waiting for.
    awaited: Internal[list[str]]
    long_queue: Internal[bool]
    # How many texts are waiting for the host, and whether there is a report.
    to_review: Internal[int]
    has_record: Internal[bool]
    packs: Internal[list[PackChoice]]
    addresses: Internal[list[Address]]
    picked: Internal[str | None]
    party: str
    parties: list[SavedParty]


class View(Struct):
    """The sections. Each is null for a viewer who does not get it."""

    me: Me
    party: Party
    duel: Duel | None
    stage: Duel | None
    circle: Circle | None
    evening: Evening | None
    album: Internal[Album]
    lobby: Lobby | None
    tables: Internal[list[TableSummary] | None]
    scene: Internal[Scene | None]
    door: Internal[Door]
    desk: Desk | None
    review: list[Review] | None


Reaction = Literal["applause", "laugh", "wow", "heart"]


class Signal(Struct):
    kind: Reaction
    player: str


class _Acknowledgement(TypedDict):
    ok: bool


class Answer(_Acknowledgement, total=False):
    """To a command or a query."""

    # Of a refusal, with what its sentence needs.
    error: Code
    cause: str
    suggestion: str
    # Every way to mend the text, where there is a choice. The first is `suggestion`.
    suggestions: list[str]
    character: str
    length: int
    limit: int
    expected: int
    box: int
    letter: str
    line: int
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
    # Of `told`, and of `programme`, which also has `seconds`.
    told: list[Keepable]
    acts: list[PlannedAct]
    # Of `album`.
    page: AlbumPage
    # Of `starters`.
    starters: tuple[str, ...]
    # Of `attend`.
    players: list[str]
    # Of `themes`, and of a theme file.
    packs: dict[Pack, list[str]]
    themes: list[Wording]
    # Of `own_themes`.
    titles: list[str]
    # Of a list sent from the desk.
    preview: ListPreview
