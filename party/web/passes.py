"""Passes: signed strings in download links, which cannot carry a token. They allow nothing else."""

import hmac

from party.room.context import Actor
from party.room.state import HOSTS, Party


class Passes:
    def __init__(self, host_key: str) -> None:
        self._key = host_key.encode()

    def of(self, party: Party, actor: Actor) -> str | None:
        """The actor's pass, or None for someone who is neither a guest nor the host."""
        holder = HOSTS if actor.host else party.seats.get(actor.seat or "")
        return holder and self._signed(party, holder)

    def holder_of(self, party: Party, shown: str) -> str | None:
        """Whose pass this is, or None if it is not valid.

        A guest's ends when they leave or move to another phone, and everyone's with the party.
        """
        holder = shown.partition("-")[0]
        is_here = holder == HOSTS or holder in party.players
        is_true = hmac.compare_digest(shown.encode(), self._signed(party, holder).encode())
        return holder if is_here and is_true else None

    def _signed(self, party: Party, holder: str) -> str:
        seat = next((key for key, player in party.seats.items() if player == holder), "")
        signature = hmac.new(self._key, f"{party.identity} {holder} {seat}".encode(), "sha256")
        return f"{holder}-{signature.hexdigest()[:32]}"
