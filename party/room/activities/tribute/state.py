"""What is true of a tribute while it is being paid."""

from typing import Literal

from party.room.activities.state import Floor
from party.room.album.contents import kept_in
from party.room.contribution import Contribution
from party.room.state import Party

Phase = Literal["keeping", "reading", "picking", "remembered", "toast"]


class Tribute(Floor, frozen=True, kw_only=True, tag="tribute"):
    """A tribute that is under way. Its id is its evening's."""

    phase: Phase = "keeping"
    # The phrases that are on the TV, and all that have been.
    showing: tuple[str, ...] = ()
    shown: frozenset[str] = frozenset()
    # Those who have raised their glass.
    raised: tuple[str, ...] = ()

    @property
    def is_a_show(self) -> bool:
        return self.phase not in ("keeping", "picking")


def find(party: Party) -> Tribute | None:
    floor = party.floor
    return floor if isinstance(floor, Tribute) else None


def kept_tonight(party: Party, evening: str) -> tuple[list[Contribution], list[Contribution]]:
    """What was kept for the guest of honour, and their own words for everyone."""
    honoree = party.chapters[evening].honoree
    kept = [each for each in kept_in(party) if each.chapter == evening]
    return [w for w in kept if w.author != honoree], [w for w in kept if w.author == honoree]
