"""What the album holds: the chapters, and in each the kept phrases and the awards."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from party.room.album.keeping import is_in_the_album, offered
from party.room.album.state import VOTED, AwardName
from party.room.contribution import Contribution
from party.room.evening.state import ALBUM
from party.room.labels import likeness
from party.room.people.faces import Face
from party.room.state import Party, once_per_state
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


class Prize(Struct, frozen=True):
    award: AwardName
    winners: tuple[Guest, ...]
    # For an award that the room voted on, each winner's phrase.
    phrases: tuple[str, ...] = ()


class Chapter(Struct, frozen=True):
    """An evening, or all that was kept of free play."""

    # Which of the album's evenings it is, from 1. Free play has no number.
    number: int | None
    title: str | None
    honoree_name: str | None
    # As 2026-12-25.
    day: str
    # Those on one theme stand together.
    entries: tuple[Entry, ...]
    prizes: tuple[Prize, ...]


class Album(Struct, frozen=True):
    # The cover's. They are the evening's own if the album has only one.
    title: str | None
    honoree_name: str | None
    # None if nothing was played.
    day: str | None
    guests: tuple[Guest, ...]
    chapters: tuple[Chapter, ...]

    @property
    def entries(self) -> list[Entry]:
        return [entry for chapter in self.chapters for entry in chapter.entries]


def album_of(party: Party) -> Album:
    """An evening that left neither a phrase nor an award has no chapter."""
    chapters: list[Chapter] = []
    for key, evening in party.chapters.items():
        kept, prizes = _kept_in(party, key), tuple(_prizes(party, evening.awards or {}))
        if kept or prizes:
            entries = tuple(_entry(party, each) for each in kept)
            heading = evening.title, evening.honoree_name, evening.day
            chapters.append(Chapter(len(chapters) + 1, *heading, entries, prizes))
    evenings = chapters or [*party.chapters.values()][-1:]
    title, name = (
        (evenings[0].title, evenings[0].honoree_name) if len(evenings) == 1 else (None,) * 2
    )
    if kept := _kept_in(party, None):
        entries = tuple(_entry(party, each) for each in kept)
        chapters.append(Chapter(None, None, None, min(each.day for each in kept), entries, ()))
    # What nobody kept may have been a rehearsal, on the day before.
    days = [each.day for each in chapters or offered(party)]
    return Album(title, name, min(days, default=None), _who_was_there(party), tuple(chapters))


@once_per_state
def kept_in(party: Party) -> list[Contribution]:
    """In the album's order."""
    return [told for chapter in (*party.chapters, None) for told in _kept_in(party, chapter)]


def _kept_in(party: Party, chapter: str | None) -> list[Contribution]:
    """By theme, in the order in which the themes were played."""
    by_theme: dict[str, list[Contribution]] = {}
    for told in offered(party):
        if told.chapter == chapter and is_in_the_album(party, told):
            by_theme.setdefault(likeness(told.theme), []).append(told)
    return [replace(told, theme=alike[0].theme) for alike in by_theme.values() for told in alike]


def _entry(party: Party, told: Contribution) -> Entry:
    return Entry(
        told.id, _guest(party, told.author), told.theme, told.text, told.note, told.sent_in
    )


def is_on_show(party: Party) -> bool:
    """Whether the party has reached a close, at which the TV goes through the album."""
    return party.settings.podium or (party.evening is not None and party.evening.kind == ALBUM)


def _guest(party: Party, player: str) -> Guest:
    guest = party.guest(player)
    return Guest(guest.name, guest.face)


def _who_was_there(party: Party) -> tuple[Guest, ...]:
    """Someone who left and came back under the same name is there once."""
    left = [player for player, each in party.former_guests.items() if each.on_the_cover]
    here = [each.id for each in party.players.values() if not each.computer]
    guests = (_guest(party, each) for each in (*left, *here))
    return tuple({likeness(each.name): each for each in guests}.values())


def _prizes(party: Party, awards: Mapping[AwardName, tuple[str, ...]]) -> Iterator[Prize]:
    """An award for a story goes from the album with its phrase."""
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
