"""Everything that is true of a party, as immutable values.

A change makes new values and shares the rest, so `is` tells what a command touched.
"""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, TypeVar, cast

from msgspec import Struct

from party.room.activities.state import FLOOR, ActivityState, ActSpec, Floor
from party.room.album.state import Chapter
from party.room.clock import Deadline, Pace
from party.room.contribution import Contribution
from party.room.evening.state import Evening
from party.room.moderation.state import Item
from party.room.people.state import Call, Claim, FormerGuest, Merit, Player, Sender
from party.room.plan.state import HostThings, Leftovers, SavedPlan
from party.room.themes.theme import USUAL_PACKS
from party.room.values import once_per_value, replace, without

# The name of a catalogue in `party.locales`.
Language = str
# The two ways to arrange duels.
FormatName = Literal["stage", "tables"]
Fixed = Literal["nothing", "themes", "interface"]
Counted = Literal["player", "match", "ticket", "claim", "circle", "evening", "album", "item"]
# Stands for the host where a player's id would.
HOSTS = "host"

T = TypeVar("T")


class Settings(Struct, frozen=True):
    language: Language = "es"
    format: FormatName = "stage"
    # The host's theme for everyone.
    theme: str | None = None
    packs: tuple[str, ...] = USUAL_PACKS
    paused: bool = False
    blank: bool = False
    locked: bool = False
    podium: bool = False
    # The address that the host picked for the links, if any.
    address: str | None = None
    pace: Pace = "normal"
    moderated: bool = False
    # Whether the host has turned recording on. A page of theirs then takes the microphone.
    records: bool = False
    # What must be in the party's language on every phone.
    fixed: Fixed = "nothing"
    # The Spanish that the host last picked, if any. It holds on Spanish phones in any party.
    spanish: Language | None = None

    def speaking(self, language: Language) -> "Settings":
        """These settings in a language that the host picked."""
        spanish = language if language.partition("-")[0] == "es" else self.spanish
        return replace(self, language=language, spanish=spanish)

    def spoken_as(self, language: Language) -> Language:
        """The language that a reader of this one is shown: for Spanish, the party's own kind."""
        return self.spanish if self.spanish and language == "es" else language

    def for_another_party(self) -> "Settings":
        """The settings that a new party inherits: the languages, the packs and the address."""
        return Settings(self.language, packs=self.packs, address=self.address, spanish=self.spanish)


class Counters(Struct, frozen=True):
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


class Upload(Struct, frozen=True):
    """A photo or a voice note that has arrived, and that its sender has yet to use."""

    # A player, or `HOSTS`.
    sender: str
    since: float


