"""When an evening's chapter gets its dedication and photos, who sees it, and when it is deleted."""

from collections.abc import Collection

from party.room.album.state import FrontMatter
from party.room.contribution import Contribution
from party.room.people.state import arrival_of
from party.room.state import HOSTS, Party
from party.room.values import replace, without

_AWAITED = ("running", "ended")


def with_front(party: Party, key: str, front: FrontMatter) -> Party:
    """Gives an evening's chapter its dedication and photos, unless the evening is a trial."""
    chapter = party.chapters[key]
    return party if chapter.is_a_trial else party.with_chapter(key, replace(chapter, front=front))


def note_taken_out(party: Party, key: str, thing: str) -> Party:
    """Notes that the host has deleted one of the plan's entries or photos from a chapter."""
    chapter = party.chapters[key]
    return party.with_chapter(key, replace(chapter, taken_out=(*chapter.taken_out, thing)))


def from_plan(party: Party, plan: str | None) -> list[str]:
    return [key for key, each in party.chapters.items() if plan and each.plan == plan]


def latest_from_plan(party: Party, plan: str | None) -> str | None:
    """The plan's latest chapter that is not a trial's."""
    real = (key for key in reversed(from_plan(party, plan)) if not party.chapters[key].is_a_trial)
    return next(real, None)


def hidden_from(party: Party, reader: str | None) -> tuple[str, ...]:
    """The chapters that would spoil the plan's surprises for a guest who came after they ended.

    With no reader it answers for a TV, which the latest guest to arrive can see too.
    """
    plan = party.host.plan
    if reader == HOSTS or plan is None or plan.played_on or not plan.has_keepsakes:
        return ()
    arrival = max(map(arrival_of, [reader] if reader else party.players), default=0)
    ended = ((key, party.chapters[key].last_arrival) for key in from_plan(party, plan.id))
    return tuple(key for key, last in ended if last is not None and arrival > last)


def without_trials(party: Party) -> Party:
    """Drops the chapter of each evening in which no guest's phrase came up.

    A phrase that a guest kept there stays, as one of free play. A sent-in story or a last word
    that was recorded or written down stays too, because nobody could make it again. It joins the
    plan's real chapter, and if there is none, its own evening's becomes that.
    """
    if not any(each.is_a_trial for each in party.chapters.values()):
        return party
    for each in filter(_was_said, party.contributions.values()):
        if (own := party.chapters.get(each.of)) and not latest_from_plan(party, own.plan):
            party = party.with_chapter(each.of, replace(own, is_a_trial=False))
    trials = [key for key, each in party.chapters.items() if each.is_a_trial]
    for each in party.contributions.values():
        if (each.sent_in or each.is_a_last_word) and each.of in trials:
            each = replace(each, chapter=latest_from_plan(party, party.chapters[each.of].plan))
            party = party.with_contributions(
                each if _was_said(each) else replace(each, keeping="no")
            )
        elif each.chapter in trials:
            party = party.with_contributions(replace(each, chapter=None))
    return replace(party.revising_the_album(), chapters=without(party.chapters, *trials))


def _was_said(told: Contribution) -> bool:
    """Whether it is a kept sent-in phrase or last word, to which something has been added.

    A recording counts if it has come or may yet.
    """
    if not (told.is_kept and (told.sent_in or told.is_a_last_word)):
        return False
    is_recorded = told.take and (told.voice or told.take.status in _AWAITED)
    has_own_lines = told.is_a_last_word and (told.note or told.photo)
    return bool(is_recorded or has_own_lines or told.account or told.hosts_photo)


def delete(party: Party, keys: Collection[str]) -> Party:
    """Deletes these chapters and their entries. A phrase that a guest has not kept stays theirs."""
    if not keys:
        return party
    told = [each for each in party.contributions.values() if each.chapter in keys]
    private = [replace(w, chapter=None) for w in told if not (w.is_kept or w.sent_in)]
    senders = without(party.senders, *(each.author for each in told))
    party = party.without_contributions(*(each.id for each in told)).with_contributions(*private)
    party = party.revising_the_album()
    return replace(party, chapters=without(party.chapters, *keys), senders=senders)
