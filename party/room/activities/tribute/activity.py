"""The tribute, as the rest of the room knows it."""

from collections.abc import Collection
from typing import get_args

from party.room.activities.base import NOBODY, Activity, ApplauseTarget, Need, Turn, anyone_of
from party.room.activities.state import FLOOR, ActSpec
from party.room.activities.tribute import steps, views
from party.room.activities.tribute.pretend import PretendWellWishers
from party.room.activities.tribute.state import Phase, Tribute, find
from party.room.commands import Rule
from party.room.context import Context, Facts, in_the_room
from party.room.people.state import Note
from party.room.state import Party


class Tributes(Activity):
    states = (Tribute,)
    acts = {"tribute": 0}
    pretend = PretendWellWishers
    scenes = ("tribute",)
    sections = views.SECTIONS
    rules = (
        Rule("remember", steps.Remember, steps.may_remember, steps.remember),
        Rule("raise_glass", steps.RaiseGlass, steps.may_raise_a_glass, steps.raise_a_glass),
    )
    steps = get_args(Phase)

    def seconds_for(self, kind: str, size: int) -> float:
        """`size` is the number of guests."""
        return 100 + 9 * min(size, steps.MOST_SCREENS)

    def begin(self, party: Party, spec: ActSpec, facts: Facts) -> Party:
        return steps.begin(party, spec, facts)

    def go_on(self, party: Party, facts: Facts) -> Party:
        tribute = find(party)
        return steps.go_on(party, tribute, facts) if tribute else party

    def end_step(self, party: Party, facts: Facts) -> Party:
        tribute = find(party)
        return steps.end_step(party, tribute, facts) if tribute else party

    def close(self, party: Party, note: Note | None, facts: Facts) -> Party:
        return self.release(party, facts)

    def release(self, party: Party, facts: Facts) -> Party:
        return party.without_state(FLOOR) if find(party) else party

    def need(self, party: Party, now: float) -> Need:
        """Whom it waits for. Nobody is called during a show, for which people put phones down."""
        tribute, room = find(party), in_the_room(party)
        if tribute is None or tribute.is_a_show or party.act_spec is None:
            return NOBODY
        if tribute.phase == "keeping":
            return anyone_of(room)
        return anyone_of([each for each in room if each == party.act_spec.honoree])

    def turn_of(self, context: Context) -> Turn | None:
        return "due" if context.player and steps.may_remember(context) else None

    def media_on_show(self, party: Party) -> Collection[str | None]:
        return views.media_on_show(party)

    def applause_target(self, context: Context) -> ApplauseTarget | None:
        """Applause goes to the guest of honour's phone, and nothing floats over the TV's words."""
        spec = context.party.act_spec if find(context.party) else None
        return spec and ApplauseTarget([spec.honoree or ""], on_tv=False)
