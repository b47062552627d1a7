"""Everything that is true of a party, as immutable values.

A change makes new values and shares the rest, so `is` tells what a command touched.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Literal, TypeVar

from party.game.duel import Duel
from party.game.phrase import Phrase
from party.room.circle.state import Attempt, Circle, Entry
from party.room.clock import Deadline, Pace
from party.room.evening.state import Chapter, Chat, Evening
from party.room.faces import Face
from party.room.moderation.state import Item
from party.room.themes import USUAL_PACKS, Translated, Wording
from party.room.values import replace

# The name of a catalogue in `party.locales`.
Language = str
# Those that the computer can read and write.
ComputerLanguage = Literal["es", "en"]
# The formats that the host chooses between.
FormatName = Literal["stage", "tables"]
Phase = Literal["theme", "writing", "waiting", "playing", "story"]
Level = Literal["easy", "normal", "hard"]
# What the computer has to say about the theme.
Remark = Literal["no_phrase", "off_theme"]
# News for one player, most often of why they are back in the lobby.
Note = Literal[
    "left",
    "cancelled",
    "declined",
    "circle_over",
    "circle_empty",
    "out_of_time",
    "teammate_left",
    "teammate_removed",
    "taken_out",
]
Fixed = Literal["nothing", "themes", "interface"]
Sides = tuple[tuple[str, ...], tuple[str, ...]]

# How long a match holds the stage while others wait: for its stories, and in play with no move,
# since its players may have walked off and left their phones on.
STORY_SECONDS = 180
IDLE_SECONDS = 300
# In a circle or an evening, a story that nobody has touched for this long is over.
FORGOTTEN_SECONDS = 600

T = TypeVar("T")


@dataclass(frozen=True)
class Computer:
    level: Level
    language: ComputerLanguage


@dataclass(frozen=True)
class Player:
    id: str
    name: str
    face: Face
    computer: Computer | None = None
    match: str | None = None
    # A place in the line for a rival: the lowest has waited longest.
    ready: int | None = None
    invites: str | None = None
    note: Note | None = None
    # Tells a note from an earlier one of its kind.
    notes: int = 0
    met: frozenset[str] = frozenset()
    wins: int = 0
    points: int = 0
    # Whether they have a phrase to keep.
    has_told: bool = False
    has_duelled: bool = False
    chat: Chat | None = None
    # A phrase of theirs whose duel closed before its stories. It waits in their field.
    unplayed: str | None = None
    # Whether the party went on without them. It lasts until their phone is seen.
    missed_call: bool = False
    # Whether the host allowed this name. While one is waiting or sent back, `name` is neutral.
    vetted: bool = False
    name_item: str | None = None
    # The items that the host has sent back to them.
    returned: tuple[str, ...] = ()

    @property
    def has_played(self) -> bool:
        return self.has_duelled or self.has_told or self.points > 0

    def told_of(self, note: Note) -> "Player":
        return replace(self, note=note, notes=self.notes + 1)


@dataclass(frozen=True)
class Prediction:
    """An onlooker's sealed guess at one side's board, and what it is worth if it is right."""

    match: str
    player: str
    side: int
    guess: str
    points: int


@dataclass(frozen=True)
class Oracle:
    """A prediction that came true."""

    player: str
    side: int
    points: int


@dataclass(frozen=True)
class Departed:
    """A player of a match who has quit the party."""

    player: str
    name: str
    side: int | None
    face: Face


@dataclass(frozen=True)
class Match:
    """Two sides, from the theme to the stories. The wire calls this a duel."""

    id: str
    sides: Sides
    # The party time of the latest change of phase or move.
    since: float
    # A place in the line for the stage.
    ticket: int
    phase: Phase = "theme"
    suggestions: tuple[Translated, ...] = ()
    shuffles: int = 0
    theme: str | None = None
    # For the stories. A theme that the players made up has none.
    questions: tuple[Translated, ...] = ()
    proposer: int | None = None
    # The proposal that the latest one replaced.
    passed_over: str | None = None
    phrases: tuple[Phrase | None, Phrase | None] = (None, None)
    # The text of a phrase that was unsealed, for its side to go on from.
    taken_back: tuple[str | None, str | None] = (None, None)
    writers: tuple[str | None, str | None] = (None, None)
    # Each side's own theme and its phrase, as items of a moderated party's record.
    theme_items: tuple[str | None, str | None] = (None, None)
    phrase_items: tuple[str | None, str | None] = (None, None)
    duel: Duel | None = None
    # Who made the latest proposal or move.
    mover: str | None = None
    # A duel that was begun at a table stays off the TV unless shared, whatever the format.
    private: bool = False
    shared: tuple[bool, bool] = (False, False)
    # Teammates who walked out, and so know a phrase.
    left: frozenset[str] = frozenset()
    departed: tuple[Departed, ...] = ()
    # The last player to arrive before one of those left. Anyone later may be the same person.
    last_trusted: int | None = None
    # The side that is telling its story, None once both have; and how many questions were asked.
    teller: int | None = None
    asked: int = 0
    oracles: tuple[Oracle, ...] = ()
    # The party time of the latest tap in its stories.
    touched: float = 0
    # Once an evening's play has run out: which sides still have their last guess.
    last_guesses: tuple[bool, bool] | None = None
    # A side whose phrase is not shown: it left in mid-play, or its writer was removed.
    walked_off: int | None = None
    finished: frozenset[str] = frozenset()
    rematch: tuple[bool, bool] = (False, False)
    # The player who is the computer, if one is, and what it says. Its tale waits for the stories.
    computer: str | None = None
    remark: Remark | None = None
    tale: tuple[str, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        return self.sides[0] + self.sides[1]

    @property
    def live(self) -> bool:
        """Whether it is in play or in its stories, which is what takes a stage."""
        return self.phase in ("playing", "story")

    @property
    def deadline(self) -> Deadline:
        """When a live match has had its time."""
        return Deadline(self.since, STORY_SECONDS if self.phase == "story" else IDLE_SECONDS)

    @property
    def people(self) -> set[str]:
        """Those who are still at the match, but for the computer, which holds nothing open."""
        return {player for player in self.players if player != self.computer} - self.finished

    @property
    def written(self) -> dict[str, Entry]:
        """What each side's writer has sealed."""
        sides = zip(self.writers, self.phrases, self.phrase_items, strict=True)
        return {
            writer: Entry(phrase, item=item)
            for side, (writer, phrase, item) in enumerate(sides)
            if writer and side != self.walked_off
        }

    @property
    def first_teller(self) -> int:
        """The side whose phrase was guessed, since that is the one on everyone's mind."""
        return int(self.duel is not None and self.duel.winner == 0)

    @property
    def next_teller(self) -> int | None:
        second = 1 - self.first_teller
        return second if self.teller == self.first_teller and second != self.walked_off else None

    def staying(self, side: int) -> tuple[str, ...]:
        """The players of a side who have not finished."""
        return tuple(player for player in self.sides[side] if player not in self.finished)

    def asks_rematch(self, side: int) -> bool:
        """A request lapses when either side has nobody left."""
        return self.rematch[side] and bool(self.staying(0) and self.staying(1))

    def side_of(self, player: str | None) -> int | None:
        return 0 if player in self.sides[0] else 1 if player in self.sides[1] else None


