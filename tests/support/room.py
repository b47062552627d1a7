"""A party with no server, and players who speak as people: `ana.does("draw")`."""

import json
from random import Random
from types import SimpleNamespace

import msgspec

from party.game.refusal import Refusal
from party.locales import LANGUAGES, say
from party.room import rules
from party.room.activities.circle import base as circles
from party.room.activities.duels.base import matches, own_match, phase_of
from party.room.album.keeping import offered
from party.room.clock import PartyClock
from party.room.commands import SetRecording, Tick, Uploaded
from party.room.context import HOST, REVIEWER, WATCHER, Actor, Context, Facts
from party.room.people import calls
from party.room.state import Party
from party.room.values import replace
from party.session import Session
from party.storage.reading import decode_party
from party.themes import built_in
from party.views.sections import Sections
from party.web.lan.links import Links
from party.web.protocol import parse_command
from tests.support.dice import LoadedDice
from tests.support.guests import PHRASES, naming

LINKS = Links(7256, "k" * 32, "fiesta.test")
NO_STORE = SimpleNamespace(
    notices=(), name="", place="", others=(), wifi=None, save=lambda _states: None
)


def session_of(party, store=NO_STORE, dice=None):
    """Its clock stands still."""
    return Session(party, built_in(), store, dice or LoadedDice(), PartyClock(lambda: 0.0))


def ticking(party, *connected, store=NO_STORE, dice=None):
    """A session, and a way to let seconds of the laptop's time pass in it."""
    laptop = [0.0]
    session = Session(party, built_in(), store, dice or Random(1), PartyClock(lambda: laptop[0]))
    for person in connected:
        session.presence.arrive(person.actor.seat)

    def wait(seconds, ticks=1):
        for _ in range(ticks):
            laptop[0] += seconds
            session.tick()

    return session, wait


def view_of(sections, actor):
    return {part[0]: json.loads(sections.encoded(part)) for part in sections.parts_of(actor)}


def matches_of(party):
    return {match.id: match for match in matches(party)}


def saved_and_read(party):
    """As it would come back from its rows."""
    rows = {key: msgspec.Raw(msgspec.json.encode(row)) for key, row in party.activities.items()}
    return decode_party(msgspec.structs.asdict(party), rows)


def told_of(party):
    return {each.id: each for each in offered(party)}


class Room:
    def __init__(self, dice=None):
        self.party = Party("KXRT")
        self.dice = dice or LoadedDice()
        # For texts that must differ even where a test throws the same dice again.
        self.marks = Random(0)
        self.now = 0.0
        self.awake = 0.0
        self.gone = self.asleep = self.reloading = frozenset()
        self.devices = {}
        self.microphone = None
        self.themes = built_in()
        self._seen = (None, None, None)
        self.host = Person(self, HOST)
        self.reviewer = Person(self, REVIEWER)
        self.board = Person(self, WATCHER)

    @property
    def facts(self):
        return Facts(
            self.now,
            self.dice,
            self.themes,
            say,
            offline=self.gone | self.asleep | self.reloading,
            asleep=self.gone | self.asleep,
            away=self.gone,
            gone=self.gone,
            languages=LANGUAGES,
            day="2026-12-25",
            devices=dict(self.devices),
            awake=self.awake,
            microphone=self.microphone,
        )

    @property
    def sections(self):
        """Nothing is cached from one state to the next. A room stands in for the session."""
        if self._seen[0] is not self.party or self._seen[1] != self.facts:
            self._seen = self.party, self.facts, Sections(self, NO_STORE, LINKS)
        return self._seen[2]

    @property
    def matches(self):
        return matches_of(self.party)

    @property
    def circle(self):
        return circles.find(self.party)

    @property
    def told(self):
        return told_of(self.party)

    def device(self, seat):
        return Person(self, Actor(seat))

    def join(self, *names):
        return [self.device(f"seat of {name}").does("join", name=name) for name in names]

    def pair(self, *names):
        """Two new players, at the theme screen."""
        return [person.does("ready", ready=True) for person in self.join(*names)]

    def duel(self, *names, phrases=PHRASES):
        """Two new players, with their phrases sealed."""
        return seal(*self.pair(*names), phrases)

    def record(self, microphone="the laptop's"):
        """The host's page takes the microphone, or with None turns recording off."""
        facts = replace(self.facts, microphone=microphone)
        self.party = rules.apply(self.party, HOST, SetRecording(bool(microphone)), facts)
        self.microphone = microphone

    def wait(self, seconds, gone=(), asleep=(), reloading=()):
        """These people have been offline for minutes, for some seconds, and for an instant."""
        self.awake += seconds
        self.now += 0 if calls.hold_on(self.party, self.facts) else seconds
        self.gone, self.asleep, self.reloading = (
            frozenset(person.id for person in each) for each in (gone, asleep, reloading)
        )
        self.party = rules.apply(self.party, WATCHER, Tick(), self.facts)


def seal(first, second, phrases=PHRASES):
    first.does("propose", theme="La niñez")
    second.does("accept", theme="La niñez")
    return first.does("write", phrase=phrases[0]), second.does("write", phrase=phrases[1])


class Person:
    def __init__(self, room, actor):
        self.room = room
        self.actor = actor

    def does(self, type, **fields):
        message = {**naming(type, {"duel": self.duel, "circle": self.circle}), **fields}
        room = self.room
        room.party = rules.apply(room.party, self.actor, parse_command(message), room.facts)
        return self

    def refused(self, type, **fields):
        """The code of the refusal, or None."""
        try:
            self.does(type, **fields)
        except Refusal as refusal:
            return refusal.code
        return None

    def uploads(self, ending=".jpg"):
        room, medium = self.room, f"{self.room.marks.getrandbits(64):016x}{ending}"
        room.party = rules.apply(room.party, self.actor, Uploaded(medium), room.facts)
        return medium

    def can(self, action):
        return action in self.me["actions"]

    @property
    def context(self):
        return Context(self.room.party, self.actor, self.room.facts)

    @property
    def view(self):
        return view_of(self.room.sections, self.actor)

    def section(self, name):
        sections = self.room.sections
        return json.loads(sections.encoded((name, dict(sections.parts_of(self.actor))[name])))

    @property
    def me(self):
        return self.section("me")

    @property
    def id(self):
        return self.context.me.id

    @property
    def duel(self):
        return self.section("duel")

    @property
    def circle(self):
        return self.section("circle")

    @property
    def match(self):
        return own_match(self.context)

    @property
    def phase(self):
        return phase_of(self.context)
