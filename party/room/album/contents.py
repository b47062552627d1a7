"""What the album holds: the chapters, and in each the kept phrases and the awards."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from party.room.album.chapters import without_trials
from party.room.album.keeping import is_in_the_album, offered
from party.room.album.spelling import spelled
from party.room.album.state import VOTED, AwardName
from party.room.contribution import Contribution
from party.room.evening.state import ALBUM
from party.room.labels import likeness
from party.room.media import photo_behind
from party.room.people.faces import Face
from party.room.state import HOSTS, Party, once_per_state
from party.room.values import replace


class Guest(Struct, frozen=True):
    name: str
    face: Face


class Entry(Struct, frozen=True):
    id: str
    author: Guest
    theme: str
    text: str
    # A line of its story, if the author added one.
    note: str | None
    sent_in: bool = False
    photo: str | None = None
    # What the host added.
    account: str | None = None
    hosts_photo: str | None = None


class Prize(Struct, frozen=True):
    award: AwardName
    winners: tuple[Guest, ...]
    # For an award that the room voted on, each winner's phrase.
    phrases: tuple[str, ...] = ()


class Honoree(Struct, frozen=True):
    name: str
    # None for one who had no phone.
    face: Face | None
    photo: str | None
    # What they wrote for everyone, and the story that they will remember.
    words: tuple[Entry, ...]
    remembered: Entry | None


class Chapter(Struct, frozen=True):
    """An evening, or all that was kept of free play."""

    # Which of the album's evenings it is, from 1. Free play has no number.
    number: int | None
    title: str | None
    # As 2026-12-25.
    day: str
    # Those on one theme stand together. The guest of honour's are not among them.
    entries: tuple[Entry, ...]
    prizes: tuple[Prize, ...] = ()
    honoree: Honoree | None = None
    dedication: str | None = None
    photo: str | None = None


class Album(Struct, frozen=True):
    """As the PDF prints it, and so with each text as it was spelled for that."""

    # The cover is this evening's if the album has no other.
    only_evening: Chapter | None
    # None if nothing was played.
    day: str | None
    guests: tuple[Guest, ...]
    chapters: tuple[Chapter, ...]

    @property
    def title(self) -> str | None:
        return self.only_evening.title if self.only_evening else None

    @property
    def entries(self) -> list[Entry]:
        theirs = (each for part in self.chapters if part.honoree for each in part.honoree.words)
        return [*(each for part in self.chapters for each in part.entries), *theirs]


@once_per_state
def album_of(party: Party) -> Album:
    """The party's album. A trial has no chapter, nor has an evening with no phrase or award."""
    party = without_trials(party)
    evenings = [_evening(party, key) for key in party.chapters]
    lasting = (e for e in evenings if e.entries or e.prizes or (e.honoree and e.honoree.words))
    chapters = [replace(each, number=number) for number, each in enumerate(lasting, start=1)]
    covers = chapters or evenings[-1:]
    only_evening = covers[0] if len(covers) == 1 else None
    if kept := _kept_in(party, None):
        entries = tuple(_entry(party, each) for each in kept)
        chapters.append(Chapter(None, None, min(each.day for each in kept), entries))
    # What nobody kept may have been a trial, on the day before.
    days = [each.day for each in chapters or offered(party)]
    return Album(only_evening, min(days, default=None), _who_was_there(party), tuple(chapters))


def _evening(party: Party, key: str) -> Chapter:
    evening, honoree = party.chapters[key], None
    kept = [
        (each.author == evening.honoree or each.is_a_last_word, _entry(party, each))
        for each in _kept_in(party, key)
    ]
    if evening.honoree_name:
        player = party.account_of(evening.honoree or "")
        honoree = Honoree(
            spelled(party, evening.honoree_name, evening.honoree or HOSTS),
            player.face if player else None,
            evening.front.honoree_photo,
            tuple(entry for is_theirs, entry in kept if is_theirs),
            next((entry for _, entry in kept if entry.id == evening.remembered), None),
        )
    return Chapter(
        None,
        evening.title and spelled(party, evening.title),
        evening.day,
        tuple(entry for is_theirs, entry in kept if not is_theirs),
        tuple(_prizes(party, evening.awards or {})),
        honoree,
        evening.front.dedication and spelled(party, evening.front.dedication),
        evening.front.photo,
    )


@once_per_state
def kept_in(party: Party) -> list[Contribution]:
    """The kept phrases, in the album's order."""
    return [told for chapter in (*party.chapters, None) for told in _kept_in(party, chapter)]


def _kept_in(party: Party, chapter: str | None) -> list[Contribution]:
    """A chapter's kept phrases, grouped by theme in the order of play."""
    by_theme: dict[str, list[Contribution]] = {}
    for told in offered(party):
        if told.chapter == chapter and is_in_the_album(party, told):
            by_theme.setdefault(likeness(told.theme), []).append(told)
    return [replace(told, theme=alike[0].theme) for alike in by_theme.values() for told in alike]


def _entry(party: Party, told: Contribution) -> Entry:
    theme, evening = spelled(party, told.theme, told.author), party.chapters.get(told.chapter or "")
    if evening and (name := evening.honoree_name):
        theme = theme.replace(name, spelled(party, name, evening.honoree or HOSTS))
    return Entry(
        told.id,
        _guest(party, told.author),
        theme,
        spelled(party, told.text, told.author),
        told.note and spelled(party, told.note, told.author),
        told.sent_in,
        photo_behind(party, told),
        told.account and spelled(party, told.account),
        told.hosts_photo,
    )


def is_on_show(party: Party) -> bool:
    """Whether the party has reached a close, at which the TV goes through the album."""
    return party.settings.podium or (party.evening is not None and party.evening.kind == ALBUM)


def _guest(party: Party, player: str) -> Guest:
    guest = party.guest(player)
    return Guest(spelled(party, guest.name, player), guest.face)


def _who_was_there(party: Party) -> tuple[Guest, ...]:
    """Those who are here or who played and left, with each name once."""
    left = [player for player, each in party.former_guests.items() if each.on_the_cover]
    here = [each.id for each in party.players.values() if not each.computer]
    guests = (_guest(party, each) for each in (*left, *here))
    return tuple({likeness(each.name): each for each in guests}.values())


def _prizes(party: Party, awards: Mapping[AwardName, tuple[str, ...]]) -> Iterator[Prize]:
    """A chapter's awards, less any for a phrase that has been taken back."""
    for award, winners in reversed(list(awards.items())):
        if award not in VOTED:
            yield Prize(award, tuple(_guest(party, each) for each in winners))
        elif kept := kept_of(party, winners):
            authors = tuple(_guest(party, each.author) for each in kept)
            yield Prize(award, authors, tuple(each.text for each in kept))


def kept_of(party: Party, ids: Iterable[str]) -> list[Contribution]:
    """Those of these phrases that are still in the album."""
    told = filter(None, map(party.contributions.get, ids))
    return [each for each in told if is_in_the_album(party, each)]
