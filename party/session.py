"""The one owner of the state: rules, save, swap, tell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom

from party.game.refusal import Refusal
from party.logs import log_failure
from party.room import rules
from party.room.commands import Command
from party.room.context import Actor, Facts
from party.room.presence import Presence
from party.room.state import Party
from party.room.themes import Library

# Is handed a state and each state that followed it. Keeps them all, or raises a `Refusal`.
Save = Callable[[Sequence[Party]], None]
# Is handed the state that was replaced, and those whose commands replaced it.
Listener = Callable[[Party, set[Actor]], None]


@dataclass
class Request:
    """A command on its way through. Once flushed, it took effect unless it holds a refusal."""

    actor: Actor
    command: Command
    refusal: Refusal | None = None


class Session:
    def __init__(
        self, party: Party, themes: Library, save: Save, dice: Random | None = None
    ) -> None:
        self.party = party
        self.themes = themes
        self.presence = Presence(party)
        self.listeners: list[Listener] = []
        self._save = save
        self._dice = dice or SystemRandom()
        self._queue: list[Request] = []

    @property
    def facts(self) -> Facts:
        return Facts(self.presence.now, self._dice, self.themes, self.presence.gone)

    def submit(self, actor: Actor, command: Command) -> Request:
        """Queues a command for the next `flush`."""
        request = Request(actor, command)
        self._queue.append(request)
        return request

    def run(self, actor: Actor, command: Command) -> None:
        """Takes one command all the way through now, or raises its `Refusal`."""
        request = self.submit(actor, command)
        self.flush()
        if request.refusal:
            raise request.refusal

    def flush(self) -> None:
        """Takes all that is queued through the rules and one save, and only then shows it.

        It never yields, so nobody can see a state that is not saved. While one save is slow, the
        commands that arrive pile up and share the next.
        """
        requests, self._queue = self._queue, []
        states = [self.party]
        for request in requests:
            state = self._judge(states[-1], request)
            if state is not states[-1]:
                states.append(state)
        if len(states) == 1:
            return
        try:
            self._save(states)
        except Exception as error:
            refusal = _as_refusal(error)
            for request in requests:
                request.refusal = refusal
            return
        self._swap(states[-1], {each.actor for each in requests if each.refusal is None})

    def replace(self, party: Party) -> None:
        """Goes on with another party, which is already saved."""
        self.presence.restart(party)
        self._swap(party, set())

    def _swap(self, party: Party, senders: set[Actor]) -> None:
        before, self.party = self.party, party
        for listener in self.listeners:
            listener(before, senders)

    def _judge(self, party: Party, request: Request) -> Party:
        try:
            return rules.apply(party, request.actor, request.command, self.facts)
        except Exception as error:
            request.refusal = _as_refusal(error)
        return party


def _as_refusal(error: Exception) -> Refusal:
    """A fault must neither pass for success, nor cost the others in the queue their answers."""
    if isinstance(error, Refusal):
        return error
    log_failure(error)
    return Refusal("internal")
