"""What an author attaches to a phrase: a photo, and some lines of its story."""

from party.game.refusal import Refusal
from party.room import commands, media
from party.room.album import keeping
from party.room.context import Context
from party.room.contribution import Contribution, contribution_id
from party.room.state import Party
from party.room.values import replace


def may_attach_a_photo(context: Context) -> bool:
    return not context.party.settings.moderated and any(map(_takes_a_photo, keeping.own(context)))


def attach_photo(context: Context, command: commands.AttachPhoto) -> Party:
    party, written = context.party, _own_phrase(context, command)
    if not _takes_a_photo(written):
        raise Refusal("not_allowed")
    in_use = [each.photo for each in keeping.own(context)]
    media.require_own(party, written.author, command.photo, "photo", in_use)
    party = media.used(party, command.photo)
    return keeping.updated(party, written, replace(written, photo=command.photo))


def may_attach_a_note(context: Context) -> bool:
    return bool(keeping.own(context))


def attach_note(context: Context, command: commands.AttachNote) -> Party:
    written = _own_phrase(context, command)
    party, changed = keeping.with_note(context.party, written, command.note or "", context.facts)
    return keeping.updated(party, written, changed)


def _own_phrase(context: Context, command: commands.OnOwnPhrase) -> Contribution:
    names = [each for each in (command.duel, command.circle, command.told) if each]
    if len(names) != 1:
        raise Refusal("malformed")
    key = command.told or contribution_id(names[0], context.me.id)
    written = context.party.contributions.get(key)
    if written is None or written.author != context.me.id:
        raise Refusal("not_allowed")
    return written


def _takes_a_photo(written: Contribution) -> bool:
    """Whether its photo can be changed. One that is back in its field can only lose its own."""
    return not written.clue and (not written.is_in_its_field or bool(written.photo))
