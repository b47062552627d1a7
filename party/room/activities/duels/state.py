"""What is true of a duel from its theme to its stories, and of an evening's round of them."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from party.game.duel import Duel
from party.room.activities.state import STORY_SECONDS, ActivityState, Floor
from party.room.activities.views import SideIndex
from party.room.activities.writing import WRITING_SECONDS
from party.room.clock import Deadline
from party.room.contribution import contribution_id
from party.room.themes.theme import Translated
from party.room.values import replace

Phase = Literal["theme", "writing", "waiting", "playing", "story"]
RoundPhase = Literal["theme", "writing", "playing", "last_guess", "stories"]
Sides = tuple[tuple[str, ...], tuple[str, ...]]
# What the computer has to say about the theme.
Remark = Literal["no_phrase", "off_theme"]

# How long a duel with no move holds the stage. Its players may have left their phones on a table.
IDLE_SECONDS = 300


class Prediction(Struct, frozen=True):
    """An onlooker's sealed guess at one side's board, and what it is worth if it is right."""

    guess: str
    points: int


class Predictions(ActivityState, frozen=True, kw_only=True, tag="predictions"):
    """The predictions for one match, kept apart so that a move does not save them again."""

    # For each side's board, by player.
    sealed: tuple[Mapping[str, Prediction], Mapping[str, Prediction]] = ({}, {})


class Oracle(Struct, frozen=True):
    """A prediction that came true."""

    player: str
    side: SideIndex
    points: int


class Match(ActivityState, frozen=True, kw_only=True, tag="duel"):
    """Two sides, around one `Duel` of the paper game. The wire calls all of this a duel."""

    sides: Sides
    # Its place in the line for the stage.
    ticket: int
    phase: Phase = "theme"
    # A duel that has been told that it is private stays off the TV until both sides share it.
    private: bool = False
    shared: tuple[bool, bool] = (False, False)

    suggestions: tuple[Translated, ...] = ()
    shuffles: int = 0
    proposer: int | None = None
    # The proposal that the latest one replaced.
    passed_over: str | None = None
    # Each side's own theme, as an item of a moderated party's record.
    theme_items: tuple[str | None, str | None] = (None, None)

    # The author of each side's contribution.
    writers: tuple[str | None, str | None] = (None, None)
    duel: Duel | None = None
    # Who made the latest proposal or move.
    mover: str | None = None
    # Once an evening's play has run out, which sides still have their last guess.
    last_guesses: tuple[bool, bool] | None = None

    # Teammates who walked out, and so know a phrase. Those who also quit are listed by side.
    left: frozenset[str] = frozenset()
    quitters: Sides = ((), ())
    # The number of the last player to join before a teammate left. Later ones may be that person.
    last_trusted: int | None = None
    # A side whose phrase is not shown: it left in mid-play, or its writer was removed.
    walked_off: int | None = None

    # The side that is telling its story. It is None once both have.
    teller: int | None = None
    # A theme that the players made up has no questions.
    questions: tuple[Translated, ...] = ()
    asked: int = 0
    # The party time of the latest tap in its stories.
    touched: float = 0
    # The party time at which its sleeping tellers were first called.
    called: float | None = None
    oracles: tuple[Oracle, ...] = ()
    finished: frozenset[str] = frozenset()
    rematch: tuple[bool, bool] = (False, False)

    # The player who is the computer, if one is, and what it says. Its tale waits for the stories.
    computer: str | None = None
    remark: Remark | None = None
    tale: tuple[str, ...] = ()

    @property
    def latest_time(self) -> float:
        return max(self.since, self.touched)

    @property
    def players(self) -> tuple[str, ...]:
        return self.sides[0] + self.sides[1]

    @property
    def live(self) -> bool:
        """Whether it is in play or in its stories, which is what takes a stage."""
        return self.phase in ("playing", "story")

    @property
    def deadline(self) -> Deadline:
        """When a live match has had its time on the stage, after which it may have to give way."""
        return Deadline(self.since, STORY_SECONDS if self.phase == "story" else IDLE_SECONDS)

    @property
    def people(self) -> set[str]:
        """The players who have not finished with the match, leaving out the computer."""
        return {player for player in self.players if player != self.computer} - self.finished

    @property
    def first_teller(self) -> int:
        """The side whose phrase was guessed, since that is the one on everyone's mind."""
        return int(self.duel is not None and self.duel.winner == 0)

    @property
    def next_teller(self) -> int | None:
        second = 1 - self.first_teller
        return second if self.teller == self.first_teller and second != self.walked_off else None

    def phrase_id(self, side: int) -> str:
        """The id of a side's contribution. Until the side writes, there is none with that id."""
        return contribution_id(self.id, self.writers[side] or "")

    def writers_of(self, text: str) -> tuple[str, ...] | None:
        owners = (side for side in (0, 1) if text in (self.theme_items[side], self.phrase_id(side)))
        return next((self.sides[side] for side in owners), None)

    def staying(self, side: int) -> tuple[str, ...]:
        """The players of a side who have not finished."""
        return tuple(player for player in self.sides[side] if player not in self.finished)

    def asks_rematch(self, side: int) -> bool:
        """Whether a side has asked for a rematch, and both sides still have someone."""
        return self.rematch[side] and bool(self.staying(0) and self.staying(1))

    def side_of(self, player: str | None) -> int | None:
        return 0 if player in self.sides[0] else 1 if player in self.sides[1] else None


class Round(Floor, frozen=True, kw_only=True, tag="round"):
    """An evening's act of duels, which takes all of them through their phases together."""

    # "tables", "final", or "stage", at which two people play for as long as they like.
    kind: str
    phase: RoundPhase
    # Those who have had a duel in it.
    seated: frozenset[str] = frozenset()
    # How many themes it has had.
    themes: int = 0

    @property
    def is_being_written(self) -> bool:
        return self.phase in ("theme", "writing")

    @property
    def is_unhurried(self) -> bool:
        return self.kind == "stage"

    def at(self, phase: RoundPhase, now: float, seconds: float | None = None) -> "Round":
        deadline = None if seconds is None or self.is_unhurried else Deadline(now, seconds)
        return replace(self, phase=phase, since=now, deadline=deadline, overtime=False)

    def from_the_start(self, now: float) -> "Round":
        if self.theme is None:
            return self.at("theme", now)
        return self.at("writing", now, WRITING_SECONDS)
