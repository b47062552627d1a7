"""A guest's phrase, as one value from the moment that it is sealed until it is in the album."""

from typing import Literal

from msgspec import Struct

from party.game.phrase import Phrase

Status = Literal[
    # It is waiting for its duel or its circle to play it.
    "sealed",
    # It is back in its field, because its author unsealed it or a moderator sent it back.
    "unsealed",
    # Its duel closed before playing it, so it is in its author's field for their next.
    "given_back",
    # Its play is over, and its author may keep it. Its story had its turn, or never did.
    "told",
    "untold",
]
Keeping = Literal[
    # Its author has not said, so their standing answer decides if it is told to the whole room.
    "unsaid",
    "no",
    # Its author wants it in the album once its play is over.
    "asked",
    "kept",
]
TakeStatus = Literal[
    "running",
    # The story is over, and the microphone's page has a moment to send the recording.
    "ended",
    # That moment has passed, though a recording that comes late is still taken.
    "closed",
    # A teller or the host has discarded it, and it is never taken.
    "dropped",
]


class Take(Struct, frozen=True):
    """The recording of one story, from when the microphone is told to start."""

    tellers: tuple[str, ...]
    # The connection that holds the microphone, and the party time of the latest change of status.
    microphone: str | None
    since: float
    status: TakeStatus = "running"
    # Whether the microphone was lost for a while, as it is when its page reloads.
    has_a_gap: bool = False
    # The length of its recording so far, as its sender measured it.
    size: int = 0


class Contribution(Struct, frozen=True):
    # The id of the duel or circle that it was written for, in which nobody writes more than one.
    # For a phrase that was sent in, that of its evening.
    of: str
    # The id of a player, of a former guest or of a sender.
    author: str
    theme: str
    phrase: Phrase
    status: Status = "sealed"
    keeping: Keeping = "unsaid"
    # Whether the host typed it for someone who is not playing.
    sent_in: bool = False
    # Whether it only holds a guest of honour's last word, for which nobody wrote a phrase.
    is_a_last_word: bool = False
    # Its line in a moderated party's record, and whether the host allowed all of it.
    item: str | None = None
    vetted: bool = False
    # Once its play is over: its place in the order of that, the day as 2026-12-25, and the evening.
    number: int = 0
    day: str = ""
    chapter: str | None = None
    # Some lines of its story, and the record's item for new ones that the host has not allowed.
    note: str | None = None
    note_item: str | None = None
    # The ids of its author's photo, and of the photo from the shoebox that it was written about.
    photo: str | None = None
    clue: str | None = None
    # The id of its recording if it has a take, and otherwise of the voice note that came with it.
    voice: str | None = None
    take: Take | None = None
    # What the host added afterwards.
    account: str | None = None
    hosts_photo: str | None = None

    @property
    def id(self) -> str:
        return contribution_id(self.of, self.author)

    @property
    def text(self) -> str:
        return self.phrase.typed

    @property
    def is_over(self) -> bool:
        return self.status in ("told", "untold")

    @property
    def is_in_its_field(self) -> bool:
        return self.status in ("unsealed", "given_back")

    @property
    def is_kept(self) -> bool:
        return self.keeping == "kept"


def contribution_id(of: str, author: str) -> str:
    return f"{of}-{author}"


def asking(to_keep: bool | None) -> Keeping:
    return "unsaid" if to_keep is None else "asked" if to_keep else "no"
