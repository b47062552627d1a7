"""What is true of an evening."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from party.room.activities.state import Brief, Floor

Occasion = Literal["party", "celebration", "team", "class", "two"]
# The last act of every programme. It is no activity: its card stays up until the host moves on.
ALBUM = "album"


class Act(Struct, frozen=True):
    # One of an activity's `acts`, or `ALBUM`.
    kind: str
    size: int = 0


class Card(Floor, frozen=True, kw_only=True, tag="card"):
    """The announcement with which each act opens."""

    phase: str = "card"

    @property
    def is_a_show(self) -> bool:
        return True


class Evening(Struct, frozen=True):
    id: str
    occasion: Occasion
    # How long it should last, and the party time from which that is counted.
    seconds: float
    began: float
    acts: tuple[Act, ...]
    packs: tuple[str, ...]
    honoree: str | None = None
    honoree_name: str | None = None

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
    def brief(self) -> Brief:
        return Brief(
            self.id,
            self.kind,
            self.acts[self.act].size,
            self.began + self.seconds - self.reserved,
            self.packs,
            self.honoree,
            self.honoree_name,
            is_for_two=self.acts[0].kind == "stage",
            is_a_class=self.occasion == "class",
        )
