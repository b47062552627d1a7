"""The product's guests, and tables that play duel after duel."""

import secrets
import time
from collections.abc import Sequence
from typing import Any

import msgspec

from benchmarks.speed.client import Client, until
from benchmarks.speed.servers import Server

PHRASES = ("Mi abuela cantaba boleros al regar", "¿Quién escondió el ratón en la sopa?")
Message = dict[str, Any]

_sections = msgspec.json.Decoder(tuple[str, dict[str, msgspec.Raw]]).decode


class Guest:
    """A client that decodes a section only when it is read, so that decoding is not timed."""

    def __init__(self, server: Server, token: str | None = None, review: bool = False) -> None:
        self.token = token or secrets.token_urlsafe(18)
        auth = {"code": server.info["code"], "token": self.token, "review": review}
        self.client = Client(server.port, auth)
        self._answer = b""
        self.client.heard = self._hear
        self.waiting = False
        self.seen_at = 0.0
        self.sections: dict[str, msgspec.Raw] = {}

    def __getitem__(self, section: str) -> Any:
        return msgspec.json.decode(self.sections[section])

    def send(self, command: Message) -> None:
        self.waiting = True
        self.client.emit("command", command, answered=True)

    def do(self, command: Message) -> None:
        until(lambda: self.client.connected)
        self.send(command)
        until(lambda: not self.waiting)

    def ask(self, query: str, message: Message) -> Any:
        self.waiting = True
        self.client.emit(query, message, answered=True)
        until(lambda: not self.waiting)
        return msgspec.json.decode(self._answer.removeprefix(b"431"))[0]

    def _hear(self, packet: bytes) -> None:
        if packet.startswith(b"43"):
            if b'"ok":true' not in packet:
                raise RuntimeError(f"refused: {packet!r}")
            self.waiting, self._answer = False, packet
            return
        sections = _sections(packet[2:])[1]
        self.sections.update(sections)
        if "duel" in sections:
            self.seen_at = time.perf_counter()


def send_at_once(commands: Sequence[tuple[Guest, Message]]) -> None:
    """Sends all the commands, and returns when the last has been answered."""
    for guest, command in commands:
        guest.send(command)
    until(lambda: not any(guest.waiting for guest, _ in commands))


def join_all(server: Server, count: int) -> list[Guest]:
    """Connects that many guests at once, and has each join as soon as it is connected."""
    guests = [Guest(server) for _ in range(count)]
    unnamed = dict(enumerate(guests))

    def all_in() -> bool:
        for number in [each for each, guest in unnamed.items() if guest.client.connected]:
            unnamed.pop(number).send({"type": "join", "name": f"Invitada {number}"})
        return not unnamed and not any(guest.waiting for guest in guests)

    until(all_in)
    return guests


class Table:
    """Two guests who draw until nothing is hidden, say the phrase, and ask for a rematch."""

    def __init__(self, host: Guest, guests: list[Guest]) -> None:
        self.guests = guests
        if guests[0]["me"]["duel"] is None:
            host.do({"type": "pair", "sides": [[guest["me"]["id"]] for guest in guests]})
            until(lambda: all(guest["me"]["duel"] for guest in guests))

    @property
    def settled(self) -> bool:
        first, second = self.guests
        same = first.sections["duel"] == second.sections["duel"]
        return same and not (first.waiting or second.waiting)

    def next(self) -> tuple[Guest, Message]:
        for side, guest in enumerate(self.guests):
            if command := next_command(guest["me"], guest["duel"], side):
                return guest, command
        raise RuntimeError("nobody can move")

    def advance_to_a_move(self) -> tuple[Guest, Message]:
        """Gets through the story, the theme and the writing, if that is where the table is."""
        while True:
            until(lambda: self.settled)
            guest, command = self.next()
            if "step" in command:
                return guest, command
            guest.do(command)


def next_command(me: Message, duel: Message, side: int) -> Message | None:
    actions, own = me["actions"], duel["sides"][side]
    here = {"duel": duel["id"]}
    step = {**here, "step": duel["step"]}
    if "rematch" in actions and not own["rematch"]:
        return {"type": "rematch", **here}
    if "accept" in actions:
        return {"type": "accept", **here, "theme": duel["theme"]}
    if "propose" in actions and duel["theme"] is None:
        return {"type": "propose", **here, "theme": "Historias de la infancia"}
    if "write" in actions and not own["sealed"]:
        return {"type": "write", **here, "phrase": PHRASES[side]}
    if me["letters"]:
        return {
            "type": "give" if "give" in actions else "choose",
            **step,
            "letter": me["letters"][0],
        }
    if "guess" in actions and "_" in own["board"]:
        return {"type": "draw", **step}
    return {"type": "guess", **step, "text": own["board"]} if "guess" in actions else None


def seat_at_tables(server: Server, tables: int) -> tuple[list[Table], Guest]:
    """Tables in play, and the laptop's board, which is the host."""
    board = Guest(server, server.info["host_key"])
    board.do({"type": "configure", "format": "tables"})
    guests = join_all(server, 2 * tables)
    seated = [Table(board, guests[first : first + 2]) for first in range(0, len(guests), 2)]
    for table in seated:
        table.advance_to_a_move()
    return seated, board
