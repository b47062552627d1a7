"""What is true of a circle."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from party.game.solo import Solo
from party.room.activities.state import ActivityState, Floor
from party.room.clock import Deadline
from party.room.themes.theme import Translated
from party.room.values import replace

Phase = Literal["writing", "solving", "voting", "story"]
# What the circle's clock is running for.
Wait = Literal["writing", "reading", "holder", "last_call", "vote"]
# At the normal pace. The last call has a second more for each hidden letter, and reading begins
# once the screens have shown each tile of a run.
TILE_SECONDS, OPENING_TILE_SECONDS = 0.6, 0.3
SECONDS: dict[Wait, float] = {
    "writing": 60,
    "reading": 1,
    "holder": 6,
    "last_call": 15,
    "vote": 20,
}
NEXT = "next circle"


class Attempt(Struct, frozen=True, omit_defaults=True):
    """What a guest has made of the phrase that is up."""

    # Their latest wrong guess, and the try that it used.
    wrong: str | None = None
    tried_at: int | None = None
    # What their right guess is worth. It is 0 until they have it.
    points: int = 0
    vote: str | None = None


class Gain(Struct, frozen=True):
    player: str
    points: int


class NextCircle(ActivityState, frozen=True, kw_only=True, tag="next circle"):
    """An evening's circle that has yet to open. Guests who are waiting may write for it."""

    theme: str
    questions: tuple[Translated, ...]

    @property
    def key(self) -> str:
        return NEXT


class Circle(Floor, frozen=True, kw_only=True, tag="circle"):
    theme: str
    questions: tuple[Translated, ...]
    # The most phrases that there is time for, and how many there are to be.
    limit: int | None = None
    total: int = 0
    # A guest of honour is never a candidate, and their own phrase comes last.
    honoree: str | None = None
    # Whether phrases are shown whole, with no solving. An evening may say otherwise for the next.
    quick: bool = False
    next_is_quick: bool | None = None
    # Whether it only reads out phrases that were sent in: nobody writes for it, and nobody votes.
    reads_out: bool = False
    # In a round about the shoebox, the photos that each writer was dealt. They are a secret.
    hands: Mapping[str, tuple[str, ...]] | None = None
    # The sent-in phrases come up within the first this many, which are solved and not quick.
    senders_within: int = 0
    phase: Phase = "writing"
    wait: Wait | None = None
    step: int = 0
    # The place in the order of play of the phrase that is up, from 1. It is 0 during the writing.
    number: int = 0
    # Those who write nothing this time, and those whose phrases have come up.
    passed: frozenset[str] = frozenset()
    played: frozenset[str] = frozenset()

    # The phrase that is up. Its author is a secret until the story.
    solo: Solo | None = None
    author: str | None = None
    # How many of its boxes were hidden after the opening handful.
    hidden_at_first: int = 0
    # The number of the last player to have joined when it came up.
    last_arrival: int = 0
    # Who has the bowl, and who drew the latest run of tiles.
    holder: str | None = None
    mover: str | None = None
    # Which try it is. Each tap gives everyone another, as does the last call.
    tries: int = 0
    attempts: Mapping[str, Attempt] = {}
    solved: tuple[str, ...] = ()
    # Fixed when the phrase comes up, so that nobody's leaving tells whose it is.
    candidates: tuple[str, ...] = ()
    # Those who wrote the same letters as its author, so that a vote for them is right too.
    twins: frozenset[str] = frozenset()

    # The party time at which the TV asked the guest of honour whose it is.
    honoree_asked: float | None = None
    gains: tuple[Gain, ...] = ()
    # Which question the TV is asking.
    asked: int = 0
    # The party time at which the story began. `since` is that of its latest question.
    story_began: float = 0
    anyone_may_end: bool = False

    @property
    def step_name(self) -> str:
        return "writing" if self.is_being_written else "playing"

    @property
    def is_being_written(self) -> bool:
        return self.phase == "writing"

    @property
    def sent_in_played(self) -> int:
        return len(self.played.intersection(self.senders))

    @property
    def tile_seconds(self) -> float:
        """How long the screens show each tile of the latest run."""
        return TILE_SECONDS if self.mover else OPENING_TILE_SECONDS

    @property
    def tumbling(self) -> float:
        """The seconds until the last tile of that run has come out."""
        return self.tile_seconds * (len(self.solo.run) - 1) if self.solo and self.solo.run else 0

    def longer(self, seconds: float, now: float) -> Floor:
        # A longer moment for reading would only keep the holder from drawing.
        circle = self.waiting_for("holder", now) if self.wait == "reading" else self
        return Floor.longer(circle, seconds, now)

    def waiting_for(self, wait: Wait, now: float, more: float = 0) -> "Circle":
        return replace(self, wait=wait, deadline=Deadline(now, SECONDS[wait] + more), since=now)

    def after_a_run(self, now: float) -> "Circle":
        """The circle waiting for its tiles to be read, or for its holder to choose a letter."""
        assert self.solo is not None
        return self.waiting_for("holder" if self.solo.pending else "reading", now, self.tumbling)

    def attempt_of(self, player: str) -> Attempt:
        return self.attempts.get(player) or Attempt()

    def with_attempt(self, player: str, attempt: Attempt) -> "Circle":
        return replace(self, attempts={**self.attempts, player: attempt})
