"""One line of what a moderated party has on record."""

from typing import Literal

from msgspec import Struct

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


class Item(Struct, frozen=True):
    player: str
    kind: Literal[Kind, Noted]
    text: str
    theme: str | None = None
    outcome: Outcome = "waiting"
    # It gets these two as it enters the record.
    id: str = ""
    day: str = ""
    # The id of its duel or its circle, or for a line of the album, of its contribution.
    of: str | None = None
    # The host's note on a text that was sent back, and the party time of that.
    note: str | None = None
    answered: float = 0
    # False for what was typed before its author was told that the host reads it.
    reported: bool = True
    # The form in which the host allowed it, if that is not as it was typed.
    corrected: str | None = None

    @property
    def as_allowed(self) -> str:
        return self.corrected or self.text
