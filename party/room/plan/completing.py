"""Gives the rest of its plan to the chapter of an evening that never reached its album."""

from party.game.refusal import Refusal
from party.room import commands
from party.room.album import chapters, keeping, shoebox
from party.room.album.state import FrontMatter
from party.room.context import Context
from party.room.evening import running
from party.room.people import senders
from party.room.plan import checking
from party.room.state import Party
from party.room.values import replace


def unfinished(party: Party) -> str | None:
    """The plan's latest chapter, if that lacks its dedication, photos or sent-in phrases."""
    plan = party.host.plan
    keys = chapters.from_plan(party, plan.id) if plan and plan.has_keepsakes else []
    played = [key for key in keys if not party.chapters[key].is_a_trial]
    return played[-1] if played and not party.chapters[played[-1]].is_complete else None


def may_complete(context: Context) -> bool:
    return context.actor.host and unfinished(context.party) is not None


def complete(context: Context, command: commands.CompleteChapter) -> Party:
    """Ends that evening if it is still running, and marks the plan as played."""
    party, facts, key, saved = (
        context.party,
        context.facts,
        command.chapter,
        context.party.host.plan,
    )
    if saved is None or key != unfinished(party):
        raise Refusal("stale")
    if party.evening and party.evening.id == key:
        party = running.wound_up(party, facts)
    plan, chapter = checking.finished_part(party, saved), party.chapters[key]
    sent_in = [each for each in party.contributions.values() if each.sent_in and each.of == key]
    heard = {(party.senders[each.author].name, each.text) for each in sent_in if each.is_over}
    unheard = [each for each in plan.sent_in if (each.name, each.phrase) not in heard]
    party = party.without_contributions(*(each.id for each in sent_in if not each.is_over))
    party = senders.admit(party, unheard, key, next((each.theme for each in sent_in), ""))
    added = [each for each in senders.unheard(party) if each.of == key]
    party = keeping.offer(party, added, facts, came_up=False)
    party = party.with_contributions(
        *(replace(party.contributions[each.id], chapter=key, day=chapter.day) for each in added)
    )
    # What the host has added or captioned since then stays.
    photos = {each.photo: each for each in (*plan.shoebox, *chapter.front.shoebox)}
    shoebox.require_room_for(len(photos))
    front = FrontMatter(plan.dedication, plan.photo, plan.honoree_photo, tuple(photos.values()))
    if plan.kind.is_played_once:
        party = party.with_plan(replace(saved, played_on=chapter.day, played_for=plan.honoree_name))
    return party.with_chapter(key, replace(chapter, front=front, is_complete=True))
