"""Takes an evening from its first card to its close, and lets the host step in."""

from party.room import commands
from party.room.activities import registry
from party.room.activities.state import FLOOR
from party.room.album import chapters, keeping
from party.room.clock import Deadline
from party.room.context import Context, Facts, in_the_room
from party.room.evening import planning, replanning
from party.room.evening.state import ALBUM, Card, Evening
from party.room.people import scores, senders
from party.room.settings import changed
from party.room.state import Party
from party.room.values import replace

# What a tap on "more time" gives a step that has a clock, and otherwise the whole evening.
MORE_FOR_A_STEP = 60
MORE_FOR_THE_EVENING = 300


def may_steer(context: Context) -> bool:
    return context.actor.host and context.party.evening is not None


def go_on(party: Party, facts: Facts) -> Party:
    """Begins an act when its card has had its time."""
    spec, floor = party.act_spec, party.floor
    if spec and isinstance(floor, Card) and floor.is_overdue(party.settings.pace, facts.now):
        return registry.FOR_ACT[spec.kind].begin(party, spec, facts)
    return party


def settle(party: Party, facts: Facts) -> Party:
    """Keeps the programme fit for the room, and shows the next card once an act is over."""
    evening, floor = party.evening, party.floor
    if evening is None or evening.kind == ALBUM:
        return senders.tidy_away(party)
    if floor is None:
        too_few = len(in_the_room(party)) < registry.fewest_for(evening.kind)
        # An act that was left unplayed for want of people goes back to its card.
        party = (show_the_card if too_few and not evening.played else _next_act)(party, facts)
        return settle(party, facts)
    if isinstance(floor, Card):
        if not replanning.has_outgrown(party, evening):
            return party
        evening = replanning.for_the_room(party, evening, evening.act, facts.now)
        return show_the_card(replace(party, evening=evening), facts)
    if evening.kind == "stage" and replanning.has_outgrown(party, evening):
        evening = replanning.for_the_room(party, evening, evening.act + 1, facts.now)
        party = _announce_what_is_coming(replace(party, evening=evening), facts)
    if evening.played or floor.is_being_written:
        return party
    return replace(party, evening=replace(evening, played=True))


def next_step(context: Context, _: commands.NextStep) -> Party:
    party, facts, floor = context.party, context.facts, context.party.floor
    if activity := registry.on_the_floor(party):
        party = activity.end_step(party, facts)
        return party if party.floor else _next_act(party, facts)
    assert floor is not None
    if floor.deadline is None:
        return _next_act(party, facts)
    # The card's time is up. The act begins once any sleepers have been called.
    return party.with_state(replace(floor, deadline=Deadline(floor.since, 0)))


def next_act(context: Context, _: commands.NextAct) -> Party:
    return _next_act(registry.close(context.party, "cancelled", context.facts), context.facts)


def add_time(context: Context, _: commands.AddTime) -> Party:
    party, more = context.party, MORE_FOR_THE_EVENING
    if party.floor and party.clock:
        more = MORE_FOR_A_STEP
        party = party.with_state(party.floor.longer(more, context.facts.now))
    evening = evening_of(party)
    return replace(party, evening=replace(evening, seconds=evening.seconds + more))


def stop(context: Context, _: commands.StopEvening) -> Party:
    return _end(context.party, context.facts)


def podium(context: Context, command: commands.Podium) -> Party:
    party = changed(context.party, podium=command.podium)
    if not command.podium:
        return party
    party = wound_up(party, context.facts)
    eager = (each for each in party.players.values() if each.ready or each.invites)
    party = party.with_players(*(each.at_rest(each.note) for each in eager))
    return changed(party, paused=False, blank=False, records=False)


def wound_up(party: Party, facts: Facts) -> Party:
    """The party with nothing under way: what was to be kept is in its album, as are its awards."""
    return _end(keeping.offer_the_given_back(registry.close(party, None, facts), facts), facts)


def evening_of(party: Party) -> Evening:
    """The running evening, for a rule that is admitted only while there is one."""
    assert party.evening is not None
    return party.evening


def _end(party: Party, facts: Facts) -> Party:
    """Ends the evening, if there is one. What is under way goes on as free play."""
    if party.evening is None:
        return party
    key = party.evening.id
    for activity in registry.ACTIVITIES:
        party = activity.release(activity.expect(party, None, facts), facts)
    if isinstance(party.floor, Card):
        party = party.without_state(FLOOR)
    chapter = replace(party.chapters[key], last_arrival=party.counters.player)
    party = chapters.without_trials(keeping.keep_as_asked(party.with_chapter(key, chapter)))
    return replace(party, evening=None, earned={})


def _next_act(party: Party, facts: Facts) -> Party:
    evening = evening_of(party)
    if evening.kind == ALBUM:
        return _end(party, facts)
    evening = replanning.for_the_room(party, evening, evening.act + 1, facts.now)
    to_come = planning.still_to_play(evening, facts.now, len(senders.unheard(party)))
    acts = (*evening.acts[: evening.act + 1], *to_come)
    evening = replace(evening, acts=acts, act=evening.act + 1)
    return show_the_card(replace(party, evening=evening), facts)


def show_the_card(party: Party, facts: Facts) -> Party:
    """Gives the floor to the card that announces the evening's current act."""
    evening = evening_of(party)
    evening = replace(
        evening,
        played=False,
        reserved=planning.reserved_after(evening),
        places_before=evening.places,
        places=scores.places(party),
    )
    seconds = planning.TEACHING_CARD if planning.teaches(evening) else planning.CARD
    deadline = None if evening.kind == ALBUM else Deadline(facts.now, seconds)
    card = Card(id=evening.id, since=facts.now, deadline=deadline)
    party = _announce_what_is_coming(replace(party, evening=evening).with_state(card), facts)
    if evening.kind == ALBUM:
        party = _complete_the_chapter(changed(party, records=False), evening, facts)
    if evening.kind not in planning.CLOSING:
        return party
    # The play is over, so the phrases that never came up go in the album if their authors asked.
    return keeping.keep_as_asked(keeping.offer_the_given_back(party, facts))


def _announce_what_is_coming(party: Party, facts: Facts) -> Party:
    """Tells each activity of its next act, if it has one."""
    evening = evening_of(party)
    for activity in registry.ACTIVITIES:
        own = (act for act in evening.acts[evening.act :] if act.kind in activity.acts)
        party = activity.expect(party, next(map(evening.spec_of, own), None), facts)
    return party


def _complete_the_chapter(party: Party, evening: Evening, facts: Facts) -> Party:
    """Puts all of the plan in the album and marks it as played, unless this was a trial."""
    chapter, plan = party.chapters[evening.id], party.host.plan
    if chapter.is_a_trial:
        return party
    party = keeping.offer(party, senders.unheard(party), facts, came_up=False)
    if plan and plan.id == chapter.plan and evening.act_spec.occasion.is_played_once:
        played_for = evening.honoree_name if evening.has_keepsakes else plan.played_for
        party = party.with_plan(replace(plan, played_on=facts.day, played_for=played_for))
    return party.with_chapter(evening.id, replace(chapter, front=evening.front, is_complete=True))
