"""What the host may do to a whole chapter: give it the rest of its plan, or delete it."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.activities import registry
from party.room.album import chapters, keeping, shoebox
from party.room.album.state import FrontMatter
from party.room.context import Context, Facts
from party.room.evening import running
from party.room.evening.state import ALBUM
from party.room.labels import likeness
from party.room.people import senders
from party.room.plan import checking
from party.room.plan.state import SavedPlan
from party.room.state import Party
from party.room.values import replace


def unfinished(party: Party) -> str | None:
    """The plan's latest chapter, if its evening never reached the album and no other is in play."""
    plan, evening = party.host.plan, party.evening
    key = chapters.latest_from_plan(party, plan.id) if plan and plan.has_keepsakes else None
    if plan is None or key is None or (evening and evening.id != key and evening.kind != ALBUM):
        return None
    chapter, honoree = party.chapters[key], plan.kind.has_an_honoree and plan.honoree_name
    is_for_the_same = likeness(chapter.honoree_name or "") == likeness(honoree or "")
    return key if is_for_the_same and not chapter.is_complete else None


def may_complete(context: Context) -> bool:
    return context.actor.host and unfinished(context.party) is not None


def complete(context: Context, command: commands.CompleteChapter) -> Party:
    """Ends the evening that is running, if any, and marks the plan as played."""
    party, facts, key = context.party, context.facts, command.chapter
    saved = party.host.plan
    if saved is None or key != unfinished(party):
        raise Refusal("stale")
    party = running.wound_up(party, facts) if party.evening else _without_senders_in_play(context)
    plan, chapter = checking.finished_part(party, saved), party.chapters[key]
    party = _with_the_unheard(party, saved, key, facts)
    # What the host has added, captioned or taken out since then stays so.
    planned = (each for each in plan.shoebox if each.photo not in chapter.taken_out)
    photos = {each.photo: each for each in (*planned, *chapter.front.shoebox)}
    shoebox.require_room_for(len(photos))
    front = FrontMatter(plan.dedication, plan.photo, plan.honoree_photo, tuple(photos.values()))
    if plan.kind.is_played_once:
        party = party.with_plan(replace(saved, played_on=chapter.day, played_for=plan.honoree_name))
    return party.with_chapter(key, replace(chapter, front=front, is_complete=True))


def delete(context: Context, command: commands.DeleteChapter) -> Party:
    party, key = context.party, command.chapter
    if key not in party.chapters or (party.evening and party.evening.id == key):
        raise Refusal("stale")
    return chapters.delete(party if party.evening else _without_senders_in_play(context), [key])


def _without_senders_in_play(context: Context) -> Party:
    """Closes a circle that a stopped evening has left open, if it has phrases that were sent in."""
    party = context.party
    if party.floor and party.floor.senders:
        return registry.close(party, "cancelled", context.facts)
    return party


def _with_the_unheard(party: Party, plan: SavedPlan, key: str, facts: Facts) -> Party:
    """Puts in a chapter those of the plan's sent-in phrases that it lacks."""
    sent_in = [w for w in party.contributions.values() if w.sent_in and key in (w.of, w.chapter)]
    heard = [(party.senders[each.author], each.text) for each in sent_in if each.is_kept]
    settled = {*party.chapters[key].taken_out, *(sender.entry for sender, _ in heard)}
    # An entry that was deleted and typed again has a new key, and the same words.
    words = {(sender.name, text) for sender, text in heard}
    unheard = {
        entry: sent
        for entry, sent in checking.finished_entries(plan).items()
        if entry not in settled and (sent.name, sent.phrase) not in words
    }
    party = party.without_contributions(*(each.id for each in sent_in if not each.is_over))
    usual = facts.say(party.settings.language, "evening.sent_in.theme")
    theme = next((each.theme for each in sent_in if each.theme), usual)
    party = senders.admit(party, unheard, key, theme)
    added = [each for each in senders.unheard(party) if each.of == key]
    party, day = keeping.offer(party, added, facts, came_up=False), party.chapters[key].day
    offered = (party.contributions[each.id] for each in added)
    return party.with_contributions(*(replace(each, chapter=key, day=day) for each in offered))
