"""What may be seen of the album, built field by field."""

from party.room.album.keeping import is_in_the_album
from party.room.context import Context
from party.room.contribution import Contribution
from party.room.labels import as_file_name
from party.room.media import photo_behind
from party.room.state import Party
from party.views import wire


def album(context: Context, _: object) -> wire.Album:
    party = context.party
    entries = sum(is_in_the_album(party, each) for each in party.contributions.values())
    return wire.Album(entries, party.counters.album)


def page(
    party: Party,
    kept: list[Contribution],
    start: int,
    count: int,
    first: str | None,
    pdf: str | None,
) -> wire.AlbumPage:
    """From the entry `first` while that is still there, so that others' keeping moves no page."""
    start = next((at for at, each in enumerate(kept) if each.id == first), start)
    if start >= len(kept):
        start = max(0, len(kept) - count)
    entries = [_entry(party, each) for each in kept[start : start + count]]
    return wire.AlbumPage(start, len(kept), entries, pdf)


def _entry(party: Party, told: Contribution) -> wire.AlbumEntry:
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
        told.sent_in,
        photo_behind(party, told),
        told.account,
        told.hosts_photo,
        told.day,
        title,
        file_name,
    )
