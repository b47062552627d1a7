"""What is true of a circle. What each guest has done is kept apart, so that it is saved apart."""

from dataclasses import dataclass
from typing import Literal

from party.game.phrase import Phrase
from party.game.solo import Solo
from party.room.clock import Deadline
from party.room.themes import Translated

Phase = Literal["writing", "solving", "voting", "story"]
# What the circle is giving time for.
Wait = Literal["writing", "reading", "holder", "last_call", "vote"]


@dataclass(frozen=True)
class Entry:
    """What a guest wrote, or None for a pass."""

    phrase: Phrase | None
    # Which it was to come up, from 1; 0 until then.
    number: int = 0
    # In a moderated party's record.
    item: str | None = None


@dataclass(frozen=True)
class Attempt:
    """What a guest has made of the phrase that is up."""

    # Their latest wrong guess, and the try that it used.
    wrong: str | None = None
    tried_at: int | None = None
    # What their right guess is worth; 0 until they have it.
    points: int = 0
    vote: str | None = None


@dataclass(frozen=True)
class Gain:
    player: str
    points: int


@dataclass(frozen=True)
class Circle:
    id: str
    theme: str
    questions: tuple[Translated, ...]
    # The party time of the latest change of phase or wait, or of the story's latest question.
    since: float
    # The most phrases that the host wants, and how many there are to be.
    limit: int | None = None
    total: int = 0
    # A guest of honour is never a candidate, and their own phrase comes last.
    honoree: str | None = None
    phase: Phase = "writing"
    step: int = 0
    number: int = 0
    wait: Wait | None = None
    # At the normal pace. In a story, it is when anyone may end it.
    deadline: Deadline | None = None
    # Whether the writing clock has run out once, and those who had not sealed were given more.
    overtime: bool = False

    # The phrase that is up. Its author is a secret until the story. Format 2 forgot one who left.
    solo: Solo | None = None
    author: str | None = None
    holder: str | None = None
    mover: str | None = None
    # Which try it is. Each tile or chosen letter gives everyone another, as does the last call.
    tries: int = 0
    solved: tuple[str, ...] = ()
    # Fixed when the phrase comes up, so that nobody's leaving tells whose it is.
    candidates: tuple[str, ...] = ()
    gains: tuple[Gain, ...] = ()
    asked: int = 0
    anyone_may_end: bool = False
