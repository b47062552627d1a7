"""Which phrases may be kept for the album, and their authors' choice."""

from collections.abc import Iterable

from msgspec import Struct

from party.game.refusal import Refusal
from party.room import commands
from party.room.context import Context, Facts
from party.room.contribution import Contribution
from party.room.labels import MAX_LINE, read_lines
from party.room.moderation import record
from party.room.state import Party
from party.room.values import replace


class Keepable(Struct):
    """A phrase as its author alone is shown it, with the line as they last wrote it."""

    id: str
    text: str
    kept: bool
    # Whether it did not come up, and will be kept once the evening's play is over.
    to_keep: bool
    theme: str
    note: str | None
    # Whether that line is waiting for the host, and the host's note if it was sent back.
    waiting: bool
    sent_back: str | None
    # Whether moderation hides the whole entry.
    hidden: bool
    photo: str | None


def keepable(party: Party, told: Contribution | None) -> Keepable | None:
    """A phrase as its author is shown it, or None if they cannot keep it."""
    if told is None or not told.is_over or told.keeping == "barred":
        return None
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
        photo=told.photo,
    )


def is_in_the_album(party: Party, told: Contribution) -> bool:
    return told.is_kept and (told.vetted or not party.settings.moderated)


def offered(party: Party) -> list[Contribution]:
    """The phrases whose play is over, in that order."""
    told = (each for each in party.contributions.values() if each.is_over)
    return sorted(told, key=lambda each: each.number)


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
        if chapter and came_up and not each.sent_in and party.chapters[chapter].is_a_trial:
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
    return party.numbered("album")[0].with_contributions(*due) if due else party


def _as_asked(party: Party, told: Contribution) -> Contribution:
    """Keeps a phrase if that was asked, unless nobody heard it and its author has quit."""
    stands = told.status == "told" or told.sent_in or told.author in party.players
    return replace(told, keeping="kept" if told.keeping == "asked" and stands else "no")


def may_keep(context: Context) -> bool:
    if context.actor.host:
        return context.party.counters.album > 0
    return context.player is not None and context.player.has_told


def keep(context: Context, command: commands.Keep) -> Party:
    party, told = context.party, context.party.contributions.get(command.told)
    if told is None or not told.is_over:
        raise Refusal("not_allowed")
    if context.actor.host:
        changed = _by_the_host(told, command)
        if changed != told and (author := party.players.get(told.author)):
            party = party.with_players(author.told_of("taken_out"))
    elif told.author != context.me.id or told.keeping == "barred":
        raise Refusal("not_allowed")
    else:
        chosen = replace(told, keeping="kept" if command.kept else "no")
        party, changed = with_note(context, chosen, command.note)
    return party if changed == told else party.numbered("album")[0].with_contributions(changed)


def with_note(
    context: Context, told: Contribution, typed: str | None
) -> tuple[Party, Contribution]:
    """The phrase with this line: None leaves the one that it has, and "" removes it."""
    party = context.party
    if typed is None:
        return party, told
    note = read_lines(typed, MAX_LINE)
    if note is None or note == told.note:
        return party, replace(told, note=note, note_item=None)
    party, item = record.submit(
        party,
        context.facts,
        told.author,
        "note",
        note,
        theme=told.theme,
        of=told.id,
        instead_of=told.note_item,
    )
    if item:
        return party, replace(told, note_item=item)
    return party, replace(told, note=note, note_item=None, vetted=False)


def _by_the_host(told: Contribution, command: commands.Keep) -> Contribution:
    """The entry taken out for good. The host cannot put a guest's phrase in."""
    if command.kept or told.keeping not in ("kept", "barred"):
        raise Refusal("not_allowed")
    return replace(told, keeping="barred", photo=None, account=None, hosts_photo=None)
