"""What the state of every activity has, and what an evening tells an activity."""

from typing import NamedTuple

from msgspec import Struct

from party.room.album.state import FrontMatter
from party.room.clock import Deadline, Pace
from party.room.occasions.occasion import Occasion
from party.room.themes.theme import Topic
from party.room.values import replace

FLOOR = "floor"
# A story that nobody has touched for this long is over.
FORGOTTEN_SECONDS = 600
# After this long, those who are waiting may end a story.
STORY_SECONDS = 180


class ActivityState(Struct, frozen=True, kw_only=True, tag_field="is"):
    """Something that is under way, and a row of `Party.activities`. Each subclass has a `tag`."""

    id: str
    # The party time of its latest change of phase.
    since: float
    theme: str | None = None

    @property
    def key(self) -> str:
        return self.id

    @property
    def latest_time(self) -> float:
        """The latest party time that it has noted."""
        return self.since

    @property
    def players(self) -> tuple[str, ...]:
        """Those who have a seat of their own in it."""
        return ()

    def writers_of(self, text: str) -> tuple[str, ...] | None:
        """The team that wrote the contribution or the item with that id, if it is here."""
        return None


class Floor(ActivityState, frozen=True, kw_only=True):
    """What has the whole room's attention, and so the clock that people see. There is only one."""

    phase: str
    # At the normal pace.
    deadline: Deadline | None = None
    # Whether the writing clock has run out once, and those who had not sealed were given more.
    overtime: bool = False
    # Those whose phrases were sent in for it. The screens list them among the players meanwhile.
    senders: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        return FLOOR

    @property
    def step_name(self) -> str:
        """What an evening calls this part of its act."""
        return self.phase

    @property
    def is_a_show(self) -> bool:
        """Whether its clock only times something to watch, which no pace or host stretches."""
        return False

    @property
    def is_being_written(self) -> bool:
        """Whether play has yet to begin."""
        return False

    def clock(self, pace: Pace) -> Deadline | None:
        if self.deadline is None or self.is_a_show:
            return self.deadline
        return self.deadline.at(pace)

    def longer(self, seconds: float, now: float) -> "Floor":
        """With exactly so many more seconds on its clock, whatever the pace."""
        assert self.deadline is not None
        return replace(self, deadline=replace(self.deadline, extra=self.deadline.extra + seconds))


class ActSpec(NamedTuple):
    """What an evening asks of its current act."""

    # The evening's id, under which its phrases and awards are filed.
    chapter: str
    kind: str
    # As the programme planned it, in the activity's own unit.
    size: int
    topics: tuple[Topic, ...]
    sent_in: int
    is_about_photos: bool
    # The party time by which the act should be over.
    ends: float
    packs: tuple[str, ...]
    # The guest of honour, who may have no phone and so no id.
    honoree: str | None
    honoree_name: str | None
    # Whether one with no phone agrees to their last word being recorded and kept.
    honoree_agrees: bool
    front: FrontMatter
    # How many people the programme was made for.
    guests: int
    # Whether the programme is that of two people, who duel with no clock for as long as they like.
    is_for_two: bool
    occasion: Occasion
