"""Which page plays voice notes and which records. Each lasts as long as its connection."""

from operator import itemgetter

from msgspec import Struct


class Speaker(Struct, frozen=True):
    """A board that can play voice notes."""

    connection: str
    # None for a board on the laptop itself.
    address: str | None
    is_muted: bool
    is_playing: bool


class Equipment:
    def __init__(self) -> None:
        # By connection, each with the time of its last click, by the laptop's monotonic clock.
        self.speakers: dict[str, tuple[Speaker, float]] = {}
        # The connections whose pages hold a microphone, the first to take one first.
        self.microphones: list[str] = []

    @property
    def microphone(self) -> str | None:
        """The one connection that records."""
        return next(iter(self.microphones), None)

    @property
    def speaker(self) -> Speaker | None:
        """The board that was clicked last, which is the only one that plays."""
        return max(self.speakers.values(), key=itemgetter(1))[0] if self.speakers else None

    def disconnect(self, connection: str) -> None:
        self.speakers.pop(connection, None)
        self.microphones = [each for each in self.microphones if each != connection]
