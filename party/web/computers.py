"""Shows each computer player its view, at a human pace, and sends the commands that it answers."""

import logging
import subprocess
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import msgspec

from party.room.context import Actor, Context
from party.room.duels.computers import computer_seat
from party.room.state import Party, touched
from party.session import Session
from party.views.computer import Question, question_for
from party.views.screens import Transport
from party.web.protocol import parse_command
from party.web.transport.server import off_the_loop

# Returns the commands to send, as messages, or None if no answer came.
Ask = Callable[[Question], list[object] | None]


@dataclass(frozen=True)
class Pace:
    """Seconds before it acts: time enough to see the last tile turn over and read what it did."""

    playing: float = 1.8
    otherwise: float = 0.7
    retry: float = 3.0


class Computers:
    def __init__(self, session: Session, transport: Transport, ask: Ask, pace: Pace) -> None:
        self._session = session
        self._transport = transport
        self._ask = ask
        self._pace = pace
        # The one look that each computer is due. A change to its duel puts a new one in its place.
        self._due: dict[str, object] = {}
        session.listeners.append(self._notice)
        self._notice(Party(""), set())

    def _notice(self, before: Party, _senders: set[Actor]) -> None:
        party, pace = self._session.party, self._pace
        # A pause or a change of format concerns every duel.
        was = before.matches if before.settings is party.settings else {}
        for name in touched(was, party.matches):
            if (match := party.matches.get(name)) and match.computer:
                seconds = pace.playing if match.phase == "playing" else pace.otherwise
                self._look_in(seconds, match.computer)

    def _look_in(self, seconds: float, player: str) -> None:
        look = self._due[player] = object()
        self._transport.later(seconds, partial(self._look, player, look))

    def _look(self, player: str, look: object) -> None:
        session, actor = self._session, Actor(computer_seat(player))

        def still_due() -> bool:
            return self._due.get(player) is look and player in session.party.players

        done = True
        if still_due():
            answer = self._ask(question_for(Context(session.party, actor, session.facts)))
            if still_due():
                done = answer is not None and self._send(actor, answer)
        if not done:
            self._look_in(self._pace.retry, player)
        elif self._due.get(player) is look:
            del self._due[player]

    def _send(self, actor: Actor, messages: list[object]) -> bool:
        requests = [self._session.submit(actor, parse_command(each)) for each in messages]
        self._session.flush()
        return not any(request.refusal for request in requests)


class Worker:
    """Started by the first question, so that a party without the computer pays nothing for it."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._one_at_a_time = threading.Lock()

    def ask(self, question: Question) -> list[object] | None:
        """None if the process died, which the next question starts again."""
        return off_the_loop(partial(self._ask, question))

    def _ask(self, question: Question) -> list[object] | None:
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
