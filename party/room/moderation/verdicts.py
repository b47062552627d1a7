"""The host lets a text through, or sends it back."""

from party.game.phrase import Phrase
from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context
from party.room.labels import MAX_NOTE, MAX_THEME, read_label, read_lines, read_optional
from party.room.moderation import record
from party.room.moderation.state import Item
from party.room.people import names
from party.room.state import Party
from party.room.values import replace

_MAX_REASON = 200


def may_answer(context: Context) -> bool:
    return context.actor.host and bool(context.party.record)


def allow(context: Context, command: commands.Allow) -> Party:
    """Lets these items through. A text that was changed since is another item, and still waits."""
    party, wanted = context.party, set(command.items)
    items = [each for each in record.queue(party) if each.id in wanted]
    if wanted and not items:
        raise Refusal("stale")
    for item in items:
        party = _let_through(record.with_item(party, replace(item, outcome="allowed")), item)
    return party


def correct(context: Context, command: commands.Correct) -> Party:
    """Allows a text in the host's own form, which must pass as its author's would."""
    party, item = context.party, _waiting(context.party, command.item)
    if item.kind == "name":
        text = names.read_free(party, command.text, owner=item.player)
    elif item.kind == "phrase":
        text = Phrase.write(command.text).typed
    elif item.kind == "theme":
        text = read_label(command.text, MAX_THEME)
    else:
        text = read_lines(command.text, MAX_NOTE) or read_label(command.text, MAX_NOTE)
    item = replace(item, outcome="allowed", corrected=None if text == item.text else text)
    return _let_through(record.with_item(party, item), item)


def send_back(context: Context, command: commands.SendBack) -> Party:
    party, item = context.party, _waiting(context.party, command.item)
    note = read_optional(command.note, _MAX_REASON)
    if item.kind == "phrase" and (written := record.contribution_of(party, item)):
        party = party.with_contributions(replace(written, status="unsealed"))
    returned = replace(item, outcome="sent_back", note=note, answered=context.facts.now)
    return record.with_item(party, returned)


def _waiting(party: Party, key: str) -> Item:
    item = next((each for each in record.queue(party) if each.id == key), None)
    if item is None:
        raise Refusal("stale")
    return item


def _let_through(party: Party, item: Item) -> Party:
    """Puts an allowed text in its place. A theme is left for its duel to take up."""
    if item.kind == "name":
        return names.settle(party, item.player, item.as_allowed, vetted=True)
    if item.kind == "theme" or (written := record.contribution_of(party, item)) is None:
        return party
    if item.kind == "phrase":
        phrase = Phrase.write(item.as_allowed)
        return party.with_contributions(replace(written, phrase=phrase, vetted=True))
    party = party.revising_the_album()
    return party.with_contributions(replace(written, note=item.as_allowed, note_item=None))
