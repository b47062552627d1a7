"""The one owner of the state: rules, save, swap, tell."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf
from random import Random
from typing import Protocol

from party.game.refusal import Refusal
from party.locales import LANGUAGES, say
from party.logs import as_refusal, log_failure
from party.room import rules
from party.room.clock import PartyClock
from party.room.commands import Command, ForTheStore, SavingResumed, Tick
from party.room.context import WATCHER, Actor, Context, Facts
from party.room.equipment import Equipment
from party.room.people import calls
from party.room.people.presence import Presence
from party.room.state import Party
from party.room.themes.theme import Library

# A listener is given the party before a change, and the actors whose commands made it.
Listener = Callable[[Party, set[Actor]], None]


class Saver(Protocol):
    """Each method does all that it is asked, or raises a `Refusal`."""

    def save(self, states: Sequence[Party]) -> None:
        """Saves the changes from the first state, which is on the disk, through to the last."""

    def check_room(self) -> None:
        """Finds out whether saving works again, by writing something that changes nothing."""

    def carry_out(self, party: Party, command: ForTheStore) -> Party:
        """Returns the party to go on with: this one, or another that is already saved."""


@dataclass
class Request:
    """A command on its way through. Once done, it took effect unless it holds a refusal."""

    actor: Actor
    command: Command
    # The identity of the party that it was meant for.
    party: str
    refusal: Refusal | None = None
    done: bool = False


@dataclass
class _Batch:
    """The commands that will share a save: the saved state, and each that they have led to."""

    states: list[Party]
    requests: list[Request] = field(default_factory=list)


class Session:
    def __init__(
        self, party: Party, themes: Library, store: Saver, dice: Random, clock: PartyClock
    ) -> None:
        self.party = party
        self.themes = themes
        self.presence = Presence(party)
        self.equipment = Equipment()
        self.listeners: list[Listener] = []
        self._store = store
        self._dice = dice
        self._clock = clock
        self._queue: deque[Request] = deque()
        self._saving_fails = False
        clock.now = party.time

    @property
    def facts(self) -> Facts:
        clock, here = self._clock, self.presence
        return Facts(
            clock.now,
            self._dice,
            self.themes,
            say,
            gone=here.gone,
            away=here.away,
            languages=LANGUAGES,
            day=clock.day,
            offline=here.offline,
            asleep=here.asleep,
            devices=here.devices,
            awake=clock.awake,
            saving_fails=self._saving_fails,
            speaker=self.equipment.speaker,
            microphone=self.equipment.microphone,
        )

    def submit(self, actor: Actor, command: Command, meant_for: str | None = None) -> Request:
        """Queues a command for the next `flush`. By default it is meant for the party in play."""
        request = Request(actor, command, meant_for or self.party.identity)
        self._queue.append(request)
        return request

    def run(self, actor: Actor, command: Command) -> None:
        """Takes one command all the way through now, or raises its `Refusal`."""
        request = self.submit(actor, command)
        self.flush()
        if request.refusal:
            raise request.refusal

    def show_again(self, sender: Actor) -> None:
        """Tells the listeners of a change that is not the party's, such as a microphone's."""
        self._swap(self.party, {sender})

    def tick(self) -> None:
        """Lets party time pass, and runs the timed rules."""
        self._clock.advance(held=calls.hold_on(self.party, self.facts) is not None)
        self.presence.update(self.party, self._clock)
        tick = Tick()
        if self._saving_fails:
            try:
                self._store.check_room()
            except Refusal:
                return
            tick, self._saving_fails = SavingResumed(), False
        batch = _Batch([self.party])
        self._judge(Request(WATCHER, tick, self.party.identity), batch)
        self._commit(batch)

    def flush(self, most: float = inf, seconds: float = inf) -> None:
        """Takes what is queued through the rules and one save, and only then shows it.

        It never yields, so nobody can see a state that is not saved. While one save is slow, the
        commands that arrive pile up and share the next. The rest stay in line once it has taken
        `most`, or the rules have worked for `seconds`.
        """
        batch, until = _Batch([self.party]), time.perf_counter() + seconds
        while self._queue:
            request = self._queue.popleft()
            request.done = True
            if request.party != self.party.identity and not request.command.suits_any_party:
                request.refusal = Refusal("stale")
            elif isinstance(request.command, ForTheStore):
                self._commit(batch)
                self._hand_to_the_store(request, request.command)
                batch = _Batch([self.party])
            else:
                self._judge(request, batch)
            if len(batch.requests) >= most or time.perf_counter() >= until:
                break
        self._commit(batch)

    def _judge(self, request: Request, batch: _Batch) -> None:
        """Applies a request to the batch. A fault in the rules refuses that request alone."""
        batch.requests.append(request)
        try:
            state = rules.apply(batch.states[-1], request.actor, request.command, self.facts)
        except Exception as error:
            request.refusal = as_refusal(error)
            return
        if state is not batch.states[-1]:
            batch.states.append(state)

    def _commit(self, batch: _Batch) -> None:
        states, requests = batch.states, batch.requests
        if len(states) == 1:
            return
        try:
            self._store.save(states)
        except Exception as error:
            refusal = as_refusal(error)
            self._saving_fails |= refusal.code == "not_saved"
            for request in requests:
                request.refusal = refusal
            return
        self._swap(states[-1], {each.actor for each in requests if each.refusal is None})

    def _hand_to_the_store(self, request: Request, command: ForTheStore) -> None:
        try:
            rules.admit(Context(self.party, request.actor, self.facts), command)
            party = self._store.carry_out(self.party, command)
        except Exception as error:
            request.refusal = as_refusal(error)
            return
        if party is not self.party:
            self._clock.now = party.time
            self.presence.restart(party)
        self._swap(party, {request.actor})

    def _swap(self, party: Party, senders: set[Actor]) -> None:
        """Makes a saved party the current one, and tells the listeners. Their faults are logged."""
        before, self.party = self.party, party
        if not party.settings.records or party.identity != before.identity:
            self.equipment.microphones = []
        for listener in self.listeners:
            try:
                listener(before, senders)
            except Exception as error:
                log_failure(error)
