"""The kinds of evening. Each has a file here, and is named nowhere but in this one."""

from typing import TYPE_CHECKING, Literal

from party.room.occasions.celebration import CELEBRATION
from party.room.occasions.classroom import CLASS
from party.room.occasions.party import PARTY
from party.room.occasions.team import TEAM
from party.room.occasions.two import TWO

# In the order in which the host is offered them.
OCCASIONS = {each.name: each for each in (PARTY, CELEBRATION, TEAM, CLASS, TWO)}

if TYPE_CHECKING:
    OccasionName = str
else:
    # With this type, a command or a saved plan that names no known occasion is refused.
    OccasionName = Literal[tuple(OCCASIONS)]
