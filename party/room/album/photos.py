"""What an author and the host attach to a phrase, and who may fetch its photos."""

from collections.abc import Mapping

from msgspec import UNSET

from party.game.refusal import Refusal
from party.room import commands, media
from party.room.activities.registry import ACTIVITIES
from party.room.album.contents import is_on_show, kept_in
from party.room.album.keeping import is_in_the_album, with_note
from party.room.context import Context
from party.room.contribution import Contribution, contribution_id
from party.room.labels import read_lines
from party.room.state import HOSTS, Party, once_per_state
from party.room.values import once_per_value, replace

MAX_ACCOUNT = 1200


def may_attach(context: Context) -> bool:
    if context.player is None or context.party.settings.moderated:
        return False
    return context.me.id in _authors(context.party)


def attach(context: Context, command: commands.AttachPhoto) -> Party:
    party, author, written = context.party, context.me.id, _own_phrase(context, command)
    if not _takes_a_photo(written):
        raise Refusal("not_allowed")
    in_use = [each.photo for each in party.contributions.values() if each.author == author]
    media.require_own(party, author, command.photo, "photo", in_use)
    return _with(media.used(party, command.photo), written, replace(written, photo=command.photo))


def may_attach_a_note(context: Context) -> bool:
    return context.player is not None and context.player.has_told


def attach_note(context: Context, command: commands.AttachNote) -> Party:
    written = _own_phrase(context, command)
    if written.keeping == "barred" or not written.is_over:
        raise Refusal("not_allowed")
    party, changed = with_note(context, written, command.note or "")
    return _with(party, written, changed)


def may_annotate(context: Context) -> bool:
    return context.actor.host and context.party.counters.album > 0


def annotate(context: Context, command: commands.Annotate) -> Party:
    party, told = context.party, context.party.contributions.get(command.told)
    if told is None or not is_in_the_album(party, told):
        raise Refusal("not_allowed")
    photo = told.hosts_photo if command.photo is UNSET else command.photo
    typed = told.account if command.account is UNSET else command.account
    media.require_own(party, HOSTS, photo, "photo", [told.hosts_photo])
    changed = replace(told, account=read_lines(typed, MAX_ACCOUNT), hosts_photo=photo)
    return _with(media.used(party, photo), told, changed)


def may_fetch(party: Party, medium: str, holder: str | None) -> bool:
    """Whether a guest, the host or, with None, anyone who knows its id may fetch a medium."""
    if any(medium in each.media_on_show(party) for each in ACTIVITIES):
        return True
    if (holder or is_on_show(party)) and medium in _in_the_album(party):
        return True
    if upload := party.uploads.get(medium):
        return upload.sender == holder
    if holder == HOSTS:
        return medium in media.in_plan(party.host.plan)
    return any(w.photo == medium and w.author == holder for w in party.contributions.values())


def _own_phrase(context: Context, command: commands.OnOwnPhrase) -> Contribution:
    names = [each for each in (command.duel, command.circle, command.told) if each]
    if len(names) != 1:
        raise Refusal("malformed")
    key = command.told or contribution_id(names[0], context.me.id)
    written = context.party.contributions.get(key)
    if written is None or written.author != context.me.id:
        raise Refusal("not_allowed")
    return written


def _with(party: Party, before: Contribution, after: Contribution) -> Party:
    """Replaces a phrase. The album's revision moves only if it is kept, so as to tell no secret."""
    if after == before:
        return party
    return (party.numbered("album")[0] if after.is_kept else party).with_contributions(after)


def _takes_a_photo(written: Contribution) -> bool:
    """Whether its photo can be changed. One that is back in its field can only lose its own."""
    return not (written.is_in_its_field or written.keeping == "barred") or bool(written.photo)


@once_per_state
def _authors(party: Party) -> dict[str, bool]:
    return _authors_of(party.contributions)


@once_per_value
def _authors_of(written: Mapping[str, Contribution]) -> dict[str, bool]:
    return {each.author: True for each in written.values() if _takes_a_photo(each)}


@once_per_state
def _in_the_album(party: Party) -> set[str | None]:
    return {
        m for each in kept_in(party) for m in (media.photo_behind(party, each), each.hosts_photo)
    }
