"""A guest's phrase, as one value from the moment that it is sealed until it is in the album."""

from msgspec import Struct

from party.game.phrase import Phrase

# In `of`, for a phrase whose duel closed unplayed. It waits in its author's field for their next.
NEXT_DUEL = "next"


class Contribution(Struct, frozen=True):
    # The id of the duel or circle that it is for, in which nobody writes more than one.
    of: str
    # A player, or a former guest.
    author: str
    theme: str
    phrase: Phrase
    # False once it is back in its field, because it was unsealed, sent back or never played.
    sealed: bool = True
    # Whether the host typed it for someone who is not playing. Its `of` is then an evening's id.
    sent_in: bool = False

    # Its line in a moderated party's record, and whether the host allowed all of it.
    item: str | None = None
    vetted: bool = False

    # Its place among the phrases that may be kept, from 1. It is 0 until its play is over.
    number: int = 0
    # The day of that by the laptop's calendar, as 2026-12-25, and the evening if there was one.
    day: str = ""
    chapter: str | None = None
    # Whether its story had its turn.
    came_up: bool = False
    # Whether its author asked for it to be kept when its time comes, and whether it is.
    to_keep: bool = False
    kept: bool = False
    # Once the host has taken it out of the album, it cannot be kept again.
    barred: bool = False
    # A line of its story, and the record's item for a new one that the host has not allowed.
    note: str | None = None
    note_item: str | None = None
    # The ids of the photo behind it, and of the voice note that was sent in with it.
    photo: str | None = None
    voice: str | None = None
    # What the host added afterwards.
    account: str | None = None
    hosts_photo: str | None = None

    @property
    def id(self) -> str:
        return contribution_id(self.of, self.author)

    @property
    def text(self) -> str:
        return self.phrase.typed


def contribution_id(of: str, author: str) -> str:
    return f"{of}-{author}"
