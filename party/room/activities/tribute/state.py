"""What is true of a tribute while it is being paid."""

from typing import Literal

from party.room.activities.state import Floor
from party.room.album.state import Snapshot
from party.room.state import Party

Phase = Literal["photos", "word", "toast"]


class Tribute(Floor, frozen=True, kw_only=True, tag="tribute"):
    """A tribute that is under way. Its id is its evening's."""

    phase: Phase = "photos"
    # The photos that have passed by. The last is the one on the TV.
    shown: tuple[Snapshot, ...] = ()
    # Whose last word has been given its entry, and whether any guest may end it by now.
    speaker: str | None = None
    anyone_may_end: bool = False
    # Those who have raised their glass.
    raised: tuple[str, ...] = ()

    @property
    def is_a_show(self) -> bool:
        return True


def find(party: Party) -> Tribute | None:
    floor = party.floor
    return floor if isinstance(floor, Tribute) else None
