"""Which phrases may be kept for the album, and their authors' choice."""

from collections.abc import Iterable

from msgspec import Struct

from party.game.refusal import Refusal
from party.room import commands
from party.room.album import chapters
from party.room.context import Context, Facts
from party.room.contribution import Contribution
from party.room.labels import MAX_NOTE, read_lines
from party.room.media import own_photo
from party.room.moderation import record
from party.room.moderation.state import Item
from party.room.state import Party, once_per_phrases
from party.room.values import replace


class Keepable(Struct):
    """A phrase as its author alone is shown it, with its lines as they last wrote them."""

    id: str
    text: str
    kept: bool
    # Whether it will be kept once its play, or the evening's, is over.
    to_keep: bool
    theme: str
    note: str | None
    # Whether those lines are waiting for the host, and the host's note if they were sent back.
    waiting: bool
    sent_back: str | None
    # Whether moderation hides the whole entry.
    hidden: bool
    photo: str | None
    # Whether that photo is the shoebox's, so that it takes none of its author's.
    has_a_clue: bool
    # The path of its recording. Only the `told` event gives it.
    voice: str | None = None


def keepable(party: Party, told: Contribution | None) -> Keepable | None:
    """A phrase as its author is shown it, or None if its play is not over."""
    return as_shown(party, told) if told and told.is_over else None


def as_shown(party: Party, told: Contribution) -> Keepable:
    line = party.record[told.note_item] if told.note_item else None
    return Keepable(
        told.id,
        told.text,
        told.is_kept,
        told.keeping == "asked",
        told.theme,
        note=line.text if line else told.note,
        waiting=record.is_waiting(party, told.note_item),
        sent_back=(line.note or "") if line and line.outcome == "sent_back" else None,
        hidden=told.is_kept and not is_in_the_album(party, told),
        photo=own_photo(party, told),
        has_a_clue=told.clue is not None,
    )


def is_in_the_album(party: Party, told: Contribution) -> bool:
    return told.is_kept and (told.vetted or not party.settings.moderated)


def offered(party: Party) -> list[Contribution]:
    """The phrases whose play is over, in that order."""
    told = (each for each in party.contributions.values() if each.is_over)
    return sorted(told, key=lambda each: each.number)


@once_per_phrases
def by_author(written: Iterable[Contribution]) -> dict[str, list[Contribution]]:
    found: dict[str, list[Contribution]] = {}
    for each in written:
        found.setdefault(each.author, []).append(each)
    return found


def own(context: Context) -> list[Contribution]:
    """All that this actor has written, in play or not."""
    return by_author(context.party).get(context.me.id, []) if context.player else []


def offer(party: Party, written: Iterable[Contribution], facts: Facts, *, came_up: bool) -> Party:
    """Gives these phrases to their authors to keep. None is kept unless its author says so.

    One that did not come up stays a secret while an evening goes on, whatever was asked.
    """
    chapter = party.act_spec.chapter if party.act_spec else None
    authors, told = [], []
    for each in written:
        author = party.account_of(each.author)
        if each.is_over or not (each.sent_in or (author and not author.computer)):
            continue
        if each.item and came_up:
            party = record.with_item(party, replace(party.record[each.item], outcome="played"))
        is_a_guests = not (each.sent_in or each.is_a_last_word)
        if chapter and came_up and is_a_guests and party.chapters[chapter].is_a_trial:
            party = party.with_chapter(chapter, replace(party.chapters[chapter], is_a_trial=False))
        party, number = party.numbered("album")
        each = replace(each, number=number, day=facts.day, chapter=chapter)
        each = replace(each, status="told" if came_up else "untold")
        told.append(_as_asked(party, each) if came_up or chapter is None else each)
        authors += [replace(author, has_told=True)] if author else []
    return party.with_accounts(*authors).with_contributions(*told)


def offer_the_given_back(party: Party, facts: Facts) -> Party:
    """Moves each phrase that was waiting for a next duel to those that its author may keep."""
    waiting = (each for each in party.contributions.values() if each.status == "given_back")
    return offer(party, [replace(each, keeping="no") for each in waiting], facts, came_up=False)


def keep_as_asked(party: Party) -> Party:
    """Keeps the phrases that were waiting for the end of an evening's play."""
    due = [_as_asked(party, each) for each in offered(party) if each.keeping == "asked"]
    return party.revising_the_album().with_contributions(*due) if due else party


def _as_asked(party: Party, told: Contribution) -> Contribution:
    """Keeps a phrase if that was asked, unless nobody heard it and its author has quit."""
    if told.keeping != "asked":
        return told
    stands = told.status == "told" or told.sent_in or told.author in party.players
    return replace(told, keeping="kept" if stands else "no")


def may_keep(context: Context) -> bool:
    return _has_any_kept(context.party) if context.actor.host else may_forget(context)


@once_per_phrases
def _has_any_kept(written: Iterable[Contribution]) -> bool:
    return any(each.is_kept for each in written)


def keep(context: Context, command: commands.Keep) -> Party:
    """An author keeps a phrase or takes it back. The host can only delete one that is kept."""
    party, told = context.party, context.party.contributions.get(command.told)
    if context.actor.host:
        if told is None or command.kept or not told.is_kept:
            raise Refusal("not_allowed")
        if author := party.players.get(told.author):
            party = party.with_players(author.told_of("taken_out"))
        sender = party.senders.get(told.author)
        if told.chapter and sender and sender.entry:
            party = chapters.note_taken_out(party, told.chapter, sender.entry)
        return _deleted(party, told)
    told = _own_told(context, command.told)
    chosen = replace(told, keeping="kept" if command.kept else "no")
    party, changed = with_note(party, chosen, command.note, context.facts)
    return party if changed == told else party.revising_the_album().with_contributions(changed)


def may_forget(context: Context) -> bool:
    return any(each.is_over for each in own(context))


def forget(context: Context, command: commands.Forget) -> Party:
    return _deleted(context.party, _own_told(context, command.told))


def _own_told(context: Context, key: str) -> Contribution:
    told = context.party.contributions.get(key)
    if told is None or not told.is_over or told.author != context.me.id:
        raise Refusal("not_allowed")
    return told


def _deleted(party: Party, told: Contribution) -> Party:
    return party.revising_the_album().without_contributions(told.id)


def updated(party: Party, before: Contribution, after: Contribution) -> Party:
    """Replaces a phrase. The album's revision moves only if it is kept, so as to tell no secret."""
    if after == before:
        return party
    return (party.revising_the_album() if after.is_kept else party).with_contributions(after)


def with_note(
    party: Party, told: Contribution, typed: str | None, facts: Facts
) -> tuple[Party, Contribution]:
    """The phrase with these lines: None leaves those that it has, and "" removes them."""
    if typed is None:
        return party, told
    note = read_lines(typed, MAX_NOTE)
    if note is None or note == told.note:
        return party, replace(told, note=note, note_item=None)
    lines = Item(told.author, "note", note, told.theme, of=told.id)
    party, item = record.submit(party, lines, facts, instead_of=told.note_item)
    if item:
        return party, replace(told, note_item=item)
    return party, replace(told, note=note, note_item=None, vetted=False)
