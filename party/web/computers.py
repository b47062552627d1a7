"""Shows each computer player its view, at a human pace, and sends the commands that it answers."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from party.logs import log_failure
from party.room.activities.duels.base import find
from party.room.activities.duels.computers import computer_seat
from party.room.context import Actor, Context
from party.room.state import Party
from party.room.values import touched
from party.session import Session
from party.subprocesses import Failed
from party.views.computer import question_for
from party.views.screens import Transport
from party.web import computer_job
from party.web.protocol import parse_command
from party.web.transport.waiting import WorkerPool

# The worker outlasts the pauses of an evening, since a new one must load the word lists again.
IDLE_SECONDS = 30 * 60
# How many times the wait doubles while a question goes unanswered.
_DOUBLINGS = 4


@dataclass(frozen=True)
class Pace:
    """How long the server waits on the computer's behalf, in seconds."""

    # Before it acts: time enough to see the last tile turn over and read what it did.
    playing: float = 1.8
    otherwise: float = 0.7
    retry: float = 3.0
    # Before its process is taken to have hung: ten times what loading a language takes.
    timeout: float = 30.0


@dataclass(eq=False)
class _Look:
    """A scheduled occasion on which a computer is shown its duel, and may answer."""

    player: str
    unanswered: int = 0


class Computers:
    """Plays for every computer in the party, through one worker process."""

    def __init__(
        self, session: Session, transport: Transport, worker: WorkerPool, pace: Pace
    ) -> None:
        self._session = session
        self._transport = transport
        self._worker = worker
        self._pace = pace
        # Each computer's latest look, the only one that counts. A change to its duel replaces it.
        self._latest: dict[str, _Look] = {}
        # The looks whose time has come. The worker is being asked about the first.
        self._queue: deque[_Look] = deque()
        session.listeners.append(self._on_change)
        self._on_change(Party(""), set())

    def _on_change(self, before: Party, _senders: set[Actor]) -> None:
        """Schedules a look for each computer whose duel has changed."""
        party, pace = self._session.party, self._pace
        if before.seats is not party.seats:
            # A player's id is not enough: in another party it may be a person's.
            self._latest = {
                player: look
                for player, look in self._latest.items()
                if party.seats.get(computer_seat(player))
            }
        # A pause, a change of format or another party concerns every duel.
        was = before if before.settings is party.settings else Party("")
        written = map(party.contributions.get, touched(was.contributions, party.contributions))
        for name in {*touched(was.activities, party.activities), *(w.of for w in written if w)}:
            if (match := find(party, name)) and match.computer:
                seconds = pace.playing if match.phase == "playing" else pace.otherwise
                self._schedule(seconds, _Look(match.computer))

    def _schedule(self, seconds: float, look: _Look) -> None:
        self._latest[look.player] = look
        self._transport.later(seconds, partial(self._enqueue, look))

    def _is_current(self, look: _Look) -> bool:
        return self._latest.get(look.player) is look

    def _enqueue(self, look: _Look) -> None:
        """Queues a look. The caller that finds the queue empty then works through all of it."""
        self._queue.append(look)
        if len(self._queue) > 1:
            return
        while self._queue:
            try:
                self._play(self._queue[0])
            except Exception as error:
                log_failure(error)
            self._queue.popleft()

    def _play(self, look: _Look) -> None:
        if not self._is_current(look):
            return
        session, actor = self._session, Actor(computer_seat(look.player))
        question = question_for(Context(session.party, actor, session.facts))
        try:
            answer = self._worker.run(partial(computer_job.answer, question), self._pace.timeout)
        except Failed:
            answer = None
        # The duel may have changed while the worker was thinking.
        if not self._is_current(look):
            return
        if answer is None:
            self._ask_again(look)
        elif not self._send(actor, answer) and self._is_current(look):
            self._schedule(self._pace.retry, _Look(look.player))
        elif question.duel.phase == "writing":
            load_words = partial(computer_job.load_words, question.computer.language)
            with suppress(Failed):
                self._worker.run(load_words, self._pace.timeout)

    def _ask_again(self, look: _Look) -> None:
        seconds = self._pace.retry * 2 ** min(look.unanswered, _DOUBLINGS)
        self._schedule(seconds, _Look(look.player, look.unanswered + 1))

    def _send(self, actor: Actor, messages: list[object]) -> bool:
        """Submits the computer's commands. Returns whether all were accepted."""
        requests = [self._session.submit(actor, parse_command(each)) for each in messages]
        self._session.flush()
        return not any(request.refusal for request in requests)
