"""Shows each computer player its view, at a human pace, and sends the commands that it answers."""

import logging
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import msgspec

from party.room.context import Actor
from party.room.duels.computers import computer_seat
from party.room.state import Party, touched
from party.session import Session
from party.views.sections import Sections
from party.web.protocol import parse_command
from party.web.transport.server import off_the_loop
from party.web.transport.socket_io import Wire

# Seconds before it acts: time enough to see the last tile turn over and read what it did.
PACE = {"playing": 1.8, "other": 0.7, "retry": 3.0}


class Computers:
    def __init__(self, session: Session, sections: Sections, wire: Wire) -> None:
        self._session = session
        self._sections = sections
        self._wire = wire
        self._worker = _Worker()
        # The one look that each computer is due. A change to its duel puts a new one in its place.
        self._due: dict[str, object] = {}
        session.listeners.append(self._notice)
        self._notice(Party(""), set())

    def close(self) -> None:
        self._worker.stop()

    def _notice(self, before: Party, _senders: set[Actor]) -> None:
        party = self._session.party
        # A pause or a change of format concerns every duel.
        was = before.matches if before.settings is party.settings else {}
        for name in touched(was, party.matches):
            if (match := party.matches.get(name)) and match.computer:
                self._look_in(PACE.get(match.phase, PACE["other"]), match.computer)

    def _look_in(self, seconds: float, player: str) -> None:
        look = self._due[player] = object()
        self._wire.later(seconds, partial(self._look, player, look))

    def _look(self, player: str, look: object) -> None:
        actor = Actor(computer_seat(player))

        def still_due() -> bool:
            return self._due.get(player) is look and player in self._session.party.players

        done = True
        if still_due():
            view = self._sections.of(actor)
            question = {name: msgspec.Raw(view[name]) for name in ("me", "duel")}
            computer = self._session.party.players[player].computer
            answer = off_the_loop(lambda: self._worker.ask({**question, "computer": computer}))
            if still_due():
                done = answer is not None and self._send(actor, answer)
        if not done:
            self._look_in(PACE["retry"], player)
        elif self._due.get(player) is look:
            del self._due[player]

    def _send(self, actor: Actor, messages: list[object]) -> bool:
        requests = [self._session.submit(actor, parse_command(each)) for each in messages]
        self._session.flush()
        return not any(request.refusal for request in requests)


class _Worker:
    """Started by the first question, so that a party without the computer pays nothing for it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._one_at_a_time = threading.Lock()

    def ask(self, question: object) -> list[object] | None:
        """Blocks. None if the process died, which the next question starts again."""
        with self._one_at_a_time:
            try:
                process = self._process = self._process or self._start()
                assert process.stdin is not None and process.stdout is not None
                process.stdin.write(msgspec.json.encode(question) + b"\n")
                process.stdin.flush()
                return msgspec.json.decode(process.stdout.readline(), type=list[object])
            except (OSError, ValueError, msgspec.DecodeError):
                logging.getLogger("party").warning("The computer's process ended. Trying again.")
                self.stop()
                return None

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()

    @staticmethod
    def _start() -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            [sys.executable, "-m", "party.rival.worker"],
            # Where this very `party` is, whatever folder the host started in.
            cwd=Path(__file__).resolve().parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # A traceback there could quote a board.
            stderr=subprocess.DEVNULL,
        )