@dataclass(frozen=True)
class FormerGuest:
    """Someone who has left the party, as the album remembers them."""

    name: str
    face: Face
    # Not if they never played, or the host put them out.
    on_the_cover: bool
    # Whether a moderated party may show the name.
    vetted: bool
    # For one who quit: the seat that brings them back, and all that they had when they left.
    seat: str | None = None
    as_left: Player | None = None


@dataclass(frozen=True)
class Call:
    """The room is waiting for sleeping phones. Its times are `Facts.awake`, so it is not saved."""

    # Those who are not back yet.
    who: tuple[str, ...]
    since: float
    # Whether it has had its time, after which any guest may end it.
    overdue: bool = False
    # When it will end by itself. That is only while most of the room is awake.
    ends: float | None = None


@dataclass(frozen=True)
class Told:
    """A phrase that its author may keep for the album."""

    id: str
    # A player, or a former guest.
    author: str
    theme: str
    text: str
    # By the laptop's calendar, as 2026-12-25.
    day: str
    kept: bool = False
    note: str | None = None
    # Once the host has taken it out of the album, it cannot be kept again.
    barred: bool = False
    # The evening that it was written in, if any, and whether its story had its turn.
    chapter: str | None = None
    came_up: bool = True
    # Whether the host allowed all of it, and the item for a new line that they have not.
    vetted: bool = False
    note_item: str | None = None


@dataclass(frozen=True)
class Claim:
    """A browser's request for a player's seat. Both it and the host are shown the number."""

    number: int
    player: str


@dataclass(frozen=True)
class Settings:
    language: Language = "es"
    format: FormatName = "stage"
    # The host's theme for everyone.
    theme: str | None = None
    packs: tuple[str, ...] = USUAL_PACKS
    own_themes: tuple[Wording, ...] = ()
    paused: bool = False
    blank: bool = False
    locked: bool = False
    podium: bool = False
    # The address that the host picked for the links, if any.
    address: str | None = None
    pace: Pace = "normal"
    moderated: bool = False
    # What must be in the party's language on every phone.
    fixed: Fixed = "nothing"

    def for_another_party(self) -> "Settings":
        """The room, its network and the host's themes are the same; the evening is not."""
        return Settings(
            self.language,
            packs=self.packs,
            own_themes=self.own_themes,
            address=self.address,
        )


