"""The sections that duels send, typed."""

from msgspec import Struct

from party.game.duel import Pending
from party.room.activities.duels.commentary import Cue, News
from party.room.activities.duels.state import Oracle, Phase, Remark, Sides
from party.room.activities.views import Move, Player, SideIndex
from party.room.themes.theme import Translated


class Side(Struct):
    players: tuple[str, ...]
    # Those who were on this side and have left the party, whose names `party` no longer has.
    departed: list[Player]
    sealed: bool
    writer: str | None
    shared: bool
    rematch: bool
    # Whether it has no phrase to show, since it left in mid-play or its writer was removed.
    walked_off: bool
    bowl: int
    tried: str = ""
    received: str = ""
    chosen: str = ""
    missed: str = ""
    board: str | None = None
    # In the story, the board as play left it.
    unsolved: str | None = None
    typed: str | None = None
    photo: str | None = None
    tale: tuple[str, ...] = ()


class Duel(Struct):
    id: str
    phase: Phase
    theme: str | None
    # The proposal that this one replaced.
    passed_over: str | None
    proposer: SideIndex | None
    mover: str | None
    suggestions: tuple[Translated, ...]
    shuffles: int
    step: int | None
    turn: SideIndex | None
    # The side that the duel is waiting for, which is not the turn's while a letter is given.
    to_move: SideIndex | None
    pending: Pending | None
    # Once an evening's play has run out, which sides still have their last guess.
    last_guesses: tuple[bool, bool] | None
    winner: SideIndex | None
    last: Move | None
    remark: Remark | None
    computers_cue: Cue | None
    teller: SideIndex | None
    questions: tuple[Translated, ...]
    asked: int
    oracles: tuple[Oracle, ...]
    finished: list[str]
    sides: tuple[Side, Side]


class Chair(Struct):
    players: tuple[str, ...]
    bowl: int
    open: int
    boxes: int


class TableSummary(Struct):
    """What the room may know of a table: no letter, no theme, and no phrase even at the end."""

    id: str
    phase: Phase
    to_move: SideIndex | None
    winner: SideIndex | None
    sides: tuple[Chair, Chair]
    step: int
    news: tuple[News, SideIndex] | None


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
    missed_call: list[str]
    invites: dict[str, str]
    queue: list[Outline]
    standings: list[Standing]
    # For each board of the duel on the TV, who has sealed a prediction.
    predicting: tuple[list[str], list[str]]
    all_have_played: bool
