"""What is true of the awards while they are being decided."""

from collections.abc import Mapping
from typing import Literal

from party.room.activities.state import Floor
from party.room.album.contents import kept_of
from party.room.album.state import VotedAward
from party.room.contribution import Contribution
from party.room.state import Party

Phase = Literal["voting", "results"]


class Ceremony(Floor, frozen=True, kw_only=True, tag="awards"):
    phase: Phase = "voting"
    # The kept phrases that the room votes on, and for each award, each voter's choice.
    nominees: tuple[str, ...] = ()
    ballots: Mapping[VotedAward, Mapping[str, str]] = {}

    @property
    def is_a_show(self) -> bool:
        return self.phase == "results"

    def still_nominated(self, party: Party) -> list[Contribution]:
        """The nominated phrases that their authors have not taken back."""
        return kept_of(party, self.nominees)


def find(party: Party) -> Ceremony | None:
    floor = party.floor
    return floor if isinstance(floor, Ceremony) else None
