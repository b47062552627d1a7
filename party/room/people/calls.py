"""The call for guests whose phones are asleep, and the other reasons to hold the party.

A guest who puts the phone down to listen is doing what the game is for, so a sleeping phone is
not an empty chair. Only a guest who misses a call is no longer counted, until their phone is seen.
"""

from typing import Literal

from party.room import commands
from party.room.activities import registry
from party.room.activities.base import NOBODY, Need
from party.room.context import Context, Facts, in_the_room
from party.room.people.state import Call
from party.room.state import Party
from party.room.values import replace

CALL_SECONDS = 45
# So much of each call counts against the evening's length. The rest makes the evening longer.
USUAL_SECONDS = 20
# The least that a clock has left after a call, since it ran on before the sleep was noticed.
LEAST_ON_RESUMING = 20

# What the party is waiting for while party time stands still.
Hold = Literal["host", "disk", "phones", "company"]


def hold_on(party: Party, facts: Facts) -> Hold | None:
    if facts.saving_fails:
        return "disk"
    if party.settings.paused:
        return "host"
    if party.call:
        return "phones"
    return "company" if party.floor and len(in_the_room(party)) < _fewest(party) else None


def what_covers_the_tv(party: Party, facts: Facts) -> Literal["blank", "podium", "held"] | None:
    """What the TV shows in the place of whatever has the floor, if anything."""
    if party.settings.blank or party.settings.podium:
        return "blank" if party.settings.blank else "podium"
    activity, hold = registry.on_the_floor(party), hold_on(party, facts)
    # A call for other tables never interrupts a story.
    is_spared = hold == "phones" and activity and activity.is_telling(party)
    return "held" if hold and not is_spared else None


def prepare_to_resume(party: Party, facts: Facts) -> Party:
    """Tops up a clock that is about to stand still, or has, to `LEAST_ON_RESUMING`."""
    floor, clock = party.floor, party.clock
    lacking = facts.now + LEAST_ON_RESUMING - clock.end if clock else 0
    return party.with_state(floor.longer(lacking, facts.now)) if floor and lacking > 0 else party


def attend(party: Party, facts: Facts) -> tuple[Party, bool]:
    """Begins or ends a call. Also returns whether the timed rules may run."""
    party = _welcome_back(party, facts)
    if party.call:
        party = _go_on_calling(party, party.call, facts)
        # The step gets under way before any other call, or a large room would never be all awake.
        return party, hold_on(party, facts) is None
    if hold_on(party, facts):
        return party, False
    if not facts.offline or not (need := _need(party, facts)).is_held_up_by(facts.offline):
        return party, True
    # Until it is known whether those phones are only reloading, nothing runs out on them.
    if need.is_held_up_by(facts.asleep):
        call = Call(tuple(each for each in need.people if each in facts.offline), facts.awake)
        party = _go_on_calling(prepare_to_resume(party, facts), call, facts)
    return party, False


def may_go_on(context: Context) -> bool:
    call = context.party.call
    if call is None or not call.who:
        return False
    return context.actor.host or (call.overdue and context.player is not None)


def go_on(context: Context, _: commands.GoOn) -> Party:
    return _give_up(context.party, context.facts)


def _need(party: Party, facts: Facts) -> Need:
    """The players for whom the current step waits. An act that is about to begin needs all."""
    if party.floor and (activity := registry.on_the_floor(party)):
        return activity.need(party, party.floor, facts.now)
    if party.is_overdue(facts.now):
        return Need(in_the_room(party), lambda asleep: not asleep.isdisjoint(in_the_room(party)))
    return NOBODY


def _fewest(party: Party) -> int:
    """How many people the floor needs. What is already under way can go on with one."""
    fewest = registry.fewest_for(party.act_spec.kind) if party.act_spec else 1
    return min(fewest, 1) if registry.on_the_floor(party) else fewest


def _go_on_calling(party: Party, call: Call, facts: Facts) -> Party:
    still_needed = facts.offline.intersection(_need(party, facts).people)
    who = tuple(each for each in call.who if each in still_needed)
    # After a pause, those who are still asleep get a whole call again.
    if not who or party.settings.paused:
        return _ended(party, call, facts)
    room, now = in_the_room(party), facts.awake
    awake = len(room.keys() - facts.offline)
    first_woke = (now if call.first_woke is None else call.first_woke) if awake else None
    ends = (call.ends or now + CALL_SECONDS) if 2 * awake > len(room) else None
    is_overdue = first_woke is not None and now - first_woke >= CALL_SECONDS
    updated = Call(who, call.since, first_woke, is_overdue, ends)
    party = party if updated == party.call else replace(party, call=updated)
    if ends is not None and facts.awake >= ends:
        return _ended(_give_up(party, facts), call, facts)
    return party


def _give_up(party: Party, facts: Facts) -> Party:
    """Marks those who are still being called as having missed the call."""
    assert party.call is not None
    missing = (party.players[each] for each in party.call.who if each in facts.offline)
    missed = party.with_players(*(replace(each, missed_call=True) for each in missing))
    return replace(missed, call=replace(party.call, who=()))


def _ended(party: Party, call: Call, facts: Facts) -> Party:
    """Ends a call, and takes its usual length out of the evening's time."""
    if evening := party.evening:
        began = evening.began - min(facts.awake - call.since, USUAL_SECONDS)
        party = replace(party, evening=replace(evening, began=began))
    return replace(party, call=None)


def _welcome_back(party: Party, facts: Facts) -> Party:
    missing = (each for each in party.players.values() if each.missed_call)
    back = (each for each in missing if each.id not in facts.offline)
    return party.with_players(*(replace(each, missed_call=False) for each in back))
