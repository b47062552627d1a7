"""The steps of a tribute: the photos, the last word and the toast."""

from party.room.activities.state import FLOOR, FORGOTTEN_SECONDS
from party.room.activities.tribute import word
from party.room.activities.tribute.state import Phase, Tribute, find
from party.room.album import chapters
from party.room.clock import Deadline
from party.room.commands import Command
from party.room.context import Context, Facts
from party.room.state import Party
from party.room.values import replace

MOST_PHOTOS = 20
# A photo stays for a moment, and for as long as its caption takes to be read from a sofa.
PHOTO_SECONDS, _A_LETTER = 4.5, 0.05
# After so long, any guest may end the last word.
WORD_SECONDS = 60
TOAST_SECONDS = 40


class EndWord(Command, frozen=True):
    pass


class RaiseGlass(Command, frozen=True):
    pass


def go_on(party: Party, tribute: Tribute, facts: Facts) -> Party:
    lasted = facts.now - tribute.since
    if tribute.phase == "word" and WORD_SECONDS <= lasted < FORGOTTEN_SECONDS:
        opened = replace(tribute, anyone_may_end=True)
        return party if tribute.anyone_may_end else party.with_state(opened)
    if lasted < FORGOTTEN_SECONDS and not party.is_overdue(facts.now):
        return party
    return (next_photo if tribute.phase == "photos" else end_step)(party, tribute, facts)


def next_photo(party: Party, tribute: Tribute, facts: Facts) -> Party:
    """Shows the next of the shoebox's photos that no story has had, or else goes on to the word."""
    tonights = (each for each in party.contributions.values() if each.chapter == tribute.id)
    used = {each.clue for each in tonights if each.status == "told"}
    shoebox = party.current_act().front.shoebox
    unseen = (s for s in shoebox if s.photo not in used and s not in tribute.shown)
    if (snapshot := next(unseen, None)) is None or len(tribute.shown) >= MOST_PHOTOS:
        return end_step(party, tribute, facts)
    seconds = PHOTO_SECONDS + _A_LETTER * len(snapshot.caption or "")
    return _at(party, replace(tribute, shown=(*tribute.shown, snapshot)), "photos", seconds, facts)


def end_step(party: Party, tribute: Tribute, facts: Facts) -> Party:
    if tribute.phase == "photos":
        return _at(party, tribute, "word", None, facts)
    if tribute.phase == "toast":
        return party.without_state(FLOOR)
    # The toast shows the dedication and the portrait, and the cover only for want of a portrait.
    front = party.current_act().front
    seen = replace(front, photo=None if front.honoree_photo else front.photo, shoebox=tribute.shown)
    return _at(chapters.with_front(party, tribute.id, seen), tribute, "toast", TOAST_SECONDS, facts)


def may_end_the_word(context: Context) -> bool:
    """The guest of honour may at once, and any other guest after a minute."""
    tribute = find(context.party) if context.player else None
    if tribute is None or tribute.phase != "word":
        return False
    return tribute.anyone_may_end or context.me.id == word.speaker(context.party)


def end_the_word(context: Context, _: EndWord) -> Party:
    tribute = find(context.party)
    assert tribute is not None
    return end_step(context.party, tribute, context.facts)


def may_raise_a_glass(context: Context) -> bool:
    tribute = find(context.party) if context.player else None
    return tribute is not None and tribute.phase == "toast" and context.me.id not in tribute.raised


def raise_a_glass(context: Context, _: RaiseGlass) -> Party:
    tribute = find(context.party)
    assert tribute is not None
    return context.party.with_state(replace(tribute, raised=(*tribute.raised, context.me.id)))


def _at(party: Party, tribute: Tribute, phase: Phase, seconds: float | None, facts: Facts) -> Party:
    deadline = None if seconds is None else Deadline(facts.now, seconds)
    return party.with_state(replace(tribute, phase=phase, since=facts.now, deadline=deadline))