class Party(Struct, frozen=True, dict=True):
    code: str
    settings: Settings = Settings()
    counters: Counters = Counters()

    players: Mapping[str, Player] = {}
    former_guests: Mapping[str, FormerGuest] = {}
    senders: Mapping[str, Sender] = {}
    # Whose each seat is; None once it is lost. A seat is known by a key, never by its token.
    seats: Mapping[str, str | None] = {}
    # By the seat that asks.
    claims: Mapping[str, Claim] = {}
    call: Call | None = None

    # All that is under way, the oldest first.
    activities: Mapping[str, ActivityState] = {}
    contributions: Mapping[str, Contribution] = {}
    # These are the laptop's, and are saved apart from the party.
    host: HostThings = HostThings()
    leftovers: Leftovers = Leftovers()
    evening: Evening | None = None
    # The evening's score: each player's points for each merit.
    earned: Mapping[Merit, Mapping[str, int]] = {}
    # By the id of their evening.
    chapters: Mapping[str, Chapter] = {}
    record: Mapping[str, Item] = {}
    uploads: Mapping[str, Upload] = {}
    # For a player or for `HOSTS`: saved spellings, which the book prints beside their texts.
    spellings: Mapping[str, Mapping[str, str]] = {}

    # The themes suggested since the suggestions last ran out.
    suggested: frozenset[str] = frozenset()
    # The phrases that the computer has written at this party.
    computers_phrases: frozenset[str] = frozenset()

    # A rehearsal stands in for the real party for a while, and is never saved.
    rehearsal: bool = False

    @property
    def identity(self) -> str:
        """What tells this party from any other, and from its own rehearsal."""
        return f"{self.code} rehearsal" if self.rehearsal else self.code

    @property
    def planned(self) -> bool:
        """Whether the host has a plan that is waiting to be played."""
        return self.host.plan is not None and self.host.plan.played_on is None

    @property
    def floor(self) -> Floor | None:
        found = self.activities.get(FLOOR)
        return found if isinstance(found, Floor) else None

    @property
    def clock(self) -> Deadline | None:
        """The clock that people are playing against, at the host's pace. A show's is not one."""
        floor = self.floor
        return floor.clock(self.settings.pace) if floor and not floor.is_a_show else None

    @property
    def act_spec(self) -> ActSpec | None:
        return self.evening.act_spec if self.evening else None

    def current_act(self) -> ActSpec:
        """`act_spec`, for a rule that runs only during an evening."""
        # Not a property: the views' cache would read that again after the evening, and fail.
        spec = self.act_spec
        assert spec is not None
        return spec

    @property
    def people(self) -> list[Player]:
        """The players other than the computer."""
        return [each for each in self.players.values() if not each.computer]

    @property
    def time(self) -> float:
        """The latest party time that it has noted, from which its clock resumes."""
        waits = (each.latest_time for each in self.activities.values())
        takes = (each.take.since for each in self.contributions.values() if each.take)
        return max((*waits, *takes, *(each.since for each in self.uploads.values())), default=0.0)

    def is_overdue(self, now: float) -> bool:
        """Whether the floor's clock has run out, at the host's pace."""
        clock = self.floor.clock(self.settings.pace) if self.floor else None
        return clock is not None and clock.has_passed(now)

    def derive(self, work: Callable[["Party"], T]) -> T:
        """Works something out from this party once, and remembers it. See `once_per_state`."""
        known = cast(dict[object, T], self.__dict__)
        if work not in known:
            known[work] = work(self)
        return known[work]

    def numbered(self, kind: Counted) -> tuple["Party", int]:
        """The party that has given out the next number of a kind, and that number."""
        number = getattr(self.counters, kind) + 1
        return replace(self, counters=replace(self.counters, **{kind: number})), number

    def revising_the_album(self) -> "Party":
        """The party with the album's next revision, which tells the pages to ask for it again."""
        return self.numbered("album")[0]

    def guest(self, player: str) -> Player | FormerGuest | Sender:
        """A player, a former guest or a sender, under a name that may be shown."""
        if found := self.players.get(player) or self.senders.get(player):
            return found
        former = self.former_guests[player]
        return former if former.vetted or not self.settings.moderated else replace(former, name="…")

    def account_of(self, player: str) -> Player | None:
        """The player with that id, or the record of one who quit and may come back for it."""
        former = self.former_guests.get(player)
        return former.as_left if former else self.players.get(player)

    def leavers_from(self, seat: str | None) -> dict[str, Player]:
        """Those who quit from this seat, each under the name that they had or had asked for."""
        left = (each.as_left for each in self.former_guests.values() if each.seat == seat)
        return {self.record[p.name_item].text if p.name_item else p.name: p for p in left if p}

    def with_accounts(self, *players: Player) -> "Party":
        """Updates players that `account_of` gave, whether they are here or have quit."""
        party = self.with_players(*(each for each in players if each.id in self.players))
        for each in players:
            if former := self.former_guests.get(each.id):
                updated = {each.id: replace(former, as_left=each)}
                party = replace(party, former_guests={**party.former_guests, **updated})
        return party

    def with_players(self, *players: Player) -> "Party":
        if not players:
            return self
        return replace(self, players={**self.players, **{each.id: each for each in players}})

    def with_plan(self, plan: SavedPlan | None) -> "Party":
        if plan == self.host.plan:
            return self
        return replace(self, host=replace(self.host, plan=plan, revision=self.host.revision + 1))

    def with_chapter(self, key: str, chapter: Chapter) -> "Party":
        return replace(self.revising_the_album(), chapters={**self.chapters, key: chapter})

    def with_state(self, state: ActivityState) -> "Party":
        if self.activities.get(state.key) is state:
            return self
        return replace(self, activities={**self.activities, state.key: state})

    def without_state(self, *keys: str) -> "Party":
        rest = without(self.activities, *keys)
        return self if rest is self.activities else replace(self, activities=rest)

    def with_contributions(self, *written: Contribution) -> "Party":
        if not written:
            return self
        new = {each.id: each for each in written}
        return replace(self, contributions={**self.contributions, **new})

    def without_contributions(self, *ids: str) -> "Party":
        rest = without(self.contributions, *ids)
        return self if rest is self.contributions else replace(self, contributions=rest)


def once_per_state(work: Callable[[Party], T]) -> Callable[[Party], T]:
    """Caches what is worked out from a party. A view that uses it depends only on its result."""
    return lambda party: party.derive(work)


def once_per_phrases(work: Callable[[Iterable[Contribution]], T]) -> Callable[[Party], T]:
    """As `once_per_state`, for what needs only the phrases, and so outlasts a duel's moves."""
    cached = once_per_value(lambda written: work(written.values()))
    return once_per_state(lambda party: cached(party.contributions))
