"""The phrases whose stories have been told, and which of them their authors chose to keep."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.circle.state import Entry
from party.room.context import Context, Facts
from party.room.labels import read_optional
from party.room.moderation import record
from party.room.state import Party, Told
from party.room.values import replace

MAX_NOTE = 280


def told_id(of: str, author: str) -> str:
    """`of` is the id of a duel or a circle, in which nobody writes more than one phrase."""
    return f"{of}-{author}"


def offer(
    party: Party, of: str, theme: str, written: dict[str, Entry], facts: Facts, *, came_up: bool
) -> Party:
    """Gives these authors their phrases to keep. None is kept until its author says so."""
    chapter = party.evening.id if party.evening else None
    authors, offered = [], {}
    for player, entry in written.items():
        author, key = party.account_of(player), told_id(of, player)
        if author is None or author.computer or entry.phrase is None or key in party.told:
            continue
        if entry.item and came_up:
            party = record.with_item(party, replace(party.record[entry.item], outcome="played"))
        told = Told(key, player, theme, entry.phrase.typed, facts.day)
        offered[key] = replace(
            told, chapter=chapter, came_up=came_up, vetted=entry.item is not None
        )
        authors.append(replace(author, has_told=True))
    if not offered:
        return party
    return replace(party.with_accounts(*authors), told={**party.told, **offered})


def may_keep(context: Context) -> bool:
    if context.actor.host:
        return bool(context.party.told)
    return context.player is not None and context.player.has_told


def keep(context: Context, command: commands.Keep) -> Party:
    party, told = context.party, context.party.told.get(command.told)
    if told is None:
        raise Refusal("not_allowed")
    if context.actor.host:
        changed = _by_the_host(told, command)
        if changed != told and (author := party.players.get(told.author)):
            party = party.with_players(author.told_of("taken_out"))
    elif told.author != context.me.id or told.barred:
        raise Refusal("not_allowed")
    else:
        party, changed = _with_note(context, replace(told, kept=command.kept), command.note)
    return party if changed == told else party.with_told(changed)


def _with_note(context: Context, told: Told, typed: str | None) -> tuple[Party, Told]:
    """A line stays with its phrase until it is replaced, or emptied."""
    party = context.party
    if typed is None:
        return party, told
    note = read_optional(typed, MAX_NOTE)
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


def _by_the_host(told: Told, command: commands.Keep) -> Told:
    """The host can take any entry out, and can put none in."""
    if command.kept or not (told.kept or told.barred):
        raise Refusal("not_allowed")
    return replace(told, kept=False, barred=True)
