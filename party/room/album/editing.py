"""What the host adds to the album afterwards, and the story that opens a celebration's chapter."""

from collections.abc import Iterable

from msgspec import UNSET

from party.game.refusal import Refusal
from party.room import commands, media
from party.room.album import chapters, keeping, shoebox
from party.room.album.state import Chapter
from party.room.context import Context
from party.room.contribution import Contribution
from party.room.evening.state import ALBUM
from party.room.labels import read_lines
from party.room.state import HOSTS, Party, once_per_phrases, once_per_state
from party.room.values import replace

MAX_ACCOUNT = 4000


def may_annotate(context: Context) -> bool:
    return context.actor.host and bool(_with_entries(context.party))


def annotate(context: Context, command: commands.Annotate) -> Party:
    party, told = context.party, context.party.contributions.get(command.told)
    if told is None or not keeping.is_in_the_album(party, told):
        raise Refusal("not_allowed")
    photo = told.hosts_photo if command.photo is UNSET else command.photo
    typed = told.account if command.account is UNSET else command.account
    media.require_own(party, HOSTS, photo, "photo", [told.hosts_photo])
    changed = replace(told, account=read_lines(typed, MAX_ACCOUNT), hosts_photo=photo)
    return keeping.updated(media.used(party, photo), told, changed)


def has_entries(party: Party) -> bool:
    """Whether the album has a phrase or an old photo."""
    return bool(_with_entries(party)) or any(e.front.shoebox for e in party.chapters.values())


def finished_chapters(party: Party) -> list[str]:
    """The chapters of the evenings that are over, or have reached their album."""
    running = party.evening.id if party.evening and party.evening.kind != ALBUM else None
    return [key for key, each in party.chapters.items() if key != running and not each.is_a_trial]


def may_edit_chapters(context: Context) -> bool:
    return context.actor.host and bool(finished_chapters(context.party))


def edit_photos(context: Context, command: commands.EditAlbumPhotos) -> Party:
    """Edits the pages of old photos that follow a chapter's stories."""
    party, key, photo = context.party, command.chapter, command.edit.photo
    if key not in finished_chapters(party):
        raise Refusal("stale")
    chapter = party.chapters[key]
    photos = shoebox.edited(party, chapter.front.shoebox, command.edit)
    if photos == chapter.front.shoebox:
        return party
    chapter = replace(chapter, front=replace(chapter.front, shoebox=photos))
    party = media.used(party, photo).with_chapter(key, chapter)
    if command.edit.to is not None:
        return party
    # The photo leaves the book, so it also leaves the phrases that were written about it.
    about = [w for w in party.contributions.values() if (w.chapter, w.clue) == (key, photo)]
    party = party.with_contributions(*(replace(each, clue=None) for each in about))
    return chapters.note_taken_out(party.revising_the_album(), key, photo)


def may_remember(context: Context) -> bool:
    """The host or its guest of honour may pick, once a celebration has an entry in the album."""
    own = [key for key, each in context.party.chapters.items() if picks_for(context, each)]
    return bool(own) and not _with_entries(context.party).isdisjoint(own)


def remember(context: Context, command: commands.Remember) -> Party:
    party, told = context.party, context.party.contributions.get(command.told)
    if told is None or told.chapter is None or not keeping.is_in_the_album(party, told):
        raise Refusal("stale")
    chapter = party.chapters[told.chapter]
    if not picks_for(context, chapter):
        raise Refusal("not_allowed")
    if chapter.remembered == told.id:
        return party
    return party.with_chapter(told.chapter, replace(chapter, remembered=told.id))


def picks_for(context: Context, chapter: Chapter) -> bool:
    """Whether this actor has a say in which story opens that chapter."""
    is_its_honoree = context.player is not None and context.me.id == chapter.honoree
    return chapter.honoree_name is not None and (context.actor.host or is_its_honoree)


@once_per_state
def _with_entries(party: Party) -> set[str | None]:
    """The chapters that have an entry in the album. Free play's is None."""
    return {key for key, vetted in _kept(party) if vetted or not party.settings.moderated}


@once_per_phrases
def _kept(written: Iterable[Contribution]) -> set[tuple[str | None, bool]]:
    """The chapter of each kept phrase, and whether a moderated party may show that phrase."""
    return {(each.chapter, each.vetted) for each in written if each.is_kept}
