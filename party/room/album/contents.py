"""What the album holds: the chapters, and in each the kept phrases and the awards."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from party.game.refusal import Refusal
from party.room.album.chapters import without_trials
from party.room.album.keeping import is_in_the_album, offered
from party.room.album.spelling import spelled
from party.room.album.state import VOTED, AwardName, Snapshot
from party.room.contribution import Contribution
from party.room.evening.state import ALBUM
from party.room.labels import likeness
from party.room.media import kept_voice, photo_behind
from party.room.state import HOSTS, Party, once_per_state
from party.room.values import replace


class Guest(Struct, frozen=True):
    name: str
    # It is equal for two names that people would take for the same, who are one person here.
    key: str


class Entry(Struct, frozen=True):
    id: str
    author: Guest
    theme: str
    text: str
    # Some lines of its story, if the author added any.
    note: str | None
    # Whether it came from someone who was not there.
    sent_in: bool = False
    photo: str | None = None
    # What the host added: the story as it was told, and a photo.
    account: str | None = None
    hosts_photo: str | None = None
    # The caption of a photo that came from the shoebox.
    caption: str | None = None
    # The id of its recording or its voice note, which is for the host alone.
    voice: str | None = None
    # The text of a guest of honour's last word is only a heading.
    is_a_last_word: bool = False

    @property
    def photos(self) -> list[str]:
        return [each for each in (self.photo, self.hosts_photo) if each]

    @property
    def label(self) -> str:
        return f"{self.author.name} {self.text}"


class Prize(Struct, frozen=True):
    award: AwardName
    winners: tuple[Guest, ...]
    # For an award that the room voted on, each winner's phrase.
    phrases: tuple[str, ...] = ()


class Honoree(Struct, frozen=True):
    name: str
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
    # The shoebox's photos that no entry has.
    shoebox: tuple[Snapshot, ...] = ()

    @property
    def all_entries(self) -> tuple[Entry, ...]:
        return self.entries + (self.honoree.words if self.honoree else ())

    @property
    def printed(self) -> list[Entry]:
        """Its entries, less a last word that has neither a story nor a photo."""
        entries = self.all_entries
        return [e for e in entries if not e.is_a_last_word or e.note or e.account or e.photos]


class Album(Struct, frozen=True):
    """What the book is made from. A text that has a saved spelling is followed by it."""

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
        return [each for chapter in self.chapters for each in chapter.all_entries]

    def find(self, entry: str) -> tuple[Chapter, Entry]:
        """The entry with this id and its chapter, or a `Refusal` if the album no longer has it."""
        for chapter in self.chapters:
            for each in chapter.all_entries:
                if each.id == entry:
                    return chapter, each
        raise Refusal("stale")

    @property
    def parts(self) -> tuple[Chapter, ...]:
        """The chapters, after the cover's evening if that has kept too little to be one."""
        cover = self.only_evening
        return (cover, *self.chapters) if cover and cover not in self.chapters else self.chapters

    @property
    def photos(self) -> dict[str, str]:
        """The id of each photo, with some words that say what it is."""
        found: list[tuple[str | None, str | None]] = []
        for chapter in self.parts:
            found.append((chapter.photo, chapter.title))
            found += [(chapter.honoree.photo, chapter.honoree.name)] if chapter.honoree else []
            found += [(photo, each.label) for each in chapter.all_entries for photo in each.photos]
            found += [(each.photo, each.caption) for each in chapter.shoebox]
        return {photo: label or "" for photo, label in found if photo}

    @property
    def texts(self) -> list[str]:
        """All that people typed for it."""
        found: list[str | None] = [each.name for each in self.guests]
        for chapter in self.parts:
            found += [chapter.title, chapter.dedication]
            found += [chapter.honoree.name] if chapter.honoree else []
            for each in chapter.printed:
                found += [each.author.name, each.theme, each.text]
                found += [each.note, each.account, each.caption]
            found += [each.caption for each in chapter.shoebox]
            found += [winner.name for each in chapter.prizes for winner in each.winners]
        return list(filter(None, found))


@once_per_state
def album_of(party: Party) -> Album:
    """The party's album. A trial has no chapter, nor has an evening that left nothing."""
    party = without_trials(party)
    evenings = [_evening(party, key) for key in party.chapters]
    lasting = (e for e in evenings if e.all_entries or e.prizes or e.shoebox)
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
    kept = [(_is_the_honorees(party, each), _entry(party, each)) for each in _kept_in(party, key)]
    in_entries = {photo for _, entry in kept for photo in entry.photos}
    if evening.honoree_name:
        honoree = Honoree(
            spelled(party, evening.honoree_name, evening.honoree or HOSTS),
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
        tuple(each for each in evening.front.shoebox if each.photo not in in_entries),
    )


def _is_the_honorees(party: Party, told: Contribution) -> bool:
    """Whether the guest of honour wrote or said it, or the host typed it in under their name."""
    evening = party.chapters[told.chapter or ""]
    name = likeness(evening.honoree_name or "")
    is_in_their_name = told.sent_in and _guest(party, told.author).key == name
    is_theirs = told.author == evening.honoree or told.is_a_last_word or is_in_their_name
    return bool(name) and is_theirs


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
    sender, photo = party.senders.get(told.author), photo_behind(party, told)
    shoebox = evening.front.shoebox if evening else ()
    return Entry(
        told.id,
        _guest(party, told.author),
        theme,
        spelled(party, told.text, told.author),
        told.note and spelled(party, told.note, told.author),
        sender is not None and not sender.is_here,
        photo,
        told.account and spelled(party, told.account),
        told.hosts_photo,
        next((each.caption for each in shoebox if each.photo == photo), None),
        kept_voice(party, told),
        told.is_a_last_word,
    )


def is_on_show(party: Party) -> bool:
    """Whether the party has reached a close, at which the TV goes through the album."""
    return party.settings.podium or (party.evening is not None and party.evening.kind == ALBUM)


def _guest(party: Party, player: str) -> Guest:
    return _named(party, party.guest(player).name, player)


def _named(party: Party, name: str, owner: str = HOSTS) -> Guest:
    return Guest(spelled(party, name, owner), likeness(name))


def _who_was_there(party: Party) -> tuple[Guest, ...]:
    """Those who played and left, those who are here, and those with no phone, each name once."""
    left = [player for player, each in party.former_guests.items() if each.on_the_cover]
    here = [each.id for each in party.people]
    guests = {each.key: each for each in (_guest(party, player) for player in (*left, *here))}
    for evening in party.chapters.values():
        honoree = None if evening.honoree else evening.honoree_name
        for name in filter(None, (honoree, *evening.also_there)):
            guests.setdefault(likeness(name), _named(party, name))
    return tuple(guests.values())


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
