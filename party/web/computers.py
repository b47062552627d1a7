"""Shows each computer player its view, at a human pace, and sends the commands that it answers."""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from party.logs import log_failure
from party.room.activities.duels.base import find
from party.room.activities.duels.computers import computer_seat
from party.room.context import Actor, Context
from party.room.state import Party
from party.room.values import touched
from party.session import Session
from party.views.computer import Question, question_for
from party.views.screens import Transport
from party.web.protocol import parse_command

# Returns the commands to send, as messages, or None if no answer came in so many seconds.
Ask = Callable[[Question, float], list[object] | None]

# How many times the wait doubles while a question goes unanswered.
_DOUBLINGS = 4


@dataclass(frozen=True)
class Pace:
    """In seconds."""

    # Before it acts: time enough to see the last tile turn over and read what it did.
    playing: float = 1.8
    otherwise: float = 0.7
    retry: float = 3.0
    # Before its process is taken to have hung: ten times what loading a language takes.
    timeout: float = 30.0


@dataclass(eq=False)
class _Look:
    """A computer's next look at its duel."""

    player: str
    unanswered: int = 0


class Computers:
    def __init__(self, session: Session, transport: Transport, ask: Ask, pace: Pace) -> None:
        self._session = session
        self._transport = transport
        self._ask = ask
        self._pace = pace
        # Each computer's latest look, the only one that counts. A change to its duel replaces it.
        self._due: dict[str, _Look] = {}
        # Those whose time has come. Only the first is being asked, so the rest hold no thread.
        self._line: deque[_Look] = deque()
        session.listeners.append(self._notice)
        self._notice(Party(""), set())

    def _notice(self, before: Party, _senders: set[Actor]) -> None:
        party, pace = self._session.party, self._pace
        if before.seats is not party.seats:
            # A player's id is not enough: in another party it may be a person's.
            self._due = {
                player: look
                for player, look in self._due.items()
                if party.seats.get(computer_seat(player))
            }
        # A pause, a change of format or another party concerns every duel.
        was = before if before.settings is party.settings else Party("")
        written = map(party.contributions.get, touched(was.contributions, party.contributions))
        for name in {*touched(was.activities, party.activities), *(w.of for w in written if w)}:
            if (match := find(party, name)) and match.computer:
                seconds = pace.playing if match.phase == "playing" else pace.otherwise
                self._look_in(seconds, _Look(match.computer))

    def _look_in(self, seconds: float, look: _Look) -> None:
        self._due[look.player] = look
        self._transport.later(seconds, partial(self._join_the_line, look))

    def _is_due(self, look: _Look) -> bool:
        return self._due.get(look.player) is look

    def _join_the_line(self, look: _Look) -> None:
        """Whoever finds the line empty serves it until it is empty again."""
        self._line.append(look)
        if len(self._line) > 1:
            return
        while self._line:
            try:
                self._take(self._line[0])
            except Exception as error:
                log_failure(error)
            self._line.popleft()

    def _take(self, look: _Look) -> None:
        if not self._is_due(look):
            return
        session, actor = self._session, Actor(computer_seat(look.player))
        question = question_for(Context(session.party, actor, session.facts))
        answer = self._ask(question, self._pace.timeout)
        # The party went on while it thought.
        if not self._is_due(look):
            return
        if answer is None:
            self._ask_again(look)
        elif not self._send(actor, answer) and self._is_due(look):
            self._look_in(self._pace.retry, _Look(look.player))

    def _ask_again(self, look: _Look) -> None:
        if not look.unanswered:
            logging.getLogger("party").warning("The computer gave no answer. Trying again.")
        seconds = self._pace.retry * 2 ** min(look.unanswered, _DOUBLINGS)
        self._look_in(seconds, _Look(look.player, look.unanswered + 1))

    def _send(self, actor: Actor, messages: list[object]) -> bool:
        requests = [self._session.submit(actor, parse_command(each)) for each in messages]
        self._session.flush()
        return not any(request.refusal for request in requests)
