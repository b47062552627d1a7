"""What may be seen of the album, built field by field."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from party.room.album.chapters import hidden_from
from party.room.album.contents import kept_in
from party.room.album.editing import finished_chapters, picks_for
from party.room.album.keeping import is_in_the_album
from party.room.context import Context
from party.room.contribution import Contribution
from party.room.media import kept_voice, photo_behind
from party.room.plan import afterwards
from party.views import wire


def album(context: Context, _: object) -> wire.Album:
    party = context.party
    entries = sum(is_in_the_album(party, each) for each in party.contributions.values())
    return wire.Album(entries, party.counters.album)


class PageAsked(Struct):
    start: Annotated[int, Meta(ge=0)]
    count: Annotated[int, Meta(ge=0, le=20)]
    # An entry to start from while it is still there, so that others' keeping moves no page.
    first: str | None = None
    # Whether to include only this evening's chapter, if there is an evening.
    tonight: bool = False


def page(context: Context, asked: PageAsked, pdf: str | None) -> wire.AlbumPage:
    party = context.party
    hidden = hidden_from(party, context.owner if context.player or context.actor.host else None)
    kept = [each for each in kept_in(party) if each.chapter not in hidden]
    if asked.tonight and party.evening:
        kept = [each for each in kept if each.chapter == party.evening.id]
    start = next((at for at, each in enumerate(kept) if each.id == asked.first), asked.start)
    if start >= len(kept):
        start = max(0, len(kept) - asked.count)
    entries = [_entry(context, each) for each in kept[start : start + asked.count]]
    if not context.actor.host:
        return wire.AlbumPage(start, len(kept), entries, pdf, [], None)
    sizes = Counter(each.chapter for each in kept)
    finished = ((key, party.chapters[key]) for key in finished_chapters(party))
    chapters = [wire.AlbumChapter(k, e.title, sizes[k], e.front.shoebox) for k, e in finished]
    return wire.AlbumPage(start, len(kept), entries, pdf, chapters, afterwards.unfinished(party))


def _entry(context: Context, told: Contribution) -> wire.AlbumEntry:
    party, chapter = context.party, context.party.chapters.get(told.chapter or "")
    author = party.guest(told.author)
    sender = party.senders.get(told.author)
    return wire.AlbumEntry(
        told.id,
        author.name,
        author.face,
        told.theme,
        told.text,
        told.note,
        sender is not None and not sender.is_here,
        photo_behind(party, told),
        told.account,
        told.hosts_photo,
        kept_voice(party, told) if context.actor.host else None,
        chapter.remembered == told.id if chapter and picks_for(context, chapter) else None,
        chapter.title if chapter else None,
    )
