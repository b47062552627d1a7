"""What is true of an evening."""

from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec import Struct

from party.room.activities.state import ActSpec, Floor
from party.room.album.state import FrontMatter
from party.room.occasions import OCCASIONS, OccasionName
from party.room.themes.theme import Topic
from party.room.values import replace

# The last act of every programme. It is no activity: its card stays up until the host moves on.
ALBUM = "album"


class Act(Struct, frozen=True):
    # One of an activity's `acts`, or `ALBUM`.
    kind: str
    size: int = 0
    # Its theme, or for two people, one for each of their first duels.
    topics: tuple[Topic, ...] = ()
    # How many of the phrases that were sent in it takes.
    sent_in: int = 0
    # Whether it is a circle about the shoebox, which has no theme of the evening's.
    is_about_photos: bool = False

    @property
    def takes_a_circle(self) -> bool:
        """Whether it is a circle or a quick round on one of the evening's themes."""
        return self.kind in ("circle", "quick") and not self.is_about_photos


class Topics(Struct, frozen=True):
    """The themes that an evening has for its acts, in the order of play."""

    chosen: tuple[Topic, ...] = ()
    proposed: tuple[Topic, ...] = ()
    # The one that is kept for the next circle, since people have been asked to write on it.
    for_the_circle: Topic | None = None

    def assign_to(self, acts: Sequence[Act]) -> tuple[Act, ...]:
        """Gives each act of play a theme. Two people get the chosen ones, and then pick theirs."""
        kept = self.for_the_circle
        free = (each for each in (*self.chosen, *self.proposed) if each != kept)
        circle = next((act for act in acts if kept and act.takes_a_circle), None)

        def topics_of(act: Act) -> tuple[Topic, ...]:
            if kept and act is circle:
                return (kept,)
            if act.kind == "stage":
                return tuple(each for each in self.chosen if each != kept)
            return tuple(islice(free, act.takes_a_circle or act.kind in ("tables", "final")))

        return tuple(replace(act, topics=topics_of(act)) for act in acts)


class Card(Floor, frozen=True, kw_only=True, tag="card"):
    """The announcement with which each act opens."""

    phase: str = "card"

    @property
    def is_a_show(self) -> bool:
        return True


class Evening(Struct, frozen=True):
    id: str
    occasion: OccasionName
    # How long it should last, and the party time from which that is counted.
    seconds: float
    began: float
    acts: tuple[Act, ...]
    packs: tuple[str, ...]
    # The length and the number of guests that the programme was made for. Two need no length.
    minutes: int
    guests: int
    topics: Topics = Topics()
    honoree: str | None = None
    honoree_name: str | None = None
    honoree_agrees: bool = False
    front: FrontMatter = FrontMatter()
    # Whether the plan's dedication, photos and sent-in phrases are in it.
    has_keepsakes: bool = False

    act: int = 0
    # Whether this act has got past its writing.
    played: bool = False
    # The seconds that the acts after this one should take.
    reserved: float = 0
    # Each player's place as the previous act began, and as this one did.
    places_before: Mapping[str, int] = {}
    places: Mapping[str, int] = {}

    @property
    def kind(self) -> str:
        return self.acts[self.act].kind

    @property
    def is_for_two(self) -> bool:
        return OCCASIONS[self.occasion].is_for_two or self.guests == 2

    @property
    def act_spec(self) -> ActSpec:
        return self.spec_of(self.acts[self.act])

    def spec_of(self, act: Act) -> ActSpec:
        return ActSpec(
            self.id,
            act.kind,
            act.size,
            act.topics,
            act.sent_in,
            act.is_about_photos,
            self.began + self.seconds - self.reserved,
            self.packs,
            self.honoree,
            self.honoree_name,
            self.honoree_agrees,
            self.front,
            self.guests,
            is_for_two=self.is_for_two,
            occasion=OCCASIONS[self.occasion],
        )