@dataclass(frozen=True)
class Counters:
    """The last number given out of each kind. None is ever used twice."""

    player: int = 0
    match: int = 0
    ticket: int = 0
    claim: int = 0
    circle: int = 0
    evening: int = 0
    # One more with each change to the album.
    album: int = 0
    item: int = 0


@dataclass(frozen=True)
class Party:
    code: str
    settings: Settings = Settings()
    counters: Counters = Counters()
    players: Mapping[str, Player] = field(default_factory=dict)
    # Open matches only, oldest first.
    matches: Mapping[str, Match] = field(default_factory=dict)
    # Whose each seat is; None once it is lost. A seat is known by a key, never by its token.
    seats: Mapping[str, str | None] = field(default_factory=dict)
    # By the seat that asks.
    claims: Mapping[str, Claim] = field(default_factory=dict)
    predictions: Mapping[str, Prediction] = field(default_factory=dict)
    # The themes suggested since the suggestions last ran out.
    suggested: frozenset[str] = frozenset()
    # The ids of those that have been played on this laptop, in this party or an earlier one.
    played: frozenset[str] = frozenset()
    # The phrases that the computer has written at this party.
    computers_phrases: frozenset[str] = frozenset()
    told: Mapping[str, Told] = field(default_factory=dict)
    former_guests: Mapping[str, FormerGuest] = field(default_factory=dict)
    # What is left of each evening for the album, by the evening's id.
    chapters: Mapping[str, Chapter] = field(default_factory=dict)
    record: Mapping[str, Item] = field(default_factory=dict)
    evening: Evening | None = None
    circle: Circle | None = None
    # By player: what each wrote for the circle, and has made of the phrase that is up.
    entries: Mapping[str, Entry] = field(default_factory=dict)
    attempts: Mapping[str, Attempt] = field(default_factory=dict)
    call: Call | None = None

    @cached_property
    def live(self) -> list[Match]:
        return [match for match in self.matches.values() if match.live]

    @cached_property
    def line(self) -> list[Match]:
        """The matches that wait for the stage, the next one first."""
        waiting = (match for match in self.matches.values() if match.phase == "waiting")
        return sorted(waiting, key=lambda match: match.ticket)

    @cached_property
    def invited(self) -> frozenset[str]:
        return frozenset(each.invites for each in self.players.values() if each.invites)

    @property
    def time(self) -> float:
        """The latest party time that it noted. A clock that goes on from there ends no wait."""
        noted = [match.since for match in self.matches.values()]
        noted += [match.touched for match in self.matches.values()]
        noted += [each.since for each in (self.circle, self.evening) if each]
        return max(noted, default=0.0)

    def numbered(
        self,
        kind: Literal["player", "match", "ticket", "claim", "circle", "evening", "album", "item"],
    ) -> tuple["Party", int]:
        """The next number of a kind, and the party that has given it out."""
        number = getattr(self.counters, kind) + 1
        return replace(self, counters=replace(self.counters, **{kind: number})), number

    def guest(self, player: str) -> Player | FormerGuest:
        """Someone who is at the party, or was."""
        if player in self.players:
            return self.players[player]
        former = self.former_guests[player]
        return former if former.vetted or not self.settings.moderated else replace(former, name="…")

    def account_of(self, player: str) -> Player | None:
        """Someone who is at the party, or who quit and may come back for what they had."""
        former = self.former_guests.get(player)
        return former.as_left if former else self.players.get(player)

    def with_accounts(self, *players: Player) -> "Party":
        """As `with_players`, for those that `account_of` gives."""
        party = self.with_players(*(each for each in players if each.id in self.players))
        for each in players:
            if former := self.former_guests.get(each.id):
                updated = {each.id: replace(former, as_left=each)}
                party = replace(party, former_guests={**party.former_guests, **updated})
        return party

    def shows(self, told: Told) -> bool:
        """Whether this phrase is in the album."""
        return told.kept and (told.vetted or not self.settings.moderated)

    def with_told(self, told: Told) -> "Party":
        party, _ = self.numbered("album")
        return replace(party, told={**self.told, told.id: told})

    def with_players(self, *players: Player) -> "Party":
        if not players:
            return self
        return replace(self, players={**self.players, **{each.id: each for each in players}})

    def with_match(self, match: Match) -> "Party":
        return replace(self, matches={**self.matches, match.id: match})


def once_per_state(work: Callable[[Party], T]) -> Callable[[Party], T]:
    """As `cached_property`, for what other modules work out from a party."""
    name = f"{work.__module__}.{work.__name__}"

    @wraps(work)
    def cached(party: Party) -> T:
        known: dict[str, T] = vars(party)
        if name not in known:
            known[name] = work(party)
        return known[name]

    return cached


def arrival_of(player: str) -> int:
    """Read from the id, which still tells the place of someone who has left."""
    return int(player.removeprefix("p"))
