"""When an evening's chapter gets its dedication and photos, and when it is deleted."""

from collections.abc import Collection

from party.room.album.state import FrontMatter
from party.room.state import Party
from party.room.values import replace, without


def with_front(party: Party, key: str, front: FrontMatter) -> Party:
    """Gives an evening's chapter its dedication and photos, unless the evening is a trial."""
    chapter = party.chapters[key]
    return party if chapter.is_a_trial else party.with_chapter(key, replace(chapter, front=front))


def without_trials(party: Party) -> Party:
    """Drops the chapter of each evening in which no guest's phrase came up.

    A phrase that a guest kept there stays, as one of free play. No sent-in phrase or last word
    stays kept.
    """
    trials = [key for key, each in party.chapters.items() if each.is_a_trial]
    if not trials:
        return party
    for each in party.contributions.values():
        if (each.sent_in or each.is_a_last_word) and each.of in trials:
            party = party.with_contributions(replace(each, chapter=None, keeping="no"))
        elif each.chapter in trials:
            party = party.with_contributions(replace(each, chapter=None))
    return replace(party.revising_the_album(), chapters=without(party.chapters, *trials))


def delete(party: Party, keys: Collection[str]) -> Party:
    """Deletes these chapters, with their phrases and the senders of those that were sent in."""
    told = [each for each in party.contributions.values() if each.chapter in keys]
    senders = without(party.senders, *(each.author for each in told))
    party = party.revising_the_album().without_contributions(*(each.id for each in told))
    return replace(party, chapters=without(party.chapters, *keys), senders=senders)
