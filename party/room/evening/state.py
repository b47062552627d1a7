"""What is true of an evening."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from party.room.clock import Deadline
from party.room.themes import Translated

Occasion = Literal["party", "celebration", "team", "class", "two"]
ActKind = Literal["tables", "stage", "circle", "final", "awards", "album"]
# Where an act stands. Each opens with its card.
Step = Literal[
    "card", "theme", "writing", "playing", "last_guess", "stories", "keeping", "voting", "results"
]
VotedAward = Literal["funniest", "moving"]
EarnedAward = Literal["champion", "final", "duellist", "solver", "detective", "bluffer", "oracle"]
AwardName = Literal[VotedAward, EarnedAward]


@dataclass(frozen=True)
class Act:
    kind: ActKind
    # For duels, the seconds of play. For a circle, how many phrases there should be time for.
    size: int = 0


@dataclass(frozen=True)
class Topic:
    """A theme, in the party's language."""

    title: str
    questions: tuple[Translated, ...] = ()


@dataclass(frozen=True)
class Chat:
    """Guests who have nothing else to do, and what they might talk about."""

    # One alone is still waiting for company.
    people: tuple[str, ...]
    since: float
    topic: Topic


@dataclass(frozen=True)
class Chapter:
    """What outlasts an evening, for the album."""

    title: str | None
    honoree_name: str | None
    # By the laptop's calendar, as 2026-12-25.
    day: str
    # The winners: players, or for what the room votes on, phrases. None until they are known.
    awards: Mapping[AwardName, tuple[str, ...]] | None = None


@dataclass(frozen=True)
class Evening:
    id: str
    occasion: Occasion
    # How long it should last, and the party time from which that is counted.
    seconds: float
    began: float
    acts: tuple[Act, ...]
    packs: tuple[str, ...]
    # The guest of honour, who may have no phone and so no id.
    honoree: str | None = None
    honoree_name: str | None = None

    act: int = 0
    step: Step = "card"
    # When the step began, and when it ends if it has a clock, at the normal pace.
    since: float = 0
    deadline: Deadline | None = None
    # Whether the writing clock has run out once, and those who had not sealed were given more.
    overtime: bool = False
    # The theme of this act's duels, and that of the next circle, which can be written for early.
    topic: Topic | None = None
    circle_topic: Topic | None = None
    # Those who have had a duel in this act.
    seated: frozenset[str] = frozenset()

    # For each award, what each player has earned towards it. The champion's is the one score.
    earned: Mapping[EarnedAward, Mapping[str, int]] = field(default_factory=dict)
    # Each player's place as the previous act began, and as this one did.
    places_before: Mapping[str, int] = field(default_factory=dict)
    places: Mapping[str, int] = field(default_factory=dict)
    # The kept phrases that the room votes on, and for each award, each voter's choice.
    nominees: tuple[str, ...] = ()
    ballots: Mapping[VotedAward, Mapping[str, str]] = field(default_factory=dict)

    @property
    def kind(self) -> ActKind:
        return self.acts[self.act].kind

    @property
    def is_best_of_three(self) -> bool:
        return self.acts[0].kind == "stage"

    @property
    def has_a_circle_to_come(self) -> bool:
        first = self.act if self.step == "card" else self.act + 1
        return any(act.kind == "circle" for act in self.acts[first:])
