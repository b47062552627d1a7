"""Which page plays voice notes and which records. Each lasts as long as its connection."""

from msgspec import Struct


class Speaker(Struct, frozen=True):
    """A board that has been clicked, after which its browser lets it play sound."""

    connection: str
    # None for a board on the laptop itself.
    address: str | None
    # When it was last clicked, by the laptop's monotonic clock.
    clicked: float
    is_muted: bool
    is_playing: bool


class Equipment:
    def __init__(self) -> None:
        self._speakers: dict[str, Speaker] = {}
        # The connections whose pages hold a microphone, the first to take one first.
        self.microphones: list[str] = []

    @property
    def microphone(self) -> str | None:
        """The one connection that records."""
        return next(iter(self.microphones), None)

    @property
    def speaker(self) -> Speaker | None:
        """The board that was clicked last, which is the only one that plays."""
        return max(self._speakers.values(), key=lambda each: each.clicked, default=None)

    def add_speaker(self, speaker: Speaker) -> None:
        self._speakers[speaker.connection] = speaker

    def disconnect(self, connection: str) -> None:
        self._speakers.pop(connection, None)
        self.microphones = [each for each in self.microphones if each != connection]
