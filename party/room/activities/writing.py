"""What writing a phrase is like in any activity: sealing it, and the time that it is given."""

from collections import Counter
from collections.abc import Container, Iterable

from party.room.activities.state import Floor
from party.room.album import keeping
from party.room.clock import Deadline
from party.room.context import Facts
from party.room.contribution import Contribution
from party.room.moderation import record
from party.room.moderation.state import Item
from party.room.state import Party
from party.room.values import replace

# Long enough for nearly everyone, and short enough that the quickest does not wait two minutes.
WRITING_SECONDS = 140
OVERTIME_SECONDS = 30
# What writing is expected to take.
USUAL_SECONDS = 95
# In a moderated party: what a writing clock is wound back to, and how far it may run down first.
MENDING_SECONDS = 60
_LAST_SECONDS = 5


def seal(
    party: Party, written: Contribution, facts: Facts, heir_to: Contribution | None = None
) -> Party:
    """Adds a sealed phrase to the party. If that is moderated, it then waits for the host.

    It gets the photo and the lines of the one that it replaces, or else those of `heir_to`.
    """
    earlier = party.contributions.get(written.id)
    typed = Item(written.author, "phrase", written.text, written.theme, of=written.of)
    party, item = record.submit(party, typed, facts, instead_of=earlier.item if earlier else None)
    vetted = item is not None and not record.is_waiting(party, item)
    source = earlier or heir_to or written
    lines = party.record[source.note_item].text if source.note_item else source.note
    written = replace(written, note=None, note_item=earlier.note_item if earlier else None)
    party, written = keeping.with_note(party, written, lines, facts)
    return party.with_contributions(replace(written, item=item, vetted=vetted, photo=source.photo))


def is_ready(party: Party, written: Contribution | None) -> bool:
    """Whether a phrase is sealed, and is not waiting for the host."""
    if written is None:
        return False
    return not (written.is_in_its_field or record.is_waiting(party, written.item))


def in_overtime(floor: Floor, unsealed: Iterable[str], facts: Facts) -> Floor:
    """The floor with the time that writers get, once, when their clock runs out.

    Those who share a phone write one after another, so each of them gets a clock's worth.
    """
    seconds = OVERTIME_SECONDS + (most_on_one_phone(unsealed, facts) - 1) * WRITING_SECONDS
    return replace(floor, since=facts.now, deadline=Deadline(facts.now, seconds), overtime=True)


def most_on_one_phone(players: Iterable[str], facts: Facts) -> int:
    """How many take turns on the most crowded of these players' phones."""
    sharing = Counter(facts.devices.values())
    return max((sharing.get(facts.devices.get(each, ""), 1) for each in players), default=1)


def wait_for_the_host(party: Party, written_for: Container[str], facts: Facts) -> Party:
    """Winds a writing clock back while a text waits, and after one is sent back to be mended."""
    floor, clock = party.floor, party.clock
    if floor is None or clock is None or not floor.is_being_written:
        return party
    for item in record.outstanding(party):
        if item.of not in written_for:
            continue
        is_short = party.settings.moderated and clock.left(facts.now) < _LAST_SECONDS
        if item.outcome == "sent_back":
            is_short = clock.end < item.answered + MENDING_SECONDS
        if is_short:
            more = Deadline(facts.now, MENDING_SECONDS)
            return party.with_state(replace(floor, since=facts.now, deadline=more))
    return party
