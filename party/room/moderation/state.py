"""One line of what a moderated party has on record."""

from dataclasses import dataclass
from typing import Literal

# What waits for the host, and what is only noted for the report.
Kind = Literal["name", "theme", "phrase", "note"]
Noted = Literal["guess", "prediction", "duel", "circle"]
Outcome = Literal[
    "waiting",
    "allowed",
    "sent_back",
    "played",
    "right",
    "wrong",
    "sealed",
    "won",
    "lost",
    "no_winner",
    "points",
]
# In `of`, for a phrase that is for the circle, which may not have opened yet.
CIRCLE = "circle"


@dataclass(frozen=True)
class Item:
    id: str
    player: str
    kind: Literal[Kind, Noted]
    text: str
    outcome: Outcome
    day: str
    theme: str | None = None
    # The id of its match or of its album entry, or `CIRCLE`.
    of: str | None = None
    # The host's, on a text that was sent back.
    note: str | None = None
    # False for what was typed before its author was told that the host reads it.
    reported: bool = True
