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


def from_plan(party: Party, plan: str | None) -> list[str]:
    return [key for key, each in party.chapters.items() if plan and each.plan == plan]


def hidden_from(party: Party, reader: str | None) -> tuple[str, ...]:
    """The chapters that would spoil the plan's surprises for a guest who came after they ended.

    With no reader it answers for a TV, which the latest guest to arrive can see too.
    """
    plan = party.host.plan
    if reader == HOSTS or plan is None or plan.played_on or not plan.has_keepsakes:
        return ()
    arrival = arrival_of(reader) if reader else party.counters.player
    ended = ((key, party.chapters[key].last_arrival) for key in from_plan(party, plan.id))
    return tuple(key for key, last in ended if last is not None and arrival > last)


def without_trials(party: Party) -> Party:
    """Drops the chapter of each evening in which no guest's phrase came up.

    A phrase that a guest kept there stays, as one of free play. So does a last word that was
    recorded or written down. If the plan has a real chapter, the word joins that one, as does a
    sent-in phrase whose story was recorded.
    """
    trials = [key for key, each in party.chapters.items() if each.is_a_trial]
    if not trials:
        return party
    for each in party.contributions.values():
        if (each.sent_in or each.is_a_last_word) and each.of in trials:
            others = [k for k in from_plan(party, party.chapters[each.of].plan) if k not in trials]
            each = replace(each, chapter=others[-1] if others else None)
            stays = _was_said(each) and (others or each.is_a_last_word)
            party = party.with_contributions(each if stays else replace(each, keeping="no"))
        elif each.chapter in trials:
            party = party.with_contributions(replace(each, chapter=None))
    return replace(party.revising_the_album(), chapters=without(party.chapters, *trials))


def _was_said(told: Contribution) -> bool:
    """Whether its story has been written down, or has a recording that has come or may yet."""
    return bool(told.account or (told.take and (told.voice or told.take.status in _AWAITED)))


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
