"""The tribute, as the rest of the room knows it."""

from collections.abc import Collection, Sequence
from typing import get_args

from party.room.activities.base import Activity, ApplauseTarget, Story
from party.room.activities.state import FLOOR, ActSpec
from party.room.activities.tribute import steps, views, word
from party.room.activities.tribute.pretend import PretendWellWishers
from party.room.activities.tribute.state import Phase, Tribute, find
from party.room.commands import Rule
from party.room.context import Context, Facts
from party.room.state import Party
from party.room.values import replace


class Tributes(Activity[Tribute]):
    states = (Tribute,)
    acts = {"tribute": 0}
    pretend = PretendWellWishers
    scenes = ("tribute",)
    sections = views.SECTIONS
    additions = views.ADDITIONS
    rules = (
        Rule("end_word", steps.EndWord, steps.may_end_the_word, steps.end_the_word),
        Rule("raise_glass", steps.RaiseGlass, steps.may_raise_a_glass, steps.raise_a_glass),
    )
    steps = get_args(Phase)

    def seconds_for(self, kind: str, size: int) -> float:
        """`size` is the number of photos that no story is expected to have."""
        photos = steps.PHOTO_SECONDS * min(size, steps.MOST_PHOTOS)
        return photos + steps.WORD_SECONDS + steps.TOAST_SECONDS

    def begin(self, party: Party, spec: ActSpec, facts: Facts) -> Party:
        return steps.next_photo(party, Tribute(id=spec.chapter, since=facts.now), facts)

    def settle(self, party: Party, facts: Facts) -> Party:
        """Gives the last word its entry, and another if the host names another guest of honour."""
        tribute = find(party)
        if tribute is None or tribute.phase != "word" or tribute.speaker == word.speaker(party):
            return party
        party = party.with_state(replace(tribute, speaker=word.speaker(party)))
        return party if word.entry(party) else word.opened(party, facts)

    def go_on(self, party: Party, floor: Tribute, facts: Facts) -> Party:
        return steps.go_on(party, floor, facts)

    def end_step(self, party: Party, floor: Tribute, facts: Facts) -> Party:
        return steps.end_step(party, floor, facts)

    def release(self, party: Party, facts: Facts) -> Party:
        return party.without_state(FLOOR) if find(party) else party

    def stories(self, party: Party) -> Sequence[Story]:
        said = word.entry(party)
        return [Story(said, (said.author,))] if said else []

    def media_on_show(self, party: Party) -> Collection[str | None]:
        return views.media_on_show(party)

    def applause_target(self, context: Context) -> ApplauseTarget | None:
        """Applause goes to the guest of honour's phone, and over the TV."""
        spec = context.party.act_spec if find(context.party) else None
        return spec and ApplauseTarget([spec.honoree or ""], on_tv=True)
