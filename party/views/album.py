"""What may be seen of the album, built field by field."""

from party.room.labels import as_file_name
from party.room.moderation.record import is_waiting
from party.room.state import Party, Told
from party.views import wire


def album(party: Party) -> wire.Album:
    return wire.Album(sum(map(party.shows, party.told.values())), party.counters.album)


def page(
    party: Party, kept: list[Told], start: int, count: int, first: str | None, pdf: str | None
) -> wire.AlbumPage:
    """From the entry `first` while that is still there, so that others' keeping moves no page."""
    start = next((at for at, each in enumerate(kept) if each.id == first), start)
    if start >= len(kept):
        start = max(0, len(kept) - count)
    entries = [_entry(party, each) for each in kept[start : start + count]]
    return wire.AlbumPage(start, len(kept), entries, pdf)


def keepable(party: Party, told: Told) -> wire.Keepable:
    """For its author alone, with the line as they last wrote it."""
    note = party.record[told.note_item].text if told.note_item else told.note
    waiting, hidden = is_waiting(party, told.note_item), told.kept and not party.shows(told)
    return wire.Keepable(told.id, told.text, told.kept, told.theme, note, waiting, hidden)


def _entry(party: Party, told: Told) -> wire.AlbumEntry:
    author = party.guest(told.author)
    title = party.chapters[told.chapter].title if told.chapter else None
    file_name = as_file_name(f"SALOMÉ {author.name} {told.text}")
    return wire.AlbumEntry(
        told.id,
        author.name,
        author.face,
        told.theme,
        told.text,
        told.note,
        told.day,
        title,
        file_name,
    )
