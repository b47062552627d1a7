"""Which story the laptop records, and what becomes of each recording.

A take has its phrase's id. The page that holds the microphone records while `current_take` names
one, and sends what it has each time that it stops.
"""

from collections.abc import Iterable
from typing import NamedTuple

from party.game.refusal import Refusal
from party.room import commands, media
from party.room.activities import registry
from party.room.album import keeping
from party.room.context import Context, Facts
from party.room.contribution import Contribution, Take, TakeStatus
from party.room.people.calls import what_covers_the_tv
from party.room.settings import changed
from party.room.state import HOSTS, Party, once_per_phrases, once_per_state
from party.room.values import replace

LONGEST_SECONDS = 600
# How long a recording has to arrive before the host is told that it is missing.
SENDING_SECONDS = 30


class Tally(NamedTuple):
    """How the party's takes have turned out."""

    # How many have not been discarded, and the ids of those that have.
    standing: int
    dropped: list[str]
    # Those whose recording has not come, or has come with a gap.
    gone_wrong: list[Contribution]

    @property
    def is_full(self) -> bool:
        never_came = sum(each.voice is None for each in self.gone_wrong)
        return self.standing - never_came >= media.MOST_RECORDINGS


def switch(context: Context, command: commands.SetRecording) -> Party:
    if not context.actor.host or (command.records and context.party.settings.moderated):
        raise Refusal("not_allowed")
    return changed(context.party, records=command.records)


def is_on(party: Party, facts: Facts) -> bool:
    return party.settings.records and facts.microphone is not None


def current_take(party: Party, facts: Facts) -> Contribution | None:
    """The phrase whose story is being recorded at this instant."""
    running = _running(party) if is_on(party, facts) else None
    return None if running is None or what_covers_the_tv(party, facts) else running


@once_per_phrases
def tally(written: Iterable[Contribution]) -> Tally:
    takes = [(each, each.take) for each in written if each.take]
    dropped = [each.id for each, take in takes if take.status == "dropped"]
    wrong = [w for w, take in takes if (take.has_a_gap if w.voice else take.status == "closed")]
    return Tally(len(takes) - len(dropped), dropped, wrong)


def settle(party: Party, facts: Facts) -> Party:
    """Ends the take whose story is over, and begins one for a story whose tellers all agree."""
    speaking = _told_by_their_authors(party)
    for told in _unsettled(party):
        party = _followed(party, told, told.id in speaking, facts)
    if not is_on(party, facts) or what_covers_the_tv(party, facts):
        return party
    for key, tellers in speaking.items():
        told = party.contributions[key]
        is_new = told.take is None and told.voice is None
        if is_new and _agree(party, told, tellers) and not tally(party).is_full:
            take = Take(tellers, facts.microphone, facts.now)
            party = party.with_contributions(replace(told, take=take))
    return party


def may_attach(context: Context) -> bool:
    return context.actor.host and tally(context.party).standing > 0


def attach(context: Context, command: commands.AttachVoice) -> Party:
    """Gives a story its recording, in the place of any shorter one that a pause sent ahead."""
    party, told = context.party, context.party.contributions.get(command.take)
    if told is None or told.take is None or told.take.status == "dropped":
        raise Refusal("not_allowed")
    if not _agree(party, told, told.take.tellers):
        raise Refusal("not_allowed")
    if command.size < told.take.size:
        # A page that was reloaded has only the end of the story.
        raise Refusal("stale")
    media.require_own(party, HOSTS, command.voice, "voice", [told.voice])
    recorded = replace(told, voice=command.voice, take=replace(told.take, size=command.size))
    return keeping.updated(media.used(party, command.voice), told, recorded)


def may_drop(context: Context) -> bool:
    is_someone = context.actor.host or context.player is not None
    return is_someone and context.owner in _who_may_drop(context.party)


def drop(context: Context, command: commands.DropVoice) -> Party:
    if bool(command.told) == bool(command.take):
        raise Refusal("malformed")
    told = context.party.contributions.get(command.told or command.take or "")
    if told is None or context.owner not in _with_a_say_in(told):
        raise Refusal("not_allowed")
    return _dropped(context.party, told)


def _told_by_their_authors(party: Party) -> dict[str, tuple[str, ...]]:
    """By phrase, who is telling its story on the TV.

    A story is left out unless its author is one of them, since only they are given a recording.
    """
    return {
        told.id: tellers
        for told, tellers in registry.stories(party)
        if told.author in tellers and (told.sent_in or told.author in party.players)
    }


def _followed(party: Party, told: Contribution, goes_on: bool, facts: Facts) -> Party:
    """Brings a take that is running, or whose recording is awaited, up to date."""
    take = told.take
    assert take is not None
    lasted = facts.now - take.since
    is_withheld = not _agree(party, told, take.tellers)
    if is_withheld and (take.status == "running" or told.voice is None):
        return _dropped(party, told)
    if take.status == "ended":
        take = replace(take, status="closed") if lasted >= SENDING_SECONDS else take
    elif not goes_on or lasted >= LONGEST_SECONDS:
        take = replace(take, status="ended", since=facts.now)
    elif take.microphone != facts.microphone:
        take = replace(take, microphone=facts.microphone, has_a_gap=True)
    return party if take is told.take else party.with_contributions(replace(told, take=take))


def _agree(party: Party, told: Contribution, tellers: tuple[str, ...]) -> bool:
    """Whether all of them agree to be recorded. One with no phone must be kept as well."""
    if sender := party.senders.get(told.author):
        return sender.agrees_to_voice and told.is_kept
    answers = (player and player.consent for player in map(party.account_of, tellers))
    return all(answer and answer.voice for answer in answers)


def _with_a_say_in(told: Contribution) -> tuple[str, ...]:
    """Those who may delete a phrase's sound. It is nobody if it has none, and awaits none."""
    if not (told.is_over and (told.voice or (told.take and not _is(told, "dropped")))):
        return ()
    return (HOSTS, told.author, *(told.take.tellers if told.take else ()))


def _dropped(party: Party, told: Contribution) -> Party:
    take = told.take and replace(told.take, status="dropped")
    return keeping.updated(party, told, replace(told, voice=None, take=take))


def _is(told: Contribution, *statuses: TakeStatus) -> bool:
    return told.take is not None and told.take.status in statuses


@once_per_state
def _running(party: Party) -> Contribution | None:
    return next((each for each in _unsettled(party) if _is(each, "running")), None)


@once_per_phrases
def _who_may_drop(written: Iterable[Contribution]) -> dict[str, bool]:
    """A dict and not a set, so that a guest's view depends only on that guest's key."""
    return {person: True for each in written for person in _with_a_say_in(each)}


@once_per_phrases
def _unsettled(written: Iterable[Contribution]) -> list[Contribution]:
    """The phrases that are being recorded, or whose recording is awaited."""
    return [each for each in written if _is(each, "running", "ended")]
