"""Turns moderation on and off."""

from collections.abc import Callable

from party.room.context import Facts
from party.room.people import names
from party.room.settings import changed
from party.room.state import Party
from party.room.values import replace, touched

# Makes every activity take down and queue the texts that the host has not read.
Screening = Callable[[Party, Facts], Party]


def turn_off(party: Party) -> Party:
    """Stops queueing new texts. What was waiting goes on waiting."""
    return _switched(party, moderated=False)


def turn_on(before: Party, facts: Facts, screen: Screening) -> Party:
    """Queues what guests have already typed too, but leaves that out of the report."""
    if before.settings.moderated:
        return before
    unread = {each.id: each.name for each in before.people if not (each.vetted or each.name_item)}
    party = screen(names.ask_for(_switched(before, moderated=True), unread, facts), facts)
    new = touched(before.record, party.record)
    unreported = {each: replace(party.record[each], reported=False) for each in new}
    return replace(party, record={**party.record, **unreported})


def _switched(party: Party, moderated: bool) -> Party:
    """Sets the switch, and tells the screens that the album may have changed with it."""
    switched = changed(party, moderated=moderated, records=party.settings.records and not moderated)
    return party if switched is party else switched.revising_the_album()
