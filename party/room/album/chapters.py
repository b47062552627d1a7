"""When an evening's chapter gets its dedication and photos, who sees it, and when it is deleted."""

from collections.abc import Collection

from party.room.album.state import FrontMatter
from party.room.contribution import Contribution
from party.room.people.state import arrival_of
from party.room.state import HOSTS, Party
from party.room.values import replace, without


def with_front(party: Party, key: str, front: FrontMatter) -> Party:
    """Puts these in an evening's chapter, unless that is a trial's."""
    chapter = party.chapters[key]
    return party if chapter.is_a_trial else party.with_chapter(key, replace(chapter, front=front))


def from_plan(party: Party, plan: str | None) -> list[str]:
    return [key for key, each in party.chapters.items() if plan and each.plan == plan]


def hidden_from(party: Party, reader: str) -> tuple[str, ...]:
    """The chapters that would spoil the plan's surprises for a guest who came after they ended."""
    plan = party.host.plan
    if reader == HOSTS or plan is None or plan.played_on or not plan.has_keepsakes:
        return ()
    ended = ((key, party.chapters[key].last_arrival) for key in from_plan(party, plan.id))
    return tuple(key for key, last in ended if last is not None and arrival_of(reader) > last)


def without_trials(party: Party) -> Party:
    """Drops the chapter of each evening in which no guest's phrase came up.

    A phrase that a guest kept there stays, as one of free play. A sent-in phrase or a last word
    stays only if it was recorded or written down, and joins any other chapter from that plan.
    """
    trials = [key for key, each in party.chapters.items() if each.is_a_trial]
    if not trials:
        return party
    for each in party.contributions.values():
        if (each.sent_in or each.is_a_last_word) and each.of in trials:
            others = [k for k in from_plan(party, party.chapters[each.of].plan) if k not in trials]
            each = replace(each, chapter=others[-1] if others else None)
            party = party.with_contributions(
                each if _was_said(each) else replace(each, keeping="no")
            )
        elif each.chapter in trials:
            party = party.with_contributions(replace(each, chapter=None))
    return replace(party.numbered("album")[0], chapters=without(party.chapters, *trials))


def _was_said(told: Contribution) -> bool:
    return bool(told.account or (told.take and told.take.status != "dropped"))


def delete(party: Party, keys: Collection[str]) -> Party:
    """Deletes these chapters, with their phrases and the senders of those that were sent in."""
    if not keys:
        return party
    told = [each for each in party.contributions.values() if each.chapter in keys]
    senders = without(party.senders, *(each.author for each in told))
    party = party.numbered("album")[0].without_contributions(*(each.id for each in told))
    return replace(party, chapters=without(party.chapters, *keys), senders=senders)
